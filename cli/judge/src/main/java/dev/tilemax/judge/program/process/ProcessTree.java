package dev.tilemax.judge.program.process;

import static java.util.stream.Collectors.toSet;

import com.google.common.collect.Sets;
import com.google.common.util.concurrent.Uninterruptibles;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.atomic.AtomicLong;
import java.util.stream.Stream;
import org.apache.commons.lang3.SystemUtils;

/**
 * A child process and all that it starts.
 *
 * <p>Java loses sight of a process whose parent has exited. So the child gets two marks that its offspring inherit: a
 * session of its own, and an environment variable that survives even a daemon's leaving that session. Linux shows both.
 * A sandbox needs no marks: there, all that the program starts descends from the sandbox's first process, and ends with it.
 */
final class ProcessTree {
    private static final Optional<Path> SETSID =
            SystemUtils.IS_OS_LINUX ? Executables.find("setsid") : Optional.empty();
    private static final AtomicLong STARTED = new AtomicLong();
    private static final Duration PAUSE = Duration.ofMillis(2);
    private static final int MOST_SWEEPS = 500;

    /** Searching all processes for the tree's costs far more than measuring those that are known, so it is rarer. */
    private static final int MEASUREMENTS_PER_SEARCH = 8;

    private static final int FIRST_SEARCH = 4;

    final Process root;
    final boolean inSandbox;
    private final String mark = "TILEMAX_RUN_" + ProcessHandle.current().pid() + "_" + STARTED.incrementAndGet();
    private final Set<Long> olderPids;
    private Set<Long> offspring = Set.of();
    private long measurements;

    /** Adds the marks to the builder, and starts it. */
    ProcessTree(ProcessBuilder builder, boolean inSandbox) throws IOException {
        builder.environment().put(mark, "1");
        // setsid replaces itself with the program, so the session's number is the child's.
        SETSID.ifPresent(setsid -> builder.command().add(0, setsid.toString()));
        this.inSandbox = inSandbox;
        this.olderPids = inSandbox ? Set.of() : ProcFolder.pids();
        this.root = builder.start();
    }

    /** Kills every process of the tree and waits for that, also on an interrupted thread. */
    void kill() {
        // Bubblewrap ends by itself once its sandbox has. Killed first, it would leave a process that nobody waits for.
        for (int sweep = 0; inSandbox && sweep < MOST_SWEEPS && root.isAlive(); sweep++) {
            ProcFolder.descendants(root.pid(), 0).forEach(ProcessTree::kill);
            Uninterruptibles.sleepUninterruptibly(PAUSE);
        }
        if (root.isAlive()) {
            List<ProcessHandle> descendants = root.descendants().toList();
            root.toHandle().destroyForcibly(); // Process.destroyForcibly would discard unread output
            descendants.forEach(ProcessHandle::destroyForcibly);
        }
        // A process may start another just before it dies, so sweep until nothing is found.
        for (int sweep = 0; sweep < MOST_SWEEPS && ((!inSandbox && killMarked()) || root.isAlive()); sweep++) {
            Uninterruptibles.sleepUninterruptibly(PAUSE);
        }
    }

    /** The physical memory that a tree holds, or 0 if that cannot be told, and how many processes it has. */
    record Usage(long bytes, int processes) {}

    /** One thread at a time may ask. What a sandbox's scratch folders hold is memory too. */
    Usage measure() {
        if (!SystemUtils.IS_OS_LINUX) {
            Set<Long> pids = Stream.concat(Stream.of(root.toHandle()), root.descendants())
                    .map(ProcessHandle::pid)
                    .collect(toSet());
            return new Usage(ProcessListing.residentBytes(pids), pids.size());
        }
        Optional<Long> program = programPid();
        if (program.isEmpty()) {
            return new Usage(0, 0);
        }
        ProcFolder.Memory own = ProcFolder.memory(program.get());
        long sum = own.resident();
        for (long pid : offspring) {
            sum += ProcFolder.memory(pid).resident();
        }
        for (String folder : inSandbox ? Sandbox.SCRATCH_FOLDERS : List.<String>of()) {
            sum += ProcFolder.bytesStored(program.get(), folder);
        }
        // A new process shares its parent's memory until it has loaded its own program, so it counts
        // only from the measurement after the one that finds it.
        if (++measurements % MEASUREMENTS_PER_SEARCH == FIRST_SEARCH || !offspring.isEmpty()) {
            Stream<Long> members = inSandbox
                    ? ProcFolder.descendants(root.pid(), ResourceWatch.MOST_PROCESSES + 1).stream()
                            .skip(1)
                    : marked().stream();
            offspring = Sets.difference(members.collect(toSet()), Set.of(program.get()));
        }
        return new Usage(Math.max(sum, own.peak()), offspring.size() + 1);
    }

    /** Returns how long the program itself has had a processor. */
    Duration processorTime() {
        return programPid()
                .flatMap(ProcessHandle::of)
                .flatMap(program -> program.info().totalCpuDuration())
                .orElse(Duration.ZERO);
    }

    /** In a sandbox, the program is the first child of the first process, once that has started it. */
    private Optional<Long> programPid() {
        return inSandbox
                ? ProcFolder.descendants(root.pid(), 1).stream().skip(1).findFirst()
                : Optional.of(root.pid());
    }

    private static void kill(long pid) {
        ProcessHandle.of(pid).ifPresent(ProcessHandle::destroyForcibly);
    }

    private boolean killMarked() {
        Set<Long> members = marked();
        members.forEach(ProcessTree::kill);
        return !members.isEmpty();
    }

    private Set<Long> marked() {
        return Sets.difference(ProcFolder.pids(), olderPids).stream()
                .filter(pid -> ProcFolder.runsInSession(pid, root.pid()) || ProcFolder.hasVariable(pid, mark))
                .collect(toSet());
    }
}
