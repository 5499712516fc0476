package dev.tilemax.hard;

import dev.tilemax.spi.Search;
import java.util.Collections;
import java.util.List;

/**
 * Breadth-first search that keeps, after each move, only the nodes with the most points. As in the game, a merge
 * scores the tile that it makes. That finds large tiles at depths where exact search never ends.
 *
 * <p>Apart from its width it cuts only what the {@link Prunings} cut. So a beam that never had to drop a node is exact,
 * and ends when no new node is left. That is how a small or jammed board is proven at any depth.
 */
final class BeamSearch {
    /** An inexact beam gives up after this many moves without more points, since tiles can slide about for very long. */
    private static final int PATIENCE = 32;

    private BeamSearch() {}

    /**
     * Returns the greatest width at which a beam and four successors of each member take half of the memory. A quarter
     * is for the transposition table, and a quarter for the moves that lead to the beam.
     */
    static int widestWithin(Search search, long memoryBytes) {
        int nodeBytes =
                BeamNode.OVERHEAD_BYTES + PackedLines.of(search.board(), false).length();
        return (int) Math.min(memoryBytes / 2 / 5 / nodeBytes, 1 << 26);
    }

    /** Offers every improvement that it finds. Returns true if the beam was exact, so that no further one exists. */
    static boolean provesUnreachable(Search search, Goal goal, int width, long memoryBytes) {
        CutReporter.startPass(search, "beam of " + width, goal.target(search), goal.moves(search));
        Repeats repeats = new Repeats(memoryBytes / 4);
        List<BeamNode> beam = List.of();
        boolean exact = true;
        long mostPoints = 0;
        int lastGain = 0;
        for (int moves = 1; goal.isOpen(search) && moves <= goal.moves(search); moves++) {
            search.reportDepth(moves);
            beam = new BeamStep(search, goal, repeats, beam, moves).successors();
            if (beam == null) {
                return false;
            }
            if (beam.isEmpty()) {
                break;
            }
            exact &= beam.size() <= width && !repeats.isFull(); // a table that forgets could go round for ever
            Collections.sort(beam);
            beam.subList(Math.min(width, beam.size()), beam.size()).clear();
            if (beam.get(0).points() > mostPoints) {
                mostPoints = beam.get(0).points();
                lastGain = moves;
            } else if (!exact && moves - lastGain > PATIENCE) {
                break;
            }
        }
        return exact;
    }
}
