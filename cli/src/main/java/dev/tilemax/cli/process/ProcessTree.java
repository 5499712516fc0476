package dev.tilemax.cli.process;

import com.google.common.collect.Sets;
import com.google.common.util.concurrent.Uninterruptibles;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.atomic.AtomicLong;

/**
 * A child process and all that it starts.
 *
 * <p>Java loses sight of a process whose parent has exited. So the child gets two marks that its offspring inherit: a
 * session of its own, and an environment variable that survives even a daemon's leaving that session. Linux shows both.
 */
final class ProcessTree {
    private static final Optional<Path> SETSID = Executables.find("setsid");
    private static final AtomicLong STARTED = new AtomicLong();
    private static final Duration PAUSE = Duration.ofMillis(2);
    private static final int MOST_SWEEPS = 500;

    private final Process root;
    private final String mark;
    private final Set<Long> olderPids;

    private ProcessTree(Process root, String mark, Set<Long> olderPids) {
        this.root = root;
        this.mark = mark;
        this.olderPids = olderPids;
    }

    /** Adds the marks to the builder, and starts it. */
    static ProcessTree start(ProcessBuilder builder) throws IOException {
        String mark = "TILEMAX_RUN_" + ProcessHandle.current().pid() + "_" + STARTED.incrementAndGet();
        builder.environment().put(mark, "1");
        // setsid replaces itself with the program, so the session's number is the child's.
        SETSID.ifPresent(setsid -> builder.command().add(0, setsid.toString()));
        Set<Long> olderPids = ProcFolder.pids();
        return new ProcessTree(builder.start(), mark, olderPids);
    }

    Process root() {
        return root;
    }

    /** Kills every process of the tree and waits for that, also on an interrupted thread. */
    void kill() {
        if (root.isAlive()) {
            List<ProcessHandle> descendants = root.descendants().toList();
            root.toHandle().destroyForcibly(); // Process.destroyForcibly would discard unread output
            descendants.forEach(ProcessHandle::destroyForcibly);
        }
        // A process may start another just before it dies, so sweep until nothing is found.
        for (int sweep = 0; sweep < MOST_SWEEPS && (killMarked() || root.isAlive()); sweep++) {
            Uninterruptibles.sleepUninterruptibly(PAUSE);
        }
    }

    private boolean killMarked() {
        boolean found = false;
        for (long pid : Sets.difference(ProcFolder.pids(), olderPids)) {
            if (ProcFolder.runsInSession(pid, root.pid()) || ProcFolder.hasVariable(pid, mark)) {
                ProcessHandle.of(pid).ifPresent(ProcessHandle::destroyForcibly);
                found = true;
            }
        }
        return found;
    }
}
