package dev.tilemax.hard;

import dev.tilemax.board.Direction;
import dev.tilemax.spi.Search;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Queue;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Visits every reachable board once, nearest first. Unlike deepening, it notices when there are no more. */
final class BreadthFirstSearch {
    private static final int BOARDS_PER_CHECK_IN = 1024;

    /** What a position costs beside its cells, with room to spare: its objects, and its places in set and queue. */
    private static final int POSITION_BYTES = 144;

    private final Search search;
    private final long ceiling;
    private final Set<Position> seen = new HashSet<>();
    private final Queue<Position> queue = new ArrayDeque<>();
    private final Tally tally = new Tally();
    private final Lines lines;
    private final Lines crossed;
    private final Slide slide;
    private long bytesUsed;

    /** The ceiling is a tile that nothing can beat. */
    BreadthFirstSearch(Search search, long ceiling) {
        this.search = search;
        this.ceiling = ceiling;
        int size = search.board().size();
        lines = new Lines(size);
        crossed = new Lines(size);
        slide = new Slide(size);
    }

    /** Searches until it is done or told to stop, and returns true; or until its memory is full, and returns false. */
    boolean run() {
        enqueue(Lines.of(search.board(), false), null);
        enqueue(Lines.of(search.board(), true), null);
        try {
            while (!queue.isEmpty() && search.best() < ceiling && !search.shouldStop()) {
                if (bytesUsed > search.memoryBytes()) {
                    return false;
                }
                expand(queue.remove());
                if (tally.boards >= BOARDS_PER_CHECK_IN) {
                    tally.handTo(search);
                }
            }
            return true;
        } finally {
            tally.handTo(search);
        }
    }

    private void expand(Position position) {
        lines.restore(position.cells, position.vertical);
        slide.play(lines);
        tally.boards += 2;
        for (Wall wall : Wall.values()) {
            Path path = Path.extend(position.path, wall.direction(position.vertical));
            search.reportDepth(path.length);
            Lines moved = slide.toward(wall);
            if (slide.merged() && moved.sumFrom(Long.numberOfTrailingZeros(search.best()) + 1) > 0) {
                search.offer(path.moves());
            }
            if (path.length < search.depth()) {
                enqueue(moved, path);
                crossed.cross(moved, wall);
                enqueue(crossed, path);
            }
        }
    }

    private void enqueue(Lines reached, @Nullable Path path) {
        Position position = new Position(reached.save(), reached.vertical, path);
        if (seen.add(position)) {
            queue.add(position);
            bytesUsed += POSITION_BYTES + position.cells.length;
        } else {
            tally.repeats++;
        }
    }

    /** Lines about to be played, and a shortest way to them. Equal lines have equal futures, on either axis. */
    private static final class Position {
        final byte[] cells;
        final boolean vertical;
        final @Nullable Path path;

        Position(byte[] cells, boolean vertical, @Nullable Path path) {
            this.cells = cells;
            this.vertical = vertical;
            this.path = path;
        }

        @Override
        public boolean equals(@Nullable Object other) {
            return other instanceof Position position && Arrays.equals(cells, position.cells);
        }

        @Override
        public int hashCode() {
            return Arrays.hashCode(cells);
        }
    }

    /** A sequence of moves that shares its beginning with others. */
    private record Path(@Nullable Path before, Direction last, int length) {
        static Path extend(@Nullable Path before, Direction move) {
            return new Path(before, move, before == null ? 1 : before.length + 1);
        }

        List<Direction> moves() {
            List<Direction> moves = new ArrayList<>();
            for (Path step = this; step != null; step = step.before) {
                moves.add(step.last);
            }
            Collections.reverse(moves);
            return moves;
        }
    }
}
