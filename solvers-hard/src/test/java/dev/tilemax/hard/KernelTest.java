package dev.tilemax.hard;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tilemax.board.Board;
import dev.tilemax.board.Family;
import dev.tilemax.board.MoveEngine;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** The packed board and the look-ahead against {@link MoveEngine}, at every size. */
class KernelTest {
    private static final MoveEngine ENGINE = MoveEngine.standard();

    static IntStream sizes() {
        return IntStream.rangeClosed(1, Board.MAX_SIZE);
    }

    @ParameterizedTest
    @MethodSource("sizes")
    void movesAsTheEngineDoes(int size) {
        Random random = new Random(size);
        Slide slide = new Slide(size); // reused, so that leftovers of other boards lie past the end
        PackedLines crossed = new PackedLines(size);
        for (Board board : boards(size, random)) {
            for (int move = 0; move < 4; move++) {
                boolean vertical = random.nextBoolean();
                PackedLines lines = PackedLines.of(board, vertical);
                slide.play(lines);
                for (Wall wall : Wall.values()) {
                    Board moved = ENGINE.move(board, wall.direction(vertical));
                    crossed.transpose(slide.toward(wall), wall);
                    assertSame(slide.toward(wall), PackedLines.of(moved, vertical));
                    assertSame(crossed, PackedLines.of(moved, !vertical));
                    assertThat(slide.merged())
                            .isEqualTo(PackedLines.of(moved, vertical).length() < lines.length());
                }
                board = ENGINE.move(board, anyWall(random).direction(vertical));
            }
        }
    }

    @Test
    void readsAWordFromAnyCellOn() {
        PackedLines lines = PackedLines.of(Board.of(new long[][] {{2, 4, 8}, {16, 32, 64}, {1 << 30, 0, 2}}), false);
        assertThat(Words.get(lines.cells, 0)).isEqualTo(0x00_06_05_04_00_03_02_01L);
        assertThat(Words.get(lines.cells, 5)).isEqualTo(0x00_01_1E_00_06_05L);
    }

    @Test
    void scoresTheTilesThatItMakes() {
        Slide slide = new Slide(4);
        slide.play(PackedLines.of(
                Board.of(new long[][] {{2, 2, 2, 2}, {8, 0, 8, 64}, {0, 0, 0, 0}, {2, 4, 2, 4}}), false));
        assertThat(slide.points()).isEqualTo(4 + 4 + 16);
        assertThat(slide.largestMade()).isEqualTo(16);
        assertThat(slide.wallMatters()).isFalse();
    }

    @ParameterizedTest
    @MethodSource("sizes")
    void looksAheadExactly(int size) {
        Random random = new Random(-size);
        Slide slide = new Slide(size);
        StockBound bound = new StockBound(size);
        long target = 1L << 40;
        for (Board board : boards(size, random)) {
            boolean vertical = random.nextBoolean();
            slide.play(PackedLines.of(board, vertical));
            for (int critical : new int[] {0, 1, 2, 3, 9, 31}) {
                int movesLeft = 40 - critical;
                bound.lookAhead(
                        slide,
                        slide.toward(Wall.START).sumFrom(StockBound.criticalExponent(target, movesLeft)),
                        target,
                        movesLeft);
                for (Wall wall : Wall.values()) {
                    Board moved = ENGINE.move(board, wall.direction(vertical));
                    Wall next = anyWall(random);
                    assertThat(bound.stockAlong(wall))
                            .isEqualTo(sumAbove(ENGINE.move(moved, next.direction(vertical)), 1L << critical));
                    assertThat(bound.stockAcross(wall))
                            .isEqualTo(sumAbove(ENGINE.move(moved, next.direction(!vertical)), 1L << critical));
                }
            }
        }
    }

    private static List<Board> boards(int size, Random random) {
        List<Board> boards = new ArrayList<>();
        for (Family family : Family.values()) {
            boards.add(family.draw(size, random));
        }
        for (long tile : new long[] {0, 2, Board.MAX_START_TILE}) { // the longest runs that there can be
            long[][] rows = new long[size][size];
            Arrays.stream(rows).forEach(row -> Arrays.fill(row, tile));
            rows[random.nextInt(size)][random.nextInt(size)] = 0;
            boards.add(Board.of(rows));
        }
        return boards;
    }

    private static Wall anyWall(Random random) {
        return random.nextBoolean() ? Wall.START : Wall.END;
    }

    private static long sumAbove(Board board, long tile) {
        long sum = 0;
        for (long[] row : board.toRows()) {
            for (long each : row) {
                sum += each > tile ? each : 0;
            }
        }
        return sum;
    }

    private static void assertSame(PackedLines actual, PackedLines expected) {
        assertThat(actual.save()).isEqualTo(expected.save());
        assertThat(actual.vertical).isEqualTo(expected.vertical);
        assertThat(Arrays.copyOf(actual.starts, actual.count + 1))
                .isEqualTo(Arrays.copyOf(expected.starts, expected.count + 1));
    }
}
