package dev.tilemax.judge.explain.trace;

import com.google.common.collect.ListMultimap;
import com.google.common.collect.Multimaps;
import dev.tilemax.board.Board;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/**
 * Where a board lies among the numbers of a trace line, which may print a padded or oversized array.
 *
 * @param offset the place of the top left cell, where that of the line's counter is 0
 * @param rowStep how far apart two rows begin
 */
record CellLayout(int size, int offset, int rowStep) {
    private static final int SAMPLED_LINES = 200;

    /**
     * Finds the layout in which the first line shows the start, or what one move makes of it. Empty cells look like
     * padding, so several may fit. The right one is that which keeps the tiles in view as they move.
     *
     * @param lines all have as many numbers
     */
    static Optional<CellLayout> find(List<long[]> lines, RawBoard start) {
        List<CellLayout> layouts = possible(start.size(), lines.get(0).length - 1);
        ListMultimap<RawBoard, CellLayout> showing = Multimaps.index(layouts, layout -> layout.read(lines.get(0)));
        // Of equals, max keeps the first: the likeliest board in the plainest layout.
        return start.images().stream()
                .flatMap(RawBoard::withinOneMove)
                .flatMap(board -> showing.get(board).stream())
                .distinct()
                .max(Comparator.comparingLong(layout -> layout.tilesInView(lines, start.sum())));
    }

    RawBoard read(long[] line) {
        return RawBoard.of(size, (row, column) -> line[offset + row * rowStep + column]);
    }

    private static List<CellLayout> possible(int size, int cells) {
        List<CellLayout> layouts = new ArrayList<>();
        for (int rowStep = size; rowStep <= size + Math.min(cells, 2 * Board.MAX_SIZE); rowStep++) {
            // A border before the board is at most two cells wide.
            int mostSkipped = Math.min(cells - 1 - (size - 1) * (rowStep + 1), 2 * (rowStep + 1));
            for (int skipped = 0; skipped <= mostSkipped; skipped++) {
                layouts.add(new CellLayout(size, 1 + skipped, rowStep));
            }
        }
        layouts.sort(Comparator.comparing(layout -> !layout.isSquareArray(cells)));
        return layouts;
    }

    private boolean isSquareArray(int cells) {
        return rowStep * rowStep == cells && (offset - 1) % (rowStep + 1) == 0;
    }

    private long tilesInView(List<long[]> lines, long sum) {
        return IntStream.iterate(0, at -> at < lines.size(), at -> at + 1 + lines.size() / SAMPLED_LINES)
                .mapToLong(at -> Math.min(sum, read(lines.get(at)).sum()))
                .sum();
    }
}
