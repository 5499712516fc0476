package dev.tilemax.judge.verdict;

import com.google.common.primitives.Longs;
import dev.tilemax.board.Board;
import dev.tilemax.judge.program.process.Execution;
import dev.tilemax.message.Message;
import dev.tilemax.spi.Result;
import java.time.Duration;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * How a contestant did on one board.
 *
 * @param output what it printed, without the white space around it, and without its middle if it is long
 * @param fault what it did wrong, if that is more than a wrong number, such as "exited with code 1"
 * @param process the run, if it had a process of its own. A long output has lost its middle
 */
public record Trial(
        Board board,
        Result expected,
        Verdict verdict,
        String output,
        Optional<Message> fault,
        Duration time,
        Execution process) {
    private static final Pattern ENDS_WITH_ITS_ONLY_NUMBER = Pattern.compile("\\D*?(-?\\d+)");

    /** Makes a trial that had no process of its own. */
    public Trial(Board board, Result expected, Verdict verdict, String output, Optional<Message> fault, Duration time) {
        this(board, expected, verdict, output, fault, time, Execution.of(Execution.Termination.EXITED, 0, ""));
    }

    /** Tells whether the program wrote trace lines. */
    public boolean traced() {
        return process.trace().count() > 0;
    }

    public boolean failed() {
        return verdict != Verdict.AC;
    }

    public boolean timedOut() {
        return verdict == Verdict.TLE;
    }

    public String errorOutput() {
        return process.err();
    }

    /** Returns the contestant's answer, if it ended in good order and printed one number. */
    public Optional<Long> answer() {
        boolean ended = verdict == Verdict.AC || verdict == Verdict.WA;
        return ended ? Optional.ofNullable(Longs.tryParse(output)) : Optional.empty();
    }

    /** Returns the number with which an output ends, if no other is on that line; or else the whole output. */
    public static String lastNumberOr(String output) {
        Matcher lastLine = ENDS_WITH_ITS_ONLY_NUMBER.matcher(output.substring(output.lastIndexOf('\n') + 1));
        return lastLine.matches() ? lastLine.group(1) : output;
    }

    /** Tells whether other text comes before what may be the answer. */
    public boolean endsWithANumber() {
        return !lastNumberOr(output).equals(output);
    }

    boolean endedLike(Trial other) {
        return verdict == other.verdict && answer().equals(other.answer());
    }

    /** Tells whether the contestant gave a number, and that number is exactly this. */
    public boolean answered(long number) {
        return answer().equals(Optional.of(number));
    }
}
