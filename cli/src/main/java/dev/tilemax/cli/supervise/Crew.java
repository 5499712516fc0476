package dev.tilemax.cli.supervise;

import org.jspecify.annotations.Nullable;

/** A worker thread and the threads that a solver starts from it, which inherit its group. It ties them to a job. */
final class Crew extends ThreadGroup {
    private volatile @Nullable Job job;

    Crew() {
        super("tilemax-crew");
    }

    void workOn(Job job) {
        this.job = job;
    }

    /** A thread that dies leaves its part unsearched, so the answer must not pass as proven. */
    @Override
    public void uncaughtException(Thread thread, Throwable thrown) {
        Job current = job;
        if (current != null) {
            current.threadDied(thrown);
        }
    }
}
