package dev.tilemax.judge.program.process;

import dev.tilemax.host.failure.Interrupted;
import dev.tilemax.judge.program.process.Execution.Termination;
import java.io.ByteArrayOutputStream;
import java.time.Duration;
import java.util.OptionalLong;
import java.util.concurrent.TimeUnit;

/** A program that has just started. Holds it to its limits, and gathers its {@link Execution}. */
final class RunningProgram {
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
        this.settingUp = tree.inSandbox();
        this.err = new ErrorOutput(traceRoom);
    }

    /** Waits for the program to end or to pass a limit, and then kills what is left of it. */
    Execution await(Duration timeLimit, boolean beside) {
        Process process = tree.root();
        Capture outReader;
        Capture errReader;
        boolean exited;
        boolean heldUp;
        Duration time;
        try {
            outReader = new Capture(process.getInputStream(), this::addOutput);
            errReader = new Capture(process.getErrorStream(), this::addErrorOutput);
            exited = waitFor(process, timeLimit.toNanos());
            heldUp = beside && !exited && !usesUp(process, timeLimit);
            time = Duration.ofNanos(Math.max(0, elapsedNanos()));
        } catch (InterruptedException e) {
            throw new Interrupted();
        } finally {
            memory.stop();
            tree.kill();
        }
        outReader.finish();
        errReader.finish();
        int exitCode = exited ? process.exitValue() : -1;
        String output = Capture.decode(out.toByteArray());
        return new Execution(ending(exited, heldUp), exitCode, output, err.text(), time, memory.peak(), err.trace());
    }

    private void addOutput(byte[] bytes, int count) {
        int room = Program.OUTPUT_LIMIT_BYTES - out.size();
        out.write(bytes, 0, Math.min(count, room));
        overflowed = count > room;
    }

    /** A sandbox writes a line once it stands. The time until then is not the program's. */
    private void addErrorOutput(byte[] bytes, int count) {
        if (settingUp && tree.root().isAlive()) {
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

    private Termination ending(boolean exited, boolean heldUp) {
        if (overflowed) {
            return Termination.OUTPUT_LIMIT;
        }
        return memory.passedLimit()
                .orElse(exited ? Termination.EXITED : heldUp ? Termination.HELD_UP : Termination.TIME_LIMIT);
    }
}
