package dev.tilemax.judge.verdict;

import static dev.tilemax.judge.problem.Boards.tiles;

import com.google.common.collect.Lists;
import dev.tilemax.board.Board;
import dev.tilemax.judge.problem.Boards;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.function.Function;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;

/** The ways to make a board a little simpler. Each gives only boards that come earlier in {@link Shrinker#SIMPLEST_FIRST}. */
final class Reductions {
    /** The boldest come first, because each success makes all later tries cheaper. */
    static final List<Function<Board, List<Board>>> ALL = List.of(
            Reductions::withoutRowAndColumn,
            board -> withoutTiles(board, 128),
            board -> withoutTiles(board, 32),
            board -> withoutTiles(board, 8),
            board -> withoutTiles(board, 3),
            board -> withoutTiles(board, 1),
            Reductions::scaledDown,
            Reductions::withLargeTilesHalved,
            Reductions::withOneTileLowered);

    /** The few that show whether a board is worth shrinking at all. */
    static final List<Function<Board, List<Board>>> QUICK =
            List.of(Reductions::withoutEmptyRowAndColumn, Reductions::scaledDown, board -> withoutTiles(board, 1));

    /** Up to this size, every row is tried with every column. */
    private static final int LARGEST_FOR_ALL_CROSSINGS = 4;

    private Reductions() {}

    private static List<Board> withoutRowAndColumn(Board board) {
        int size = board.size();
        List<Board> boards = new ArrayList<>();
        for (int row : linesWorthRemoving(board, cell -> cell / size)) {
            for (int column : linesWorthRemoving(board, cell -> cell % size)) {
                boards.add(Boards.of(
                        size - 1,
                        (down, across) ->
                                board.tile(down < row ? down : down + 1, across < column ? across : across + 1)));
            }
        }
        return boards;
    }

    private static List<Board> withoutEmptyRowAndColumn(Board board) {
        return withoutRowAndColumn(board).stream()
                .filter(smaller -> tiles(smaller).count() == tiles(board).count())
                .limit(1)
                .toList();
    }

    /** Returns the emptiest lines first. Of a large board it returns only two of those, and the edges. */
    private static List<Integer> linesWorthRemoving(Board board, IntUnaryOperator lineOfCell) {
        int size = board.size();
        int[] tilesIn = new int[size];
        occupied(board).forEach(cell -> tilesIn[lineOfCell.applyAsInt(cell)]++);
        List<Integer> lines = IntStream.range(0, size)
                .boxed()
                .sorted(Comparator.comparingInt(line -> tilesIn[line]))
                .toList();
        return lines.stream()
                .filter(line -> size > 1)
                .filter(line ->
                        size <= LARGEST_FOR_ALL_CROSSINGS || lines.indexOf(line) < 2 || line == 0 || line == size - 1)
                .toList();
    }

    private static List<Board> withoutTiles(Board board, int count) {
        return Lists.partition(occupied(board), count).stream()
                .map(cells -> withCellsSet(board, cells, 0))
                .toList();
    }

    /** Divides all tiles alike, so that the smallest becomes 2. That is the same game. */
    private static List<Board> scaledDown(Board board) {
        long divisor = tiles(board).min().orElse(2) / 2;
        return divisor == 1 ? List.of() : List.of(Boards.withEachTile(board, tile -> tile / divisor));
    }

    /** Halves all tiles from some value up, so that those that could merge with each other still can. */
    private static List<Board> withLargeTilesHalved(Board board) {
        return tiles(board)
                .filter(tile -> tile > 2)
                .distinct()
                .sorted()
                .mapToObj(least -> Boards.withEachTile(board, tile -> tile >= least ? tile / 2 : tile))
                .toList();
    }

    private static List<Board> withOneTileLowered(Board board) {
        return occupied(board).stream()
                .map(cell -> withCellsSet(board, List.of(cell), 2))
                .filter(lowered -> !lowered.equals(board))
                .toList();
    }

    private static Board withCellsSet(Board board, List<Integer> cells, long tile) {
        return Boards.of(
                board.size(),
                (row, column) -> cells.contains(row * board.size() + column) ? tile : board.tile(row, column));
    }

    /** Returns the cells that hold a tile, numbered row by row. */
    private static List<Integer> occupied(Board board) {
        int size = board.size();
        return IntStream.range(0, size * size)
                .filter(cell -> board.tile(cell / size, cell % size) != 0)
                .boxed()
                .toList();
    }
}
