package dev.tilemax.spi;

import dev.tilemax.board.Board;
import java.time.Duration;

/**
 * Runs a solver on boards. A runner is immutable: each {@code with} method returns a changed copy.
 *
 * <pre>{@code
 * Result result = Runner.of(solver).withDepth(12).solve(board);
 * }</pre>
 *
 * <p>Use it from several threads at once only if its solver is {@linkplain Solver#concurrent() concurrent}.
 */
public final class Runner {
    private static final long LARGEST_DEFAULT_MEMORY = 256L << 20;

    private final Solver solver;
    private final int depth;
    private final int threads;
    private final long memoryBytes;
    private final long limitNanos;

    private Runner(Solver solver, int depth, int threads, long memoryBytes, long limitNanos) {
        this.solver = solver;
        this.depth = depth;
        this.threads = threads;
        this.memoryBytes = memoryBytes;
        this.limitNanos = limitNanos;
    }

    /**
     * Makes a runner with the solver's own depth, all cores, no time limit, and a quarter of the heap but at most 256
     * MiB for tables.
     */
    public static Runner of(Solver solver) {
        Runtime runtime = Runtime.getRuntime();
        long memoryBytes = Math.min(runtime.maxMemory() / 4, LARGEST_DEFAULT_MEMORY);
        return new Runner(solver, 0, runtime.availableProcessors(), memoryBytes, Leash.NO_TIME_LIMIT)
                .withDepth(solver.defaultDepth());
    }

    /**
     * Sets the most moves: 0 to {@link Search#MAX_DEPTH}, or {@link Search#UNLIMITED}.
     *
     * @throws IllegalArgumentException for any other number, or for no limit if the solver does not support that
     */
    public Runner withDepth(int depth) {
        if (depth == Search.UNLIMITED) {
            require(solver.supportsUnlimitedDepth(), "this solver cannot search without a depth limit");
        } else {
            require(
                    depth >= 0 && depth <= Search.MAX_DEPTH,
                    "the depth must be from 0 to " + Search.MAX_DEPTH + ", not " + depth);
        }
        return new Runner(solver, depth, threads, memoryBytes, limitNanos);
    }

    /** Sets the ceiling on a search's threads, which is at least 1. */
    public Runner withThreads(int threads) {
        require(threads >= 1, "a search needs at least one thread");
        return new Runner(solver, depth, threads, memoryBytes, limitNanos);
    }

    /** Sets the ceiling on a search's tables, which is positive. Half of the heap is the most that takes effect. */
    public Runner withMemoryBytes(long memoryBytes) {
        require(memoryBytes > 0, "the memory ceiling must be positive");
        long safe = Math.min(memoryBytes, Runtime.getRuntime().maxMemory() / 2);
        return new Runner(solver, depth, threads, safe, limitNanos);
    }

    /** Sets the positive time per board after which {@link Search#shouldStop()} says to stop. */
    public Runner withTimeLimit(Duration limit) {
        require(limit.compareTo(Duration.ZERO) > 0, "the time limit must be positive");
        boolean endless = limit.compareTo(Duration.ofNanos(Leash.NO_TIME_LIMIT)) >= 0;
        return new Runner(solver, depth, threads, memoryBytes, endless ? Leash.NO_TIME_LIMIT : limit.toNanos());
    }

    /** Returns the most moves, or {@link Search#UNLIMITED}. */
    public int depth() {
        return depth;
    }

    /** Returns the ceiling on a search's threads. */
    public int threads() {
        return threads;
    }

    /** Returns the ceiling on a search's tables, in bytes. */
    public long memoryBytes() {
        return memoryBytes;
    }

    /**
     * Solves a board on the calling thread.
     *
     * @throws SolverException if the solver throws anything or offers an illegal sequence
     */
    public Result solve(Board board) {
        return prepare(board).execute();
    }

    /** Sets up a search without starting it, for a host that wants to watch or stop it from another thread. */
    public Run prepare(Board board) {
        Leash leash = new Leash(limitNanos, threads);
        return new Run(solver, new Search(board, depth, memoryBytes, leash), leash);
    }

    private static void require(boolean holds, String message) {
        if (!holds) {
            throw new IllegalArgumentException(message);
        }
    }
}
