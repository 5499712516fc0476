package dev.tilemax.cli.supervise;

import dev.tilemax.board.Board;
import dev.tilemax.cli.supervise.Outcome.Kind;
import dev.tilemax.spi.Result;
import dev.tilemax.spi.Run;
import dev.tilemax.spi.Runner;
import dev.tilemax.spi.SolverException;
import java.time.Duration;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** The search of one board on a worker thread, as seen by the thread that waits for it. */
public final class Job {
    private static final long POLL_MILLIS = 50;

    /** How long past its time limit a solver may take to return. */
    private static final Duration GRACE = Duration.ofMillis(400);

    private final Board board;
    private final @Nullable Duration timeLimit;
    private final ExitGuard guard;
    private final CountDownLatch done = new CountDownLatch(1);
    private volatile Run run;
    private volatile @Nullable Thread worker;
    private volatile @Nullable Outcome outcome;

    Job(Board board, Runner runner, @Nullable Duration timeLimit, ExitGuard guard) {
        this.board = board;
        this.timeLimit = timeLimit;
        this.guard = guard;
        this.run = runner.prepare(board); // stands for the board as it is, until the job gets its share
    }

    /**
     * Waits for the end, but never long past the time limit. An interrupt is an outcome too, and is not rethrown.
     *
     * @param progress is shown the best so far many times a second
     */
    public Outcome await(Consumer<Result> progress) {
        try {
            while (true) {
                boolean returned = done.await(POLL_MILLIS, TimeUnit.MILLISECONDS);
                if (guard.blameExitOn(this::mayBeMine)) {
                    return giveUp(Kind.CRASHED, "called System.exit");
                }
                Outcome ended = outcome;
                if (returned && ended != null) {
                    return ended;
                }
                Result soFar = run.soFar();
                if (timeLimit != null && soFar.elapsed().minus(GRACE).compareTo(timeLimit) > 0) {
                    return giveUp(Kind.ABANDONED, "");
                }
                progress.accept(soFar);
            }
        } catch (InterruptedException e) {
            Outcome ended = outcome;
            return ended == null ? giveUp(Kind.INTERRUPTED, "") : new Outcome(Kind.INTERRUPTED, ended.result(), "");
        }
    }

    void assign(Runner share) {
        run = share.prepare(board);
    }

    void addThreads(int more) {
        run.addThreads(more);
    }

    void stop() {
        run.stop();
    }

    /** Searches on the calling thread. */
    void execute() {
        worker = Thread.currentThread();
        try {
            outcome = new Outcome(Kind.RETURNED, run.execute(), "");
        } catch (SolverException e) {
            outcome = new Outcome(Kind.CRASHED, e.bestSoFar(), Crashes.describe(e));
        } catch (RuntimeException | Error e) { // such as a heap so full that even the report failed
            outcome = new Outcome(
                    Kind.CRASHED, run.soFar(), "failed with " + e.getClass().getName());
        } finally {
            done.countDown();
        }
    }

    private Outcome giveUp(Kind kind, String fault) {
        run.stop();
        return new Outcome(kind, run.soFar(), fault);
    }

    /** A thread that is no other job's worker may have been started by this job's solver. */
    private boolean mayBeMine(Thread thread) {
        return thread.equals(worker) || !thread.getName().equals(Searches.WORKER_NAME);
    }
}
