package dev.tilemax.judge.problem;

import dev.tilemax.board.Board;
import java.util.List;
import java.util.function.LongUnaryOperator;
import java.util.stream.LongStream;
import java.util.stream.Stream;

/** Makes boards, and squares of any numbers, from rules for their cells. */
public final class Boards {
    /** Gives the number in each cell. */
    @FunctionalInterface
    public interface CellRule {
        long at(int row, int column);
    }

    /** The ways to mirror or turn a square, as sums: 1 reverses the columns, 2 the rows, and 4 exchanges the two. */
    private static final List<Integer> SYMMETRIES = List.of(0, 1, 2, 4, 3, 5, 6, 7);

    private Boards() {}

    public static long[][] square(int size, CellRule cells) {
        long[][] rows = new long[size][size];
        for (int at = 0; at < size * size; at++) {
            rows[at / size][at % size] = cells.at(at / size, at % size);
        }
        return rows;
    }

    public static Board of(int size, CellRule cells) {
        return Board.of(square(size, cells));
    }

    /** Returns a board of equal tiles, on which even a faulty move changes something. */
    public static Board filled(int size, long tile) {
        return of(size, (row, column) -> tile);
    }

    public static Board withEachTile(Board board, LongUnaryOperator change) {
        return of(board.size(), (row, column) -> change.applyAsLong(board.tile(row, column)));
    }

    public static LongStream tiles(Board board) {
        return Stream.of(board.toRows()).flatMapToLong(LongStream::of).filter(tile -> tile != 0);
    }

    /** Returns a board, and then its seven mirrored and turned images. None of them changes the right answer. */
    public static List<Board> imagesOf(Board board) {
        return imagesOf(board.toRows()).map(Board::of).toList();
    }

    public static Stream<long[][]> imagesOf(long[][] rows) {
        return SYMMETRIES.stream()
                .map(ways -> square(rows.length, (row, column) -> {
                    int across = (ways & 1) == 0 ? column : rows.length - 1 - column;
                    int down = (ways & 2) == 0 ? row : rows.length - 1 - row;
                    return (ways & 4) == 0 ? rows[down][across] : rows[across][down];
                }));
    }
}
