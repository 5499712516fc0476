package dev.tilemax.host.run;

import com.google.common.util.concurrent.Uninterruptibles;
import java.time.Duration;
import org.jspecify.annotations.Nullable;

/** Memory that is set aside, so that a solver can fill the heap for good and there is still room to say so. */
final class HeapReserve {
    private static final int BYTES = 1 << 20;

    private volatile byte @Nullable [] bytes = new byte[BYTES];

    void release() {
        bytes = null;
    }

    boolean isReleased() {
        return bytes == null;
    }

    /** Sets the memory aside again, unless the heap is still too full for a search. Tells whether it has. */
    boolean renew() {
        Runtime runtime = Runtime.getRuntime();
        runtime.gc();
        if (runtime.totalMemory() - runtime.freeMemory() < runtime.maxMemory() / 4 * 3) {
            bytes = new byte[BYTES];
        }
        return !isReleased();
    }

    /** Tries again for a second: the JIT compiler or a returning thread may hold an unloaded solver a moment longer. */
    void renewAfterUnloading() {
        for (int tries = 0; tries < 20 && !renew(); tries++) {
            Uninterruptibles.sleepUninterruptibly(Duration.ofMillis(50));
        }
    }
}
