package dev.tilemax.spi;

import dev.tilemax.board.Board;
import java.time.Duration;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicLong;
import org.jspecify.annotations.Nullable;

/**
 * One search, for hosts that watch or stop it: one thread calls {@link #execute()}, and any may call the rest. It holds
 * the search's clock, its threads and the order to stop. If a solver started it, that solver's limits apply too.
 */
public final class Run {
    static final long NO_TIME_LIMIT = Long.MAX_VALUE;

    /** Initialises {@link Duration} now: a class whose initialisation meets a full heap stays unusable. */
    private static final Duration NOT_STARTED = Duration.ZERO;

    private final Solver solver;
    private final Search search;
    private final @Nullable Search caller;
    private final long limitNanos;
    private final AtomicLong threads;

    /** The searches that this one has started through {@link Search#runner}, while they are under way. */
    private final Set<Run> calls = ConcurrentHashMap.newKeySet();

    /** When another solver called this one. Only the executing thread writes it, so it needs no lock. */
    private volatile long calledNanos;

    private final Object clockLock = new Object();
    private volatile boolean started;
    private volatile long startNanos;

    private final Object stopReasonLock = new Object();
    private volatile boolean stopRequested;

    /** Null until the solver has been told to stop, or has given up. The first reason stays. */
    private volatile Result.@Nullable Ending stopReason;

    Run(Board board, Runner runner, @Nullable CutListener cutListener) {
        this.solver = runner.solver;
        this.caller = runner.nesting.caller();
        this.limitNanos = runner.limitNanos;
        this.threads = new AtomicLong(runner.threads);
        this.search = new Search(board, runner, this, cutListener);
    }

    /**
     * Starts the clock and runs the solver on the calling thread.
     *
     * @throws SolverException if the solver throws anything, offers an illegal sequence or rules out a tile that it makes
     * @throws IllegalStateException if this run was executed before
     */
    public Result execute() {
        if (caller == null) {
            return solve();
        }
        calledNanos = System.nanoTime();
        caller.run.calls.add(this);
        try {
            if (!search.runner.nesting.mustTakeTurns(solver)) {
                return solve();
            }
            synchronized (solver) { // the instance is its own lock: its callers share no other object
                return solve();
            }
        } finally {
            caller.run.calls.remove(this);
        }
    }

    private Result solve() {
        synchronized (clockLock) {
            if (started) {
                throw new IllegalStateException("a run can be executed only once");
            }
            startNanos = System.nanoTime();
            started = true;
        }
        boolean exact;
        try {
            exact = solver.exact();
            solver.solve(search);
        } catch (Throwable thrown) { // a stack overflow or a full heap is the solver's failure too
            requireNoViolation();
            if (thrown instanceof SolverException inner && inner.nested) { // it names the solver that failed
                throw new SolverException(String.valueOf(inner.getMessage()), inner.getCause(), soFar(), true);
            }
            throw failure("threw " + thrown, thrown);
        }
        requireNoViolation();
        Result.Ending stopped = stopReason; // a solver that was never told to stop has finished, however late
        return stopped == null || search.isTileAloneProven()
                ? new Result(search, Result.Ending.FINISHED, exact)
                : new Result(search, stopped, false);
    }

    /** Returns the best so far, as unproven and {@linkplain Result.Ending#UNFINISHED unfinished}. */
    public Result soFar() {
        return new Result(search, Result.Ending.UNFINISHED, false);
    }

    /**
     * Returns the solver that this search has been waiting for, for at least so long, in a call through {@link
     * Search#runner}. Of nested calls it gives the innermost. It tells a host which solver is ignoring a limit.
     */
    public Optional<Solver> waitingFor(Duration atLeast) {
        for (Run call : calls) {
            if (System.nanoTime() - call.calledNanos >= atLeast.toNanos()) {
                return Optional.of(call.waitingFor(atLeast).orElse(call.solver));
            }
        }
        return Optional.empty();
    }

    /** Asks the solver to return. Java has no way to force it. */
    public void stop() {
        stopRequested = true;
    }

    /** Raises {@link Search#threads()} by a number that is not negative. */
    public void addThreads(int more) {
        if (more < 0) {
            throw new IllegalArgumentException("threads cannot be taken back: " + more);
        }
        threads.addAndGet(more);
    }

    Duration elapsed() {
        return started ? Duration.ofNanos(System.nanoTime() - startNanos) : NOT_STARTED;
    }

    /** Returns the time to the nearest limit, this search's or a caller's, or {@link #NO_TIME_LIMIT}. */
    long nanosLeft() {
        long own = limitNanos == NO_TIME_LIMIT
                ? NO_TIME_LIMIT
                : Math.max(0, limitNanos - elapsed().toNanos());
        return caller == null ? own : Math.min(own, caller.run.nanosLeft());
    }

    int threads() {
        return (int) Math.min(threads.get(), caller == null ? Integer.MAX_VALUE : caller.threads());
    }

    boolean shouldStop() {
        if (stopReason == null) {
            if (stopRequested) {
                stopFor(Result.Ending.STOPPED);
            } else if (limitNanos != NO_TIME_LIMIT && System.nanoTime() - startNanos >= limitNanos) {
                stopFor(Result.Ending.TIME_LIMIT);
            } else if (caller != null && caller.shouldStop()) {
                stopFor(Objects.requireNonNullElse(caller.run.stopReason, Result.Ending.STOPPED));
            }
        }
        return stopReason != null;
    }

    void stopFor(Result.Ending reason) {
        synchronized (stopReasonLock) {
            stopReason = Objects.requireNonNullElse(stopReason, reason);
        }
    }

    private void requireNoViolation() {
        IllegalArgumentException violation = search.findings.violation();
        if (violation != null) {
            throw failure(String.valueOf(violation.getMessage()), violation);
        }
    }

    private SolverException failure(String what, Throwable cause) {
        boolean nested = caller != null;
        String message = nested ? "called the solver '" + solver.name() + "', which " + what : what;
        return new SolverException(message, cause, soFar(), nested);
    }
}
