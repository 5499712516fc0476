package dev.tilemax.hard;

import dev.tilemax.board.Direction;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One thread's search in a {@link TargetSearch}. A node is a board's lines along one axis, and expanding it plays both
 * moves of that axis. So a node has up to four children: after either move, the same axis again or the other one.
 */
final class DepthFirstSearch {
    /** How the search of a subtree has ended. */
    enum Subtree {
        /** Every branch was searched or pruned, and none made the target. */
        EXHAUSTED,
        /** A sequence that makes the target has been offered. */
        FOUND,
        /** A limit was reached, or another thread has ended the search. */
        STOPPED
    }

    private static final int BOARDS_PER_CHECK_IN = 1024;
    private static final Wall[] WALLS = Wall.values();

    /** The buffers for one move of the sequence. */
    private record Ply(Slide slide, StockBound bound, PackedLines crossed) {}

    private final TargetSearch shared;
    private final Prunings prunings;
    private final Ply[] plies;
    private final Direction[] moves;
    private final Counters counters = new Counters();
    private final @Nullable CutReporter reporter;

    DepthFirstSearch(TargetSearch shared) {
        this.shared = shared;
        this.prunings = shared.prunings;
        this.plies = new Ply[shared.depth];
        this.moves = new Direction[shared.depth];
        this.reporter = CutReporter.of(shared.search);
        int size = shared.search.board().size();
        for (int i = 0; i < plies.length; i++) {
            plies[i] = new Ply(new Slide(size), new StockBound(size), new PackedLines(size));
        }
    }

    /** Searches from the starting board: first along its rows, then along its columns. */
    Subtree run() {
        Subtree result = exploreRoot(PackedLines.of(shared.search.board(), false));
        if (result == Subtree.EXHAUSTED) {
            result = exploreRoot(PackedLines.of(shared.search.board(), true));
        }
        counters.flushTo(shared.search);
        return result;
    }

    /** Other nodes get their stock from their parent. A root computes its own. */
    private Subtree exploreRoot(PackedLines lines) {
        Slide slide = plies[0].slide;
        slide.play(lines);
        long stock = slide.toward(Wall.START).sumFrom(StockBound.criticalExponent(shared.target, shared.depth - 1));
        return prunedByBound(stock, 0, lines.vertical) ? Subtree.EXHAUSTED : explore(lines, 0, stock);
    }

    /**
     * Searches both moves along the lines, and all that may follow them.
     *
     * @param stock what either move leaves. If the bound is on, the caller has checked that it is enough
     */
    private Subtree explore(PackedLines lines, int movesMade, long stock) {
        int movesLeft = shared.depth - movesMade - 1;
        if (movesLeft == 0 && prunings.bound()) { // with no moves left, enough stock means that the target is made
            return offer(lines, movesMade);
        }
        if (counters.boards >= BOARDS_PER_CHECK_IN && shared.checkInAndShouldStop(counters)) {
            return Subtree.STOPPED;
        }

        Ply ply = plies[movesMade];
        ply.slide.play(lines);
        counters.boards += 2;
        // Offer a target at once, even with moves to spare: all further moves might be pruned as repeats.
        if (ply.slide.largestMade() >= shared.target) {
            return offer(lines, movesMade);
        }
        if (prunings.bound()) {
            ply.bound.lookAhead(ply.slide, stock, shared.target, movesLeft);
            if (ply.bound.largestStock() < shared.target) { // most nodes end here, so they are kept out of the table
                counters.axesCutByBound += 4;
                if (reporter != null) {
                    reportAllChildren(reporter, ply.bound, movesMade, lines.vertical);
                }
                return Subtree.EXHAUSTED;
            }
        } else if (movesLeft == 0) {
            return Subtree.EXHAUSTED;
        }
        if (prunings.repeats() && shared.repeats.visitedBefore(lines, movesLeft) && !shared.isAboveSplit(movesMade)) {
            counters.axesCutAsRepeats++;
            if (reporter != null) {
                reporter.transposition(path(movesMade), lines.vertical);
            }
            return Subtree.EXHAUSTED;
        }

        for (Wall wall : WALLS) {
            moves[movesMade] = wall.direction(lines.vertical);
            // Move ordering: changing the axis merges more than keeping it, so it tends to reach the target sooner.
            Subtree result = exploreOtherAxis(ply, wall, movesMade + 1, !lines.vertical);
            if (result == Subtree.EXHAUSTED) {
                result = exploreSameAxis(ply, wall, movesMade + 1, lines.vertical);
            }
            if (result != Subtree.EXHAUSTED) {
                return result;
            }
        }
        return Subtree.EXHAUSTED;
    }

    private Subtree exploreSameAxis(Ply parent, Wall wall, int movesMade, boolean vertical) {
        if (prunings.repeats() && Repeats.sameAxisRepeats(parent.slide, wall)) {
            counters.axesCutAsRepeats++;
            if (reporter != null) {
                reporter.sameAxis(path(movesMade), vertical, parent.slide);
            }
            return Subtree.EXHAUSTED;
        }
        long stock = parent.bound.stockAlong(wall);
        return prunedByBound(stock, movesMade, vertical)
                ? Subtree.EXHAUSTED
                : explore(parent.slide.toward(wall), movesMade, stock);
    }

    private Subtree exploreOtherAxis(Ply parent, Wall wall, int movesMade, boolean vertical) {
        long stock = parent.bound.stockAcross(wall);
        if (prunedByBound(stock, movesMade, vertical)) {
            return Subtree.EXHAUSTED;
        }
        parent.crossed.transpose(parent.slide.toward(wall), wall);
        return explore(parent.crossed, movesMade, stock);
    }

    /** Offers the moves made and one more along the lines. Both directions of an axis make the same tiles. */
    private Subtree offer(PackedLines lines, int movesMade) {
        moves[movesMade] = Wall.START.direction(lines.vertical);
        shared.search.offer(path(movesMade + 1));
        return Subtree.FOUND;
    }

    /** Tells whether the next moves on an axis are cut, because they leave this stock, and counts the cut. */
    private boolean prunedByBound(long stock, int movesMade, boolean vertical) {
        if (!prunings.bound() || stock >= shared.target) {
            return false;
        }
        counters.axesCutByBound++;
        if (reporter != null) {
            reporter.bound(path(movesMade), vertical, stock, shared.target, shared.depth - movesMade - 1);
        }
        return true;
    }

    private void reportAllChildren(CutReporter to, StockBound bound, int movesMade, boolean vertical) {
        int movesLeft = shared.depth - movesMade - 2;
        for (Wall wall : WALLS) {
            moves[movesMade] = wall.direction(vertical);
            to.bound(path(movesMade + 1), !vertical, bound.stockAcross(wall), shared.target, movesLeft);
            to.bound(path(movesMade + 1), vertical, bound.stockAlong(wall), shared.target, movesLeft);
        }
    }

    private List<Direction> path(int length) {
        return Arrays.asList(moves).subList(0, length);
    }
}
