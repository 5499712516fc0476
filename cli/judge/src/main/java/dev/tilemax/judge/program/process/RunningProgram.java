package dev.tilemax.judge.program.process;

import com.google.common.util.concurrent.Uninterruptibles;
import dev.tilemax.host.failure.Background;
import dev.tilemax.host.failure.Interrupted;
import dev.tilemax.judge.program.process.Execution.Termination;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.OptionalLong;
import java.util.concurrent.TimeUnit;
import java.util.function.ObjIntConsumer;

/** A program that has just started. Holds it to its limits, and gathers its {@link Execution}. */
final class RunningProgram {
    /** How long to wait for the end of a pipe that a process beyond our reach may be holding open. */
    private static final int PATIENCE_TICKS = 20;

    private final ProcessTree tree;
    private final ResourceWatch memory;
    private final ByteArrayOutputStream out = new ByteArrayOutputStream();
    private final ErrorOutput err;
    private volatile long started = RunningClock.nanoTime();
    private volatile boolean settingUp;
    private volatile boolean overflowed;

    RunningProgram(ProcessTree tree, OptionalLong memoryLimit, int traceRoom) {
        this.tree = tree;
        this.memory = new ResourceWatch(tree, memoryLimit);
        this.settingUp = tree.inSandbox;
        this.err = new ErrorOutput(traceRoom);
    }

    /** Waits for the program to end or to pass a limit, and then kills what is left of it. */
    Execution await(Duration timeLimit, boolean beside) {
        Process process = tree.root;
        List<Thread> readers = new ArrayList<>();
        Termination ending = Termination.EXITED;
        Duration time;
        try {
            readers.add(Background.start("tilemax-out", () -> drain(process.getInputStream(), this::addOutput)));
            readers.add(Background.start("tilemax-err", () -> drain(process.getErrorStream(), this::addErrorOutput)));
            if (!waitFor(process, timeLimit.toNanos())) {
                ending = beside && !usesUp(process, timeLimit) ? Termination.HELD_UP : Termination.TIME_LIMIT;
            }
            time = Duration.ofNanos(Math.max(0, elapsedNanos()));
        } catch (InterruptedException e) {
            throw new Interrupted();
        } finally {
            memory.stop();
            tree.kill();
        }
        for (Thread reader : readers) {
            // The steps are short, so that being suspended uses up only one.
            for (int tick = 0; tick < PATIENCE_TICKS && reader.isAlive(); tick++) {
                Uninterruptibles.joinUninterruptibly(reader, RunningClock.TICK);
            }
        }
        int exitCode = ending == Termination.EXITED ? process.exitValue() : -1;
        String output = Execution.decode(out.toByteArray());
        ending = overflowed ? Termination.OUTPUT_LIMIT : memory.passedLimit().orElse(ending);
        return new Execution(ending, exitCode, output, err.text(), time, memory.peak(), err.trace());
    }

    /** Reads an output to its end, or the program would block on a full pipe. The sink gets a buffer and its count. */
    private static void drain(InputStream stream, ObjIntConsumer<byte[]> sink) {
        byte[] buffer = new byte[8192];
        try (stream) {
            for (int count = stream.read(buffer); count >= 0; count = stream.read(buffer)) {
                sink.accept(buffer, count);
            }
        } catch (IOException ignored) {
            // A pipe that closes under its reader has ended like any other.
        }
    }

    private void addOutput(byte[] bytes, int count) {
        int room = Program.OUTPUT_LIMIT_BYTES - out.size();
        out.write(bytes, 0, Math.min(count, room));
        overflowed = count > room;
    }

    /** A sandbox writes a line once it stands. The time until then is not the program's. */
    private void addErrorOutput(byte[] bytes, int count) {
        if (settingUp && tree.root.isAlive()) {
            started = RunningClock.nanoTime();
        }
        settingUp = false;
        err.add(bytes, count);
    }

    private boolean waitFor(Process process, long limitNanos) throws InterruptedException {
        for (long left = limitNanos; left > 0 && !overflowed; left = limitNanos - elapsedNanos()) {
            if (process.waitFor(Math.min(left, RunningClock.TICK.toNanos()), TimeUnit.NANOSECONDS)) {
                return true;
            }
        }
        return false;
    }

    /** Waits until the process has had the processor for so long, unless it ends first or has had it half the time or less. */
    private boolean usesUp(Process process, Duration limit) throws InterruptedException {
        while (true) {
            long used = tree.processorTime().toNanos();
            if (used >= limit.toNanos()) {
                return true;
            } else if (2 * used <= elapsedNanos()
                    || process.waitFor(RunningClock.TICK.toNanos(), TimeUnit.NANOSECONDS)) {
                return false;
            }
        }
    }

    private long elapsedNanos() {
        return RunningClock.nanoTime() - started;
    }
}
