package dev.tilemax.judge.verdict;

import dev.tilemax.message.Message;
import java.time.Duration;
import java.util.OptionalLong;
import java.util.stream.LongStream;

/**
 * The sum of the cases that have been run. In a verdict, a failed one is always the last.
 *
 * @param last the name of the last case
 * @param slowest the name of the slowest case
 * @param largestSize that of the largest board
 * @param peakMemory in bytes, if any run could be measured
 * @param leadingSpace some accepted output began with white space
 * @param traced some run wrote trace lines
 */
public record CasesRun(
        long count,
        long passed,
        Message last,
        Message slowest,
        Duration slowestTime,
        int largestSize,
        OptionalLong peakMemory,
        boolean leadingSpace,
        boolean traced) {
    public static final CasesRun NONE = new CasesRun(
            0, 0, Message.verbatim(""), Message.verbatim(""), Duration.ZERO, 0, OptionalLong.empty(), false, false);

    CasesRun plus(Message name, Trial trial) {
        boolean slower = trial.time().compareTo(slowestTime) >= 0;
        return new CasesRun(
                count + 1,
                passed + (trial.failed() ? 0 : 1),
                name,
                slower ? name : slowest,
                slower ? trial.time() : slowestTime,
                Math.max(largestSize, trial.board().size()),
                LongStream.concat(peakMemory.stream(), trial.process().peakMemory().stream())
                        .max(),
                leadingSpace || (!trial.failed() && trial.process().out().matches("(?s)\\s.*")),
                traced || trial.traced());
    }
}
