package dev.tilemax.judge.explain.model;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tilemax.board.Board;
import dev.tilemax.board.Direction;
import dev.tilemax.board.Family;
import dev.tilemax.board.MoveEngine;
import dev.tilemax.judge.explain.mistake.Mistake;
import dev.tilemax.judge.explain.mistake.Mistakes;
import dev.tilemax.judge.explain.model.Traversal.BoundRule;
import dev.tilemax.judge.suite.MistakeModels;
import dev.tilemax.testing.Exhaustive;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Checks the predictor's shortcuts against a search that takes none. */
class ModelTest {
    private static final int DEPTH = 4;
    private static final List<Direction> ORDER = List.of(Direction.DOWN, Direction.LEFT, Direction.UP, Direction.RIGHT);

    static Stream<Board> boards() {
        Random random = new Random(5);
        return Stream.of(Family.LOW, Family.HALF, Family.HIGH, Family.SKEWED)
                .flatMap(family -> IntStream.rangeClosed(1, 4).mapToObj(size -> family.draw(size, random)));
    }

    @ParameterizedTest
    @MethodSource("boards")
    void theRightModelIsRightInEveryStyle(Board board) {
        for (Direction direction : Direction.values()) {
            assertThat(MoveRule.RIGHT.move(Grid.of(board), direction))
                    .isEqualTo(Grid.of(MoveEngine.standard().move(board, direction)));
        }
        for (Model model : inStyles(Model.RIGHT)) {
            assertThat(new Predictor(board, DEPTH).answer(model))
                    .hasValue(Exhaustive.solve(board, DEPTH).best());
        }
    }

    @ParameterizedTest
    @MethodSource("boards")
    void rememberingMovesAndVisitsChangesNoAnswer(Board board) {
        Predictor shared = new Predictor(board, DEPTH);
        for (Mistake mistake : Mistakes.all()) {
            for (Model wrong :
                    MistakeModels.of(mistake, DEPTH).stream().limit(5).toList()) {
                for (Model model : wrong.traversal().extraMoves() > 1 ? List.<Model>of() : inStyles(wrong)) {
                    assertThat(shared.answer(model)).as(mistake.id()).hasValue(new PlainSearch(model).answer(board));
                }
            }
        }
    }

    @Test
    void aLoopThatNeverResetsItsBoardPlaysOnAcrossSequences() {
        Model loop = Model.RIGHT.withKeeping(Keeping.ACROSS_SEQUENCES);
        Board board = Board.of(new long[] {2, 2}, new long[] {2, 2});

        assertThat(new Predictor(board, 0).answer(loop)).hasValue(2);
        assertThat(new Predictor(board, 1).answer(loop)).hasValue(8); // left, right and up are three sequences
    }

    @Test
    void givesUpOnAModelThatIsTooSlow() {
        Board board = Family.LOW.draw(20, new Random(1));

        assertThat(new Predictor(board, 5).answer(Model.RIGHT)).isPresent();
        assertThat(new Predictor(board, 20).answer(Model.RIGHT)).isEmpty();
    }

    private static List<Model> inStyles(Model model) {
        return Stream.of(BoundRule.values())
                .map(bound -> model.withTraversal(search -> search.inStyle(ORDER, bound, false)))
                .flatMap(styled -> Stream.of(styled, styled.withTraversal(Traversal::skippingIdle)))
                .toList();
    }

    private static final class PlainSearch {
        private final Model model;
        private final Traversal.CutRule cut;
        private final int moves;
        private int best;

        PlainSearch(Model model) {
            this.model = model;
            this.cut = model.traversal().cuts().get();
            this.moves = DEPTH + model.traversal().extraMoves();
        }

        long answer(Board board) {
            call(Grid.of(board), Grid.of(board), moves, 0);
            return Grid.tile(best > 0 ? best : model.reading().fallback().applyAsInt(Grid.of(board)));
        }

        private @Nullable Grid call(Grid before, Grid grid, int left, int memory) {
            Traversal search = model.traversal();
            int largest = model.reading().largest().applyAsInt(grid);
            best = Math.max(best, model.reading().recording().of(before, grid, largest, left));
            if (cut.givesUp(grid, left) || left == 0 || search.bound().cuts(largest + left, best)) {
                return null;
            }
            Grid own = model.keeping().onEntry(grid);
            for (Direction way : search.choice()
                    .of(grid, search.order(), each -> model.rule(each).move(grid, each))) {
                Grid moved = model.rule(way).move(own, way);
                int remembered = search.path().remember(memory, way, own, moved);
                if (remembered != Traversal.PathRule.DROP && (!search.skipsIdle() || !moved.equals(own))) {
                    Grid deeper = call(own, moved, left - 1, remembered);
                    own = model.keeping().after(new Keeping.Attempt(own, way, moved, deeper, left == moves));
                }
            }
            return own;
        }
    }
}
