package dev.tilemax.judge.program.process;

import com.google.common.util.concurrent.Uninterruptibles;
import dev.tilemax.host.failure.Background;
import java.time.Duration;
import java.util.function.LongSupplier;

/**
 * A clock that stands still while tilemax is suspended, as by Ctrl-Z, so that the pause is charged to no solution.
 *
 * <p>A thread reads the clock at every tick. If far more than a tick passes between two readings, the process cannot
 * have been running, and only one tick is counted.
 */
public final class RunningClock {
    /** The longest that a thread should wait before it looks at this clock again. */
    public static final Duration TICK = Duration.ofMillis(50);

    private static final long LONGEST_GAP_NANOS = TICK.multipliedBy(5).toNanos();
    private static final RunningClock SHARED = ticking();

    private final LongSupplier wallClock;
    private long lastReading;
    private long elapsed;

    RunningClock(LongSupplier wallClock) {
        this.wallClock = wallClock;
        this.lastReading = wallClock.getAsLong();
    }

    /** Like {@link System#nanoTime}, only the difference of two values means something. */
    public static long nanoTime() {
        return SHARED.read();
    }

    synchronized long read() {
        long now = wallClock.getAsLong();
        long gap = now - lastReading;
        lastReading = now;
        elapsed += gap > LONGEST_GAP_NANOS ? TICK.toNanos() : gap;
        return elapsed;
    }

    private static RunningClock ticking() {
        RunningClock clock = new RunningClock(System::nanoTime);
        Background.start("tilemax-clock", () -> {
            while (true) {
                Uninterruptibles.sleepUninterruptibly(TICK);
                clock.read();
            }
        });
        return clock;
    }
}
