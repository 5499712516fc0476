package dev.tilemax.hard;

import dev.tilemax.spi.Search;
import dev.tilemax.spi.Solver;
import dev.tilemax.spi.SolverOption;
import java.util.List;

/**
 * The tuned search. It asks again and again whether the best sequence so far can be beaten, until the answer is no:
 * first by a larger tile and then, if a shortest sequence is wanted, by fewer moves. Each such question is a {@link Goal}.
 *
 * <p>A {@link TargetSearch} decides a goal exactly. It costs about 2.5 times more for each move, so past 14 moves ever
 * wider {@link BeamSearch}es go first. They often meet the upper bound; if not, the exact search starts from their best.
 */
public final class HardSolver implements Solver {
    private static final int NARROWEST_BEAM = 16;

    /** Up to this many moves, beams save no more than they cost. */
    private static final int EXACT_ALONE = 14;

    /** The lowest memory limit. Less would be negligible beside the JVM's own needs, and too little for a beam. */
    private static final long LEAST_MEMORY = 1 << 20;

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
    public List<SolverOption<?>> options() {
        return List.of(Prunings.OPTION);
    }

    @Override
    public void solve(Search search) {
        new Counters().flushTo(search); // so that the statistics are listed even if they stay 0
        if (improveToOptimum(search, Goal.LARGER_TILE)) {
            search.ruleOut(search.best() + 1);
            if (!search.anyMoves()) {
                improveToOptimum(search, Goal.FEWER_MOVES);
            }
        }
    }

    /** Improves the best sequence in this way. Returns true once it is optimal, and false if the search is cut short. */
    private static boolean improveToOptimum(Search search, Goal goal) {
        long memoryBytes = Math.max(search.memoryBytes(), LEAST_MEMORY);
        int lastWidth = 0;
        while (goal.isOpen(search)) {
            if (search.shouldStop()) {
                return false;
            }
            int moves = goal.moves(search);
            int width = Math.min(Math.max(NARROWEST_BEAM, 4 * lastWidth), widestBeam(search, moves, memoryBytes));
            if (width > lastWidth) {
                lastWidth = width;
                if (BeamSearch.provesUnreachable(search, goal, width, memoryBytes)) {
                    return true;
                }
            } else if (moves > Search.MAX_DEPTH) { // no depth limit, and no memory for a wider beam
                search.stopAtMemoryLimit();
            } else if (new TargetSearch(search, goal.target(search), moves, memoryBytes).provesUnreachable()) {
                return true;
            }
        }
        return true;
    }

    /** Returns the widest beam to try, or 0. It doubles with each move, and so costs far less than exact search does. */
    private static int widestBeam(Search search, int moves, long memoryBytes) {
        if (moves <= EXACT_ALONE) {
            return 0;
        }
        int worthwhile = 1 << Math.min(moves - 7, 30); // 512 at 16 moves, where exact search builds millions of boards
        return Math.min(worthwhile, BeamSearch.widestWithin(search, memoryBytes));
    }
}
