package dev.tilemax.hard;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Runs one task on the thread that made this object, the leader, and on as many helpers as the leader starts. */
final class HelperThreads {
    private final Runnable task;
    private final Thread leader = Thread.currentThread();
    private final List<Thread> helpers = new ArrayList<>();
    private volatile boolean cancelled;
    private volatile @Nullable Throwable helperFailure;

    /** The task has to share out its own work, and to return soon after {@link #cancel()}. */
    HelperThreads(Runnable task) {
        this.task = task;
    }

    /** Runs the task on the leader, with this many threads in all to begin with. Leaves no helper running. */
    void run(int threads) {
        try {
            growTo(threads);
            task.run();
        } catch (Throwable thrown) {
            cancel();
            throw thrown;
        } finally {
            awaitHelpers();
        }
        if (helperFailure != null) { // its share is unsearched, so "out of reach" would be a guess
            throw new IllegalStateException("a search thread failed: " + helperFailure, helperFailure);
        }
    }

    boolean onLeader() {
        return Thread.currentThread().equals(leader);
    }

    /** Starts helpers until this many threads work, the leader included. Only the leader may call it. */
    void growTo(int threads) {
        while (helpers.size() + 1 < threads) {
            Thread helper = new Thread(this::help, "tilemax-hard");
            helper.setDaemon(true);
            helper.start();
            helpers.add(helper);
        }
    }

    void cancel() {
        cancelled = true;
    }

    boolean cancelled() {
        return cancelled;
    }

    private void help() {
        try {
            task.run();
        } catch (RuntimeException | Error e) {
            helperFailure = e;
            cancel();
        }
    }

    private void awaitHelpers() {
        boolean interrupted = false;
        for (Thread helper : helpers) {
            while (helper.isAlive()) {
                try {
                    helper.join();
                } catch (InterruptedException e) {
                    interrupted = true; // only Search.shouldStop() may cut a search short
                }
            }
        }
        if (interrupted) {
            leader.interrupt();
        }
    }
}
