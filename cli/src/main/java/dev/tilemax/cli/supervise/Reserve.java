package dev.tilemax.cli.supervise;

import org.jspecify.annotations.Nullable;

/** Memory that is set aside, so that a solver can fill the heap for good and there is still room to say so. */
final class Reserve {
    private volatile byte @Nullable [] bytes = new byte[1 << 20];

    void release() {
        bytes = null;
    }

    boolean isReleased() {
        return bytes == null;
    }
}
