package dev.tilemax.judge.program.process;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.base.Utf8;
import dev.tilemax.message.Message;
import dev.tilemax.message.Messages;
import java.nio.charset.Charset;
import java.time.Duration;
import java.util.List;
import java.util.OptionalLong;
import java.util.function.UnaryOperator;

/**
 * One run of a {@link Program}.
 *
 * @param exitCode means something only if the program {@linkplain Termination#EXITED exited}
 * @param out the standard output, up to {@link Program#OUTPUT_LIMIT_BYTES}
 * @param err the error output without its trace lines; if it is long, its start and its end
 * @param time from the start of the process to its end, by the {@link RunningClock}
 * @param peakMemory the most resident bytes seen; empty without a memory limit, or if the run was too short to measure
 */
public record Execution(
        Termination ending, int exitCode, String out, String err, Duration time, OptionalLong peakMemory, Trace trace) {
    /** Who ended the program, and why. */
    public enum Termination {
        /** It ended by itself, which includes a crash. */
        EXITED,
        /** It was killed at the time limit. */
        TIME_LIMIT,
        /** It passed the time limit beside other programs, but had the processor for less than that. */
        HELD_UP,
        /** It passed the memory limit. */
        MEMORY_LIMIT,
        /** It was killed for writing too much to standard output. */
        OUTPUT_LIMIT,
        /** It was killed for having too many processes at once. */
        PROCESS_LIMIT
    }

    /**
     * The lines of the error output that start with the word {@code trace}.
     *
     * @param count how many were written
     * @param lines the first of them, if the program was {@linkplain Program#keepingTrace asked to keep them}
     * @param complete whether {@code lines} holds them all
     */
    public record Trace(long count, List<String> lines, boolean complete) {}

    /** Returns a run of which only the ending and the error output are known. */
    public static Execution of(Termination ending, int exitCode, String err) {
        return new Execution(
                ending, exitCode, "", err, Duration.ZERO, OptionalLong.empty(), new Trace(0, List.of(), true));
    }

    /** Reads output as UTF-8 if it is that, and else in the system's encoding, such as CP949 on Korean Windows. */
    static String decode(byte[] bytes) {
        String system = System.getProperty("native.encoding", UTF_8.name());
        boolean utf8 = Utf8.isWellFormed(bytes) || !Charset.isSupported(system);
        return new String(bytes, utf8 ? UTF_8 : Charset.forName(system));
    }

    /** Tells whether the program exited with code 0. */
    public boolean succeeded() {
        return ending == Termination.EXITED && exitCode == 0;
    }

    /** Returns the same run with both of its outputs rewritten. */
    public Execution rewritten(UnaryOperator<String> rewrite) {
        return new Execution(ending, exitCode, rewrite.apply(out), rewrite.apply(err), time, peakMemory, trace);
    }

    /** Says what the program did, such as "exited with code 1". In Korean it is a whole predicate too. */
    public Message howItEnded() {
        return switch (ending) {
            case EXITED ->
                Messages.find("exit.code." + (exitCode < 0 ? Integer.toHexString(exitCode) : exitCode))
                        .map(cause -> Messages.get("exit.crashed", exitCode, cause))
                        .orElse(Messages.get("exit.exited", exitCode));
            case TIME_LIMIT, HELD_UP -> Messages.get("exit.time-limit");
            case MEMORY_LIMIT -> Messages.get("exit.memory-limit");
            case OUTPUT_LIMIT -> Messages.get("exit.output-limit", Program.OUTPUT_LIMIT_BYTES >> 20);
            case PROCESS_LIMIT -> Messages.get("exit.process-limit", ResourceWatch.MOST_PROCESSES);
        };
    }
}
