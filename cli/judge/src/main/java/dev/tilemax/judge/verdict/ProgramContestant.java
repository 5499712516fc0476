package dev.tilemax.judge.verdict;

import dev.tilemax.board.Board;
import dev.tilemax.judge.program.CrashFormat.Sign;
import dev.tilemax.judge.program.Languages;
import dev.tilemax.judge.program.process.Execution;
import dev.tilemax.judge.program.process.Program;
import dev.tilemax.message.Message;
import dev.tilemax.message.Messages;
import dev.tilemax.spi.Result;
import dev.tilemax.text.BoardText;
import java.time.Duration;
import java.util.Optional;
import java.util.function.UnaryOperator;
import org.apache.commons.lang3.StringUtils;

/**
 * An outside program, started once per board. It must print the answer and nothing else but white space.
 *
 * @param alone whether it has all cores, or one while other programs are judged on the rest
 * @param byLastNumber whether text before the answer is overlooked, to see what else is wrong
 */
public record ProgramContestant(Program program, boolean alone, boolean byLastNumber) implements Contestant {
    /** A thousand at each end of an output, and the mark between them. */
    private static final int KEPT_CHARACTERS = 2005;

    @Override
    public Trial attempt(Board board, Result expected, Duration limit) {
        return trial(board, expected, program.run(board, limit));
    }

    /** Beside other programs, only the processor time can show that a time-out is its own doing. */
    @Override
    public Trial attemptOnItsOwn(Board board, Result expected, Duration limit) {
        return trial(board, expected, program.run(BoardText.format(board), limit, /* beside= */ !alone));
    }

    String answerIn(String output) {
        return byLastNumber ? Trial.lastNumberOr(output.strip()) : output.strip();
    }

    private Trial trial(Board board, Result expected, Execution run) {
        String output = answerIn(run.out());
        Verdict verdict = verdict(run, output.equals(Long.toString(expected.best())));
        Optional<Message> fault = switch (verdict) {
            case AC, WA -> Optional.empty();
            case MLE -> Optional.of(Messages.get("exit.memory-limit"));
            default -> Optional.of(run.succeeded() ? Messages.get("exit.thread") : run.howItEnded());
        };

        // Java names the place of a crash first, and Python last. The answer follows any debugging output.
        UnaryOperator<String> bothEnds = text -> StringUtils.abbreviateMiddle(text, "\n...\n", KEPT_CHARACTERS);
        Execution kept = run.rewritten(bothEnds);
        return new Trial(board, expected, verdict, bothEnds.apply(output), fault, run.time(), kept);
    }

    /** Java and Python exit with 0 after a crash in a thread. That fails a program only if its answer is wrong too. */
    private static Verdict verdict(Execution run, boolean right) {
        if (run.succeeded() && (right || !Languages.anyShows(Sign.DEAD_THREAD, run.err()))) {
            return right ? Verdict.AC : Verdict.WA;
        }
        boolean outOfMemory = Languages.anyShows(Sign.OUT_OF_MEMORY, run.err());
        return switch (run.ending()) {
            case TIME_LIMIT, HELD_UP -> outOfMemory ? Verdict.MLE : Verdict.TLE;
            case MEMORY_LIMIT -> Verdict.MLE;
            case OUTPUT_LIMIT -> Verdict.OLE;
            default -> outOfMemory ? Verdict.MLE : Verdict.RE;
        };
    }

    @Override
    public int lanes() {
        return alone ? Runtime.getRuntime().availableProcessors() : 1;
    }
}
