package dev.tilemax.board;

import static dev.tilemax.board.Direction.DOWN;
import static dev.tilemax.board.Direction.LEFT;
import static dev.tilemax.board.Direction.RIGHT;
import static dev.tilemax.board.Direction.UP;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class MoveEngineTest {
    private final MoveEngine engine = MoveEngine.standard();

    @ParameterizedTest(name = "{3}")
    @CsvSource({
        "0 0 2 0, 2 0 0 0, 0 0 0 2, a tile slides to the wall",
        "2 0 0 2, 4 0 0 0, 0 0 0 4, equal tiles merge across a gap",
        "2 4 2 0, 2 4 2 0, 0 2 4 2, another tile blocks a merge",
        "2 2 2 0, 4 2 0 0, 0 0 2 4, of three the two nearest the wall merge",
        "2 2 2 2, 4 4 0 0, 0 0 4 4, four make two",
        "2 2 4 8, 4 4 8 0, 0 4 4 8, a merged tile does not merge again",
        "2 2 4 4, 4 8 0 0, 0 0 4 8, a line may merge twice"
    })
    void movesARow(String row, String left, String right, String rule) {
        assertThat(engine.move(withTopRow(row), LEFT)).as(rule).isEqualTo(withTopRow(left));
        assertThat(engine.move(withTopRow(row), RIGHT)).as(rule).isEqualTo(withTopRow(right));
    }

    @Test
    void makesTilesBeyondThirtyOneBits() {
        long[] row = {Board.MAX_START_TILE, Board.MAX_START_TILE};
        assertThat(engine.play(Board.of(row, row), List.of(RIGHT, UP)).tile(0, 1))
                .isEqualTo(1L << 32);
    }

    @Test
    void keepsTheSum() {
        boards().forEach(board -> {
            for (Direction direction : Direction.values()) {
                assertThat(sum(engine.move(board, direction))).isEqualTo(sum(board));
            }
        });
    }

    @Test
    void mirroredBoardsGiveMirroredResults() {
        boards().forEach(board -> {
            assertThat(engine.move(mirrored(board), RIGHT)).isEqualTo(mirrored(engine.move(board, LEFT)));
            assertThat(engine.move(mirrored(board), UP)).isEqualTo(mirrored(engine.move(board, UP)));
        });
    }

    @Test
    void columnsMoveAsRowsDo() {
        boards().forEach(board -> {
            assertThat(engine.move(transposed(board), UP)).isEqualTo(transposed(engine.move(board, LEFT)));
            assertThat(engine.move(transposed(board), DOWN)).isEqualTo(transposed(engine.move(board, RIGHT)));
        });
    }

    private static Stream<Board> boards() {
        Random random = new Random(2048);
        return IntStream.rangeClosed(1, 24)
                .boxed()
                .flatMap(size -> Stream.of(Family.values()).map(family -> family.draw(size, random)));
    }

    private static Board withTopRow(String row) {
        long[][] rows = new long[4][4];
        rows[0] = Arrays.stream(row.split(" ")).mapToLong(Long::parseLong).toArray();
        return Board.of(rows);
    }

    private static long sum(Board board) {
        return Arrays.stream(board.toRows()).flatMapToLong(Arrays::stream).sum();
    }

    private static Board mirrored(Board board) {
        long[][] rows = board.toRows();
        for (int row = 0; row < rows.length; row++) {
            int at = row;
            Arrays.setAll(rows[row], column -> board.tile(at, rows.length - 1 - column));
        }
        return Board.of(rows);
    }

    private static Board transposed(Board board) {
        long[][] rows = board.toRows();
        for (int row = 0; row < rows.length; row++) {
            int at = row;
            Arrays.setAll(rows[row], column -> board.tile(column, at));
        }
        return Board.of(rows);
    }
}
