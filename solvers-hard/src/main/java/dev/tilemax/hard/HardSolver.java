package dev.tilemax.hard;

import dev.tilemax.spi.Search;
import dev.tilemax.spi.Solver;

/**
 * The tuned search.
 *
 * <p>A move at most doubles the largest tile. So for one depth after another it asks a single {@link Question}: can twice
 * the best so far be made in this many moves? The first yes is a shortest sequence, there is a usable answer at any
 * moment, and the fixed target is what makes the {@link Bound} sharp.
 */
public final class HardSolver implements Solver {
    /**
     * A board that gets this deep in reasonable time has few positions. Deepening would go through them once per depth and
     * never learn that there are no more, so from here a breadth-first search has its try.
     */
    private static final int DEEPEN_FIRST = 20;

    @Override
    public String name() {
        return "hard";
    }

    @Override
    public int defaultDepth() {
        return 10;
    }

    @Override
    public String description() {
        return "The tuned search: two strong prunings on a packed board, on all cores";
    }

    @Override
    public boolean concurrent() {
        return true;
    }

    @Override
    public boolean supportsUnlimitedDepth() {
        return true;
    }

    @Override
    public void solve(Search search) {
        new Tally().handTo(search); // names the statistics, even if there turns out to be nothing to count
        // Merging keeps the sum of the tiles, so no tile can exceed it.
        long ceiling = Long.highestOneBit(Lines.of(search.board(), false).sumFrom(1));

        if (deepen(search, ceiling, 1, DEEPEN_FIRST) || new BreadthFirstSearch(search, ceiling).run()) {
            return;
        }
        if (search.depth() == Search.UNLIMITED) {
            search.stopAtMemoryLimit();
        } else { // too many positions to hold, but deepening needs no memory
            deepen(search, ceiling, Math.max(DEEPEN_FIRST, search.bestLength()) + 1, Search.MAX_DEPTH);
        }
    }

    /** Asks the questions for a range of depths, all smaller ones being settled. Tells whether the search is over. */
    private static boolean deepen(Search search, long ceiling, int firstDepth, int lastDepth) {
        Repeats repeats = new Repeats(search.memoryBytes());
        long boardsSoFar = 0;
        for (int depth = firstDepth; ; depth++) {
            if (depth > search.depth() || search.best() == ceiling || search.shouldStop()) {
                return true;
            }
            if (depth > lastDepth) {
                return false;
            }
            if (search.depth() == Search.UNLIMITED && repeats.isFull()) { // then all the positions will never fit
                search.stopAtMemoryLimit();
                return true;
            }
            search.reportDepth(depth);
            Question question = new Question(search, repeats, 2 * search.best(), depth, boardsSoFar);
            question.answer();
            boardsSoFar = question.boardsSoFar();
        }
    }
}
