package dev.tilemax.host.failure;

import dev.tilemax.message.Message;
import java.util.List;

/**
 * Ends a command at Ctrl-C, which interrupts its thread. It is unchecked because any wait may meet it, and only the few
 * callers that have a result to save need to know.
 */
public final class Interrupted extends RuntimeException {
    private static final long serialVersionUID = 1;

    /** What the user is told, if anything. */
    public final transient List<Message> lines;

    public Interrupted(Message... lines) {
        this.lines = List.of(lines);
    }

    /** Throws if the calling thread has been interrupted. Long work that never waits calls this now and then. */
    public static void check() {
        if (Thread.interrupted()) {
            throw new Interrupted();
        }
    }
}
