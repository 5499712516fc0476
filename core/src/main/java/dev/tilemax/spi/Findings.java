package dev.tilemax.spi;

import dev.tilemax.board.Board;
import dev.tilemax.board.Direction;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** What one search has established: its best sequence and upper bound, its statistics, and any breach of contract. */
final class Findings {
    record Best(long tile, List<Direction> moves) {}

    /** The findings at one moment, as {@link Result} describes them. */
    record Snapshot(Best best, long atMost, boolean shortest, Map<String, Long> statistics, int depthReached) {}

    private final UpperBound upperBound;
    private final int depth;

    private final Object statisticsLock = new Object();
    private final Map<String, Long> statistics = new LinkedHashMap<>();
    private int depthReached;

    /** Held to change the best or the bound, which must agree. Solvers read them at every node, without the lock. */
    private final Object bestAndBoundLock = new Object();

    private volatile Best best;
    private volatile long atMost;
    private volatile @Nullable IllegalArgumentException violation;

    Findings(Board board, int depth) {
        this.upperBound = new UpperBound(board);
        this.depth = depth;
        this.best = new Best(board.maxTile(), List.of());
        this.atMost = upperBound.within(depth);
    }

    Best best() {
        return best;
    }

    long atMost() {
        return atMost;
    }

    boolean isImprovedBy(long tile, int moves) {
        Best current = best;
        return tile > current.tile || (tile == current.tile && moves < current.moves.size());
    }

    /** Takes a sequence that has been replayed, with the tile that it made. */
    void add(long tile, List<Direction> moves) {
        synchronized (bestAndBoundLock) {
            if (isImprovedBy(tile, moves.size())) {
                best = new Best(tile, moves);
            }
            if (tile > atMost) {
                throw contradiction(tile);
            }
        }
    }

    void ruleOut(long tile) {
        synchronized (bestAndBoundLock) {
            if (tile <= best.tile) {
                throw contradiction(tile);
            }
            atMost = Math.min(atMost, Long.highestOneBit(tile - 1));
        }
    }

    void count(String statistic, long amount) {
        synchronized (statisticsLock) {
            statistics.put(statistic, statistics.getOrDefault(statistic, 0L) + amount);
        }
    }

    void noteDepth(int moves) {
        synchronized (statisticsLock) {
            depthReached = moves;
        }
    }

    /** Returns the findings now. The flags say whether the solver has proven the tile largest, and the moves fewest. */
    Snapshot snapshot(boolean tileProven, boolean movesProven) {
        synchronized (bestAndBoundLock) {
            long bound = tileProven ? best.tile : atMost;
            boolean fewerMovesFallShort = best.moves.isEmpty() || upperBound.within(best.moves.size() - 1) < best.tile;
            boolean shortest = best.tile == bound && (movesProven || fewerMovesFallShort);
            synchronized (statisticsLock) {
                return new Snapshot(best, bound, shortest, new LinkedHashMap<>(statistics), depthReached);
            }
        }
    }

    /** Makes the search count as failed, whether or not the solver catches the exception that is returned. */
    IllegalArgumentException recordViolation(String message) {
        IllegalArgumentException broken = new IllegalArgumentException(message);
        violation = broken;
        return broken;
    }

    @Nullable
    IllegalArgumentException violation() {
        return violation;
    }

    private IllegalArgumentException contradiction(long ruledOut) {
        atMost = upperBound.within(depth); // one false claim discredits all that the solver has ruled out
        return recordViolation("ruled out the tile " + ruledOut + ", but " + best.tile + " can be made");
    }
}
