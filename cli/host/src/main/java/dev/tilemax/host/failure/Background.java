package dev.tilemax.host.failure;

import com.google.common.base.Throwables;
import java.util.Objects;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.Future;
import java.util.concurrent.FutureTask;

/** Work on threads that do not keep the JVM alive. */
public final class Background {
    private Background() {}

    public static Thread start(String name, Runnable work) {
        Thread thread = new Thread(work, name);
        thread.setDaemon(true);
        thread.start();
        return thread;
    }

    /** Starts work that has a result. Cancelling it interrupts its thread. */
    public static <T> Future<T> call(String name, Callable<T> work) {
        FutureTask<T> task = new FutureTask<>(work);
        start(name, task);
        return task;
    }

    /** Waits for a result. It throws what the work threw, or {@link Interrupted}. */
    public static <T> T await(Future<T> work) {
        try {
            return work.get();
        } catch (InterruptedException e) {
            throw new Interrupted();
        } catch (ExecutionException e) {
            Throwables.throwIfUnchecked(Objects.requireNonNullElse(e.getCause(), e));
            throw new IllegalStateException(e);
        }
    }
}
