package dev.tilemax.cli.judge.model;

import com.google.common.primitives.Longs;
import dev.tilemax.board.Direction;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** Backtracking that cuts by what it has found so far. If the cut is unsound, the order of directions matters. */
public record CuttingSearch(List<Direction> order, boolean skipsUnchanged, Cut cut) implements Strategy {
    /** When a board is given up. */
    public enum Cut {
        /** Its largest tile is below the largest yet seen at its depth. */
        BELOW_BEST_AT_DEPTH,
        /** One doubling per move cannot beat the best. This is sound only if tiles merge once per move. */
        CANNOT_BEAT_BEST,
        /** The same, but a tie is searched. */
        CANNOT_REACH_BEST
    }

    private record Visit(Grid grid, int movesLeft) {}

    @Override
    public long answer(Grid start, Mover mover, int depth) {
        long[] bestAt = new long[depth + 1];
        explore(new Visit(start, depth), mover, bestAt, new HashSet<>());
        return Longs.max(bestAt);
    }

    private void explore(Visit visit, Mover mover, long[] bestAt, Set<Visit> seen) {
        Grid grid = visit.grid();
        int movesLeft = visit.movesLeft();
        bestAt[movesLeft] = Math.max(bestAt[movesLeft], grid.maxTile());
        // The bests only rise, so a second visit would reach nothing that the first did not.
        if (movesLeft == 0 || cuts(grid.maxTile(), movesLeft, bestAt) || !seen.add(visit)) {
            return;
        }
        for (Direction direction : order) {
            Grid child = mover.move(grid, direction);
            if (!(skipsUnchanged && child.equals(grid))) {
                explore(new Visit(child, movesLeft - 1), mover, bestAt, seen);
            }
        }
    }

    private boolean cuts(long tile, int movesLeft, long[] bestAt) {
        return switch (cut) {
            case BELOW_BEST_AT_DEPTH -> tile < bestAt[movesLeft];
            case CANNOT_BEAT_BEST -> tile << movesLeft <= Longs.max(bestAt);
            case CANNOT_REACH_BEST -> tile << movesLeft < Longs.max(bestAt);
        };
    }
}
