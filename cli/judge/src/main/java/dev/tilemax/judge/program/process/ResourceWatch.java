package dev.tilemax.judge.program.process;

import dev.tilemax.host.failure.Background;
import dev.tilemax.judge.program.process.Execution.Termination;
import java.util.Optional;
import java.util.OptionalLong;
import org.apache.commons.lang3.SystemUtils;

/** Measures a process tree again and again while it runs, and kills it once it has too much memory or too many processes. */
final class ResourceWatch {
    /** Far more than a solution that works in parallel has, and far fewer than a machine can bear. */
    static final int MOST_PROCESSES = 256;

    /** Linux answers from a file. Elsewhere each measurement starts a program, which would slow short runs. */
    private static final long FIRST_PAUSE_MILLIS = SystemUtils.IS_OS_LINUX ? 2 : 200;

    private static final long LONGEST_PAUSE_MILLIS = Math.max(FIRST_PAUSE_MILLIS, 10);

    private final ProcessTree tree;
    private final long limit;
    private final Optional<Thread> thread;
    private volatile long peak;
    private volatile int processes;

    /** Starts to watch, if there is a limit. */
    ResourceWatch(ProcessTree tree, OptionalLong limit) {
        this.tree = tree;
        this.limit = limit.orElse(Long.MAX_VALUE);
        this.thread =
                limit.isPresent() ? Optional.of(Background.start("tilemax-memory", this::watch)) : Optional.empty();
    }

    void stop() {
        thread.ifPresent(Thread::interrupt);
    }

    OptionalLong peak() {
        return peak == 0 ? OptionalLong.empty() : OptionalLong.of(peak);
    }

    /** Returns the limit that the tree has passed, if any. */
    Optional<Termination> passedLimit() {
        if (processes > MOST_PROCESSES) {
            return Optional.of(Termination.PROCESS_LIMIT);
        }
        return peak > limit ? Optional.of(Termination.MEMORY_LIMIT) : Optional.empty();
    }

    private void watch() {
        try {
            for (long pause = FIRST_PAUSE_MILLIS;
                    passedLimit().isEmpty();
                    pause = processes == 0 ? pause : Math.min(2 * pause, LONGEST_PAUSE_MILLIS)) {
                Thread.sleep(pause);
                ProcessTree.Usage now = tree.measure();
                long before = peak;
                peak = Math.max(before, now.bytes());
                processes = now.processes();
            }
            tree.kill();
        } catch (InterruptedException ignored) {
            // The run is over.
        }
    }
}
