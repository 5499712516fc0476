package dev.tilemax.hard;

import dev.tilemax.board.Direction;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A node of a beam: lines about to be played, the moves that led to them, and the points after playing them. */
@SuppressWarnings("ArrayRecordComponent") // never tested for equality, and never changed
record BeamNode(byte[] cells, boolean vertical, @Nullable MoveChain path, long points) implements Comparable<BeamNode> {
    /** What a node costs beside its cells, with room to spare: its objects, and its places in lists. */
    static final int OVERHEAD_BYTES = 96;

    /** A sequence of moves as a linked list, so that sequences share their common beginning. Null is the empty one. */
    record MoveChain(@Nullable MoveChain before, Direction last) {
        static List<Direction> toList(@Nullable MoveChain chain) {
            List<Direction> moves = new ArrayList<>();
            for (MoveChain step = chain; step != null; step = step.before) {
                moves.add(0, step.last);
            }
            return moves;
        }
    }

    /** The most points come first. */
    @Override
    public int compareTo(BeamNode other) {
        return Long.compare(other.points, points);
    }
}
