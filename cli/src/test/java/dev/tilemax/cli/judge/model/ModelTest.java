package dev.tilemax.cli.judge.model;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tilemax.board.Board;
import dev.tilemax.board.Direction;
import dev.tilemax.board.Family;
import dev.tilemax.board.MoveEngine;
import dev.tilemax.testing.Exhaustive;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Checks the models' shortcuts against searches that take none. */
class ModelTest {
    private static final int DEPTH = 5;
    private static final List<Direction> ORDER = List.of(Direction.DOWN, Direction.LEFT, Direction.UP, Direction.RIGHT);
    private static final MoveEngine ENGINE = MoveEngine.standard();

    static Stream<Board> boards() {
        Random random = new Random(5);
        return Stream.of(Family.values())
                .flatMap(family -> IntStream.rangeClosed(1, 6).mapToObj(size -> family.draw(size, random)));
    }

    @ParameterizedTest
    @MethodSource("boards")
    void theCorrectModelIsCorrect(Board board) {
        for (Direction direction : Direction.values()) {
            assertThat(Mover.CORRECT.move(Grid.of(board), direction)).isEqualTo(Grid.of(ENGINE.move(board, direction)));
        }
        assertThat(Model.CORRECT.answer(board, DEPTH))
                .isEqualTo(Exhaustive.solve(board, DEPTH).best());
    }

    @ParameterizedTest
    @MethodSource("boards")
    void skippingSecondVisitsChangesNoAnswerOfPerDepthBest(Board board) {
        long[] bestAt = new long[DEPTH + 1];
        cutPerDepth(board, 0, bestAt);

        assertThat(Model.searching(new CuttingSearch(ORDER, false, CuttingSearch.Cut.BELOW_BEST_AT_DEPTH))
                        .answer(board, DEPTH))
                .isEqualTo(Arrays.stream(bestAt).max().orElseThrow());
    }

    @ParameterizedTest
    @MethodSource("boards")
    void rememberingCallsChangesNoAnswerOfSharedBoard(Board board) {
        assertThat(Model.searching(new SharedBoard(ORDER)).answer(board, DEPTH))
                .isEqualTo(playOn(board, 0).maxTile());
    }

    @ParameterizedTest
    @MethodSource("boards")
    void theTextbookBoundIsSoundWithRightMoves(Board board) {
        for (CuttingSearch.Cut cut : List.of(CuttingSearch.Cut.CANNOT_BEAT_BEST, CuttingSearch.Cut.CANNOT_REACH_BEST)) {
            assertThat(Model.searching(new CuttingSearch(ORDER, true, cut)).answer(board, DEPTH))
                    .isEqualTo(Exhaustive.solve(board, DEPTH).best());
        }
    }

    private static void cutPerDepth(Board board, int depth, long[] bestAt) {
        if (depth <= DEPTH && board.maxTile() >= bestAt[depth]) {
            bestAt[depth] = board.maxTile();
            ORDER.forEach(direction -> cutPerDepth(ENGINE.move(board, direction), depth + 1, bestAt));
        }
    }

    private static Board playOn(Board start, int depth) {
        Board board = start;
        for (int i = 0; depth < DEPTH && i < ORDER.size(); i++) {
            board = playOn(ENGINE.move(board, ORDER.get(i)), depth + 1);
        }
        return board;
    }
}
