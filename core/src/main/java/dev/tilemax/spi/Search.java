package dev.tilemax.spi;

import dev.tilemax.board.Board;
import dev.tilemax.board.Direction;
import dev.tilemax.board.MoveEngine;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** One board to solve, and the solver's line to the host. Made by a {@link Runner}, and safe across threads. */
public final class Search {
    /** The largest depth that is a number. */
    public static final int MAX_DEPTH = 1000;

    /** The depth that stands for no limit on the number of moves. */
    public static final int UNLIMITED = Integer.MAX_VALUE;

    /** The statistic that hosts show as a solver's work: how many boards it has built. */
    public static final String BOARDS = "boards";

    record Best(long tile, List<Direction> moves) {}

    private final Board board;
    private final int depth;
    private final long memoryBytes;
    private final Leash leash;
    private final Map<String, Long> statistics = new LinkedHashMap<>();
    private volatile Best best;
    private volatile int depthReached;
    private volatile @Nullable IllegalArgumentException illegalOffer;

    Search(Board board, int depth, long memoryBytes, Leash leash) {
        this.board = board;
        this.depth = depth;
        this.memoryBytes = memoryBytes;
        this.leash = leash;
        this.best = new Best(board.maxTile(), List.of());
    }

    /** Returns the board to start from. */
    public Board board() {
        return board;
    }

    /** Returns the most moves that a sequence may have: 0 to {@link #MAX_DEPTH}, or {@link #UNLIMITED}. */
    public int depth() {
        return depth;
    }

    /** Returns the rules by which offers are replayed. */
    public MoveEngine engine() {
        return MoveEngine.standard();
    }

    /**
     * Returns the most threads that the solver may keep busy, the calling one included. The number never falls, but it
     * may rise during the search, when searches of other boards end.
     */
    public int threads() {
        return leash.threads();
    }

    /** Returns the ceiling on the solver's tables, in bytes. */
    public long memoryBytes() {
        return memoryBytes;
    }

    /** Returns the largest tile so far; at first, the largest on the board. */
    public long best() {
        return best.tile();
    }

    /** Returns the fewest moves so far that make {@link #best()}; at first, 0. */
    public int bestLength() {
        return best.moves().size();
    }

    /**
     * Tells whether making this tile in this many moves would beat the best so far: by a larger tile, or by the same
     * tile in fewer moves. Ask before you {@link #offer}, which costs a replay.
     */
    public boolean improves(long tile, int moves) {
        Best current = best;
        return tile > current.tile()
                || (tile == current.tile() && moves < current.moves().size());
    }

    /**
     * Replays a sequence from the start, and keeps a copy if it {@linkplain #improves improves} on the best so far.
     *
     * @throws IllegalArgumentException if it is longer than {@link #depth()}. The search then counts as failed, even if
     *     the solver catches the exception
     */
    public void offer(List<Direction> moves) {
        List<Direction> copy = List.copyOf(moves);
        if (copy.size() > depth) {
            IllegalArgumentException illegal =
                    new IllegalArgumentException("offered " + copy.size() + " moves, but the depth is " + depth);
            illegalOffer = illegal;
            throw illegal;
        }
        long tile = engine().play(board, copy).maxTile();
        synchronized (statistics) {
            if (improves(tile, copy.size())) {
                best = new Best(tile, copy);
            }
        }
    }

    /**
     * Tells whether to give up and return. Once a solver has been told so, its result is not proven. The call is cheap
     * enough to make for every board built.
     */
    public boolean shouldStop() {
        return leash.shouldStop();
    }

    /** Declares that the search cannot be finished within {@link #memoryBytes()}. The solver should then return. */
    public void stopAtMemoryLimit() {
        leash.cutShort(Result.Ending.MEMORY_LIMIT);
    }

    /** Adds to a named statistic, such as {@link #BOARDS}. It takes a lock, so add in batches. */
    public void count(String statistic, long amount) {
        Objects.requireNonNull(statistic, "statistic");
        synchronized (statistics) {
            statistics.put(statistic, statistics.getOrDefault(statistic, 0L) + amount);
        }
    }

    /** Tells the host, for its progress display, that sequences of this many moves are now being searched. */
    public void reportDepth(int moves) {
        depthReached = moves;
    }

    @Nullable
    IllegalArgumentException illegalOffer() {
        return illegalOffer;
    }

    Result snapshot(Result.Ending ending, boolean proven) {
        synchronized (statistics) {
            return new Result(best, ending, proven, new LinkedHashMap<>(statistics), depthReached, leash.elapsed());
        }
    }
}
