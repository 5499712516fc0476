package dev.tilemax.cli.judge.contestant;

import com.google.common.primitives.Longs;
import dev.tilemax.board.Board;
import dev.tilemax.spi.Result;
import java.time.Duration;
import java.util.Optional;

/**
 * How a contestant did on one board.
 *
 * @param output the start of what it printed, without the white space around it
 * @param fault what it did wrong, if that is more than a wrong number, such as "exited with code 1"; otherwise empty
 * @param errorOutput the start of its error output
 */
public record Trial(
        Board board, Result expected, Verdict verdict, String output, String fault, String errorOutput, Duration time) {

    public boolean failed() {
        return verdict != Verdict.AC;
    }

    /** Returns the contestant's answer, if it ended in good order and printed one number. */
    public Optional<Long> answer() {
        boolean ended = verdict == Verdict.AC || verdict == Verdict.WA;
        return ended ? Optional.ofNullable(Longs.tryParse(output)) : Optional.empty();
    }

    /** Tells whether the contestant gave a number, and that number is exactly this. */
    public boolean answered(long number) {
        return answer().equals(Optional.of(number));
    }
}
