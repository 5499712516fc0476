package dev.tilemax.host.run;

import com.google.common.util.concurrent.Uninterruptibles;
import dev.tilemax.board.Board;
import dev.tilemax.host.failure.Crashes;
import dev.tilemax.host.plugin.LoadedSolver;
import dev.tilemax.spi.CutListener;
import dev.tilemax.spi.Result;
import dev.tilemax.spi.Run;
import dev.tilemax.spi.Runner;
import dev.tilemax.spi.SolverException;
import java.time.Duration;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** The search of one board. A worker thread {@linkplain #execute executes} it, and another thread awaits it. */
public final class SearchJob {
    private static final long POLL_MILLIS = 50;

    /**
     * How long a solver may go on past its time limit, counted in polls. The clock would also count a long pause for
     * garbage collection, during which the solver cannot react either.
     */
    private static final int POLLS_PAST_THE_LIMIT = 8;

    /**
     * A solver's failing thread may let the search return, from a {@code finally} block, before it reports its exception.
     * So a fault up to this long after a search has returned still belongs to that search.
     */
    private static final long LATE_FAULT_NANOS = TimeUnit.MILLISECONDS.toNanos(20);

    /** How long to wait after Ctrl-C. A solver that has called another one offers its result only as it returns. */
    private static final long MILLIS_FOR_A_LAST_OFFER = 200;

    private static final String HEAP_FULL = "filled the heap (OutOfMemoryError)";

    private final Board board;
    private final @Nullable CutListener cutListener;
    private final @Nullable Duration timeLimit;
    private final SearchScheduler scheduler;
    private final CountDownLatch returned = new CountDownLatch(1);

    /**
     * Holds the host's own upper bound. Making it early also initialises the classes of an outcome: a class whose
     * initialisation meets a full heap stays unusable.
     */
    private final Outcome beforeSearch;

    volatile Run run;
    private volatile @Nullable Thread worker;
    private volatile @Nullable Outcome outcome;
    private volatile long returnNanos;
    private int latePolls;

    SearchJob(Board board, @Nullable CutListener cutListener, SearchScheduler scheduler) {
        this.board = board;
        this.cutListener = cutListener;
        this.timeLimit = scheduler.timeLimit;
        this.scheduler = scheduler;
        this.run = scheduler.runner.prepare(board);
        this.beforeSearch = Outcome.of(EndReason.ABANDONED, run.soFar());
    }

    /**
     * Waits for the end, but never long past the time limit. An interrupt is an outcome too, and is not rethrown.
     *
     * @param progress is shown the best so far many times a second
     */
    public Outcome await(Consumer<Result> progress) {
        try {
            while (true) {
                try {
                    Outcome ended = poll(progress);
                    if (ended != null) {
                        return ended;
                    }
                } catch (OutOfMemoryError e) {
                    // The solver has filled the heap. Its worker will get this error too, and release the reserve.
                    Thread.sleep(POLL_MILLIS);
                }
            }
        } catch (InterruptedException e) {
            run.stop();
            if (worker != null) {
                boolean unusedInTime =
                        Uninterruptibles.awaitUninterruptibly(returned, MILLIS_FOR_A_LAST_OFFER, TimeUnit.MILLISECONDS);
            }
            Outcome ended = outcome;
            return Outcome.of(EndReason.INTERRUPTED, ended == null ? run.soFar() : ended.result());
        }
    }

    /** Gives the job its share of the threads and the memory. */
    void assign(Runner share) {
        run = share.prepare(board, cutListener);
    }

    /** Searches on the calling thread, unless an earlier search has filled the heap. */
    void execute(HeapReserve reserve) {
        worker = Thread.currentThread();
        try {
            outcome = reserve.isReleased()
                    ? crashed("could not search, as the heap is full (OutOfMemoryError)")
                    : Outcome.of(run.execute());
        } catch (SolverException e) {
            if (e.getCause() instanceof OutOfMemoryError) {
                reserve.release();
            }
            outcome = crashed(Crashes.describe(String.valueOf(e.getMessage()), e.getCause()));
        } catch (OutOfMemoryError e) { // there was not even room for a SolverException
            reserve.release();
            outcome = crashed(HEAP_FULL);
        } catch (RuntimeException | Error e) { // what the solver threw has a toString() that throws
            outcome = crashed("failed with " + e.getClass().getName());
        } finally {
            returnNanos = System.nanoTime();
            returned.countDown();
        }
    }

    /** Waits a moment, and returns the outcome if there is one by now. */
    private @Nullable Outcome poll(Consumer<Result> progress) throws InterruptedException {
        boolean hasReturned = returned.await(millisToNextPoll(), TimeUnit.MILLISECONDS);
        if (hasReturned && scheduler.solver.mayLeaveThreads()) {
            TimeUnit.NANOSECONDS.sleep(returnNanos + LATE_FAULT_NANOS - System.nanoTime());
        }
        ThreadWatch.Fault fault = scheduler.watch.firstFault();
        if (fault != null && isAffectedBy(fault)) {
            return giveUp(crashed(fault.what()));
        }
        if (hasReturned) {
            Outcome ended = outcome;
            return ended == null ? crashed(HEAP_FULL) : ended;
        }
        scheduler.startWaitingJobs(); // in case this one waits behind an abandoned search
        Result soFar = run.soFar();
        if (timeLimit != null && soFar.elapsed().compareTo(timeLimit) > 0 && ++latePolls > POLLS_PAST_THE_LIMIT) {
            return giveUp(new Outcome(EndReason.ABANDONED, soFar, soFar.atMost(), whoIgnoredTheLimit()));
        }
        progress.accept(soFar);
        return null;
    }

    /** Blames a called solver only if one call has taken long. A caller that keeps making short calls is at fault. */
    private String whoIgnoredTheLimit() {
        Duration longCall = Duration.ofMillis(POLLS_PAST_THE_LIMIT * POLL_MILLIS / 2);
        return run.waitingFor(longCall).orElse(null) instanceof LoadedSolver called
                ? "called " + called.label() + ", which ignored the time limit"
                : "ignored the time limit";
    }

    /** Shortens the wait to end at the time limit, so that the caller sees how far the search had got by then. */
    private long millisToNextPoll() {
        long left =
                timeLimit == null ? -1 : timeLimit.minus(run.soFar().elapsed()).toMillis();
        return left < 0 ? POLL_MILLIS : Math.min(POLL_MILLIS, left + 1);
    }

    /** Tells whether a thread's failure may have left part of this search undone. */
    private boolean isAffectedBy(ThreadWatch.Fault fault) {
        boolean running = returned.getCount() > 0;
        if (fault.thread() instanceof SearchScheduler.Worker) { // it is stuck in System.exit, within one search
            return running && fault.thread().equals(worker);
        }
        return running || fault.nanos() - returnNanos < LATE_FAULT_NANOS;
    }

    private Outcome giveUp(Outcome reason) {
        run.stop();
        if (returned.getCount() > 0) {
            scheduler.abandon(this);
        }
        return reason;
    }

    private Outcome crashed(String fault) {
        return new Outcome(EndReason.CRASHED, run.soFar(), beforeSearch.atMost(), fault);
    }
}
