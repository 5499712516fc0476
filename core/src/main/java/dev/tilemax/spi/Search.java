package dev.tilemax.spi;

import dev.tilemax.board.Board;
import dev.tilemax.board.Direction;
import dev.tilemax.board.MoveEngine;
import java.time.Duration;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** One board to solve, with its limits and the methods by which a solver reports. Made by a {@link Runner}, and safe across threads. */
public final class Search {
    /** The greatest depth, apart from {@link #UNLIMITED}. */
    public static final int MAX_DEPTH = 1000;

    /** The depth that stands for no limit on the number of moves. */
    public static final int UNLIMITED = Integer.MAX_VALUE;

    /** The statistic that hosts show as a solver's work: how many boards it has built (its nodes). */
    public static final String BOARDS = "boards";

    final Runner runner;
    final Findings findings;
    final Run run;

    /** The search whose solver has started this one, if any. */
    final @Nullable Search caller;

    private final Board board;
    private final int depth;
    private final @Nullable CutListener cutListener;

    Search(Board board, Runner runner, Run run, @Nullable CutListener cutListener) {
        this.runner = runner;
        this.findings = new Findings(board, runner.depth());
        this.run = run;
        this.caller = runner.nesting.caller();
        this.board = board;
        this.depth = runner.depth();
        // The moves of a called search make sense to the caller's listener only if they start from the same board.
        this.cutListener =
                cutListener == null && caller != null && caller.board.equals(board) ? caller.cutListener : cutListener;
    }

    /** Returns the board to start from. */
    public Board board() {
        return board;
    }

    /** Returns the most moves that a sequence may have: 0 to {@link #MAX_DEPTH}, or {@link #UNLIMITED}. */
    public int depth() {
        return depth;
    }

    /** Tells whether only the tile is wanted. If so, an exact solver need not look for a shortest way to it. */
    public boolean anyMoves() {
        return runner.anyMoves;
    }

    /**
     * Returns the value that the user gave an option, or else its default.
     *
     * @throws IllegalArgumentException if {@link Solver#options()} does not list it
     */
    @SuppressWarnings("unchecked") // the value has the class of the default, which is T
    public <T> T option(SolverOption<T> option) {
        Object value = runner.options.get(option.key());
        if (value == null || !option.defaultValue().getClass().isInstance(value)) {
            throw new IllegalArgumentException("Solver.options() does not list the option " + option);
        }
        return (T) value;
    }

    /** Returns the rules by which offers are replayed. */
    public MoveEngine engine() {
        return MoveEngine.standard();
    }

    /**
     * Returns a runner for another installed solver, with that solver's own depth, and asking for a shortest sequence.
     * Offer what it finds yourself. What it {@linkplain #count counts} is counted here too.
     *
     * <p>Its searches stop when this one must, and each stays within this one's threads and memory. To run several at
     * once, divide those among them; a solver that is not {@linkplain Solver#concurrent() concurrent} takes them in turn.
     * One that runs out of all this search's memory {@linkplain #stopAtMemoryLimit stops} this search too. Searches that
     * are nested 100 deep all fail, even if a solver catches the exception.
     *
     * @param solver as on the command line, such as {@code "hard"} or {@code "beam:width=64"}
     * @throws IllegalArgumentException if there is no solver of that name, or it refuses the options
     */
    public Runner runner(String solver) {
        return Runner.named(solver, new Nesting(runner.nesting.installed(), this));
    }

    /**
     * Returns the most threads that the solver may keep busy, the calling one included. The number never falls, but it
     * may rise during the search, when searches of other boards end.
     */
    public int threads() {
        return run.threads();
    }

    /** Returns the ceiling on the solver's tables, in bytes. */
    public long memoryBytes() {
        return runner.memoryBytes();
    }

    /** Returns the time until the limit, and zero once it has passed; or nothing, if there is no limit. */
    public Optional<Duration> timeLeft() {
        long nanos = run.nanosLeft();
        return nanos == Run.NO_TIME_LIMIT ? Optional.empty() : Optional.of(Duration.ofNanos(nanos));
    }

    /** Returns the largest tile so far; at first, the largest on the board. */
    public long best() {
        return findings.best().tile();
    }

    /** Returns the fewest moves so far that make {@link #best()}; at first, 0. */
    public int bestLength() {
        return findings.best().moves().size();
    }

    /**
     * Returns a tile that no sequence within the depth can beat. The host works it out from the sizes of the tiles, and
     * {@link #ruleOut} lowers it.
     */
    public long atMost() {
        return findings.atMost();
    }

    /**
     * Returns a tile that no sequence of at most this many moves can beat on any board, worked out from the sizes of its
     * tiles. A solver may cut a branch whose bound cannot {@linkplain #improves improve} on the best.
     *
     * @param moves any number from 0, or {@link #UNLIMITED}
     * @throws IllegalArgumentException if the number is negative
     */
    public static long atMost(Board board, int moves) {
        if (moves < 0) {
            throw new IllegalArgumentException("the number of moves cannot be negative: " + moves);
        }
        return new UpperBound(board).within(moves);
    }

    /**
     * Declares that no sequence within the depth makes this tile or a larger one. Call it only with proof: the host
     * reports the new {@link #atMost()} as a fact.
     *
     * @throws IllegalArgumentException if such a tile has been made. The search then counts as failed, even if the
     *     solver catches the exception
     */
    public void ruleOut(long tile) {
        findings.ruleOut(tile);
    }

    /**
     * Tells whether making this tile in this many moves would beat the best so far: by a larger tile, or by the same
     * tile in fewer moves. Ask before you {@link #offer}, which costs a replay.
     */
    public boolean improves(long tile, int moves) {
        return findings.isImprovedBy(tile, moves);
    }

    /**
     * Replays a sequence from the start, and keeps a copy if it {@linkplain #improves improves} on the best so far.
     *
     * @throws IllegalArgumentException if it is longer than {@link #depth()}, or makes a tile that was ruled out. The
     *     search then counts as failed, even if the solver catches the exception
     */
    public void offer(List<Direction> moves) {
        List<Direction> copy = List.copyOf(moves);
        if (copy.size() > depth) {
            throw findings.recordViolation("offered " + copy.size() + " moves, but the depth is " + depth);
        }
        findings.add(engine().play(board, copy).maxTile(), copy);
    }

    /**
     * Tells whether to give up and return. Once a solver has been told so, its result is not proven, with one exception:
     * under {@link #anyMoves()} it is also told so when {@link #best()} meets {@link #atMost()}, and then it has finished.
     * The call is cheap enough to make for every board built.
     */
    public boolean shouldStop() {
        return isTileAloneProven() || run.shouldStop();
    }

    /** Declares that the search cannot be finished within {@link #memoryBytes()}. The solver should then return. */
    public void stopAtMemoryLimit() {
        run.stopFor(Result.Ending.MEMORY_LIMIT);
        if (caller != null && memoryBytes() == caller.memoryBytes()) { // or the caller's result would pass as proven
            caller.stopAtMemoryLimit();
        }
    }

    /** Adds to a named statistic, such as {@link #BOARDS}. It takes a lock, so add in batches. */
    public void count(String statistic, long amount) {
        findings.count(Objects.requireNonNull(statistic, "statistic"), amount);
        if (caller != null) {
            caller.count(statistic, amount);
        }
    }

    /** Tells the host, for its progress display, that sequences of this many moves are now being searched. */
    public void reportDepth(int moves) {
        findings.noteDepth(moves);
    }

    /**
     * Returns where to report pruned branches, if the user has asked to see them. The answer never changes, so ask once,
     * and build a cut's text only if there is a listener.
     */
    public Optional<CutListener> cutListener() {
        return Optional.ofNullable(cutListener);
    }

    /** Tells whether only the tile is wanted and it meets the upper bound, so that nothing is left to search for. */
    boolean isTileAloneProven() {
        return anyMoves() && best() == atMost();
    }
}
