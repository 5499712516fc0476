package dev.tilemax.judge.problem;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.google.common.collect.Streams;
import dev.tilemax.board.Board;
import dev.tilemax.board.Family;
import dev.tilemax.host.failure.Interrupted;
import dev.tilemax.spi.Result;
import dev.tilemax.spi.Search;
import dev.tilemax.tools.InstalledSolvers;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class ProblemTest {
    private static final Problem ENDLESS = Problem.HARD.withDepth(Search.UNLIMITED);

    private final Oracle oracle = new Oracle(InstalledSolvers.named("hard"));

    @Test
    void isNamedByWordOrNumber() {
        assertThat(Problem.named("EASY")).contains(Problem.EASY);
        assertThat(Problem.named("12100")).contains(Problem.EASY);
        assertThat(Problem.named("12094")).contains(Problem.HARD);
        assertThat(Problem.named("2048")).isEmpty();
    }

    @Test
    void showsADepthThatIsNotItsOwn() {
        assertThat(Problem.EASY.withDepth(5)).hasToString("easy");
        assertThat(Problem.EASY.withDepth(10)).hasToString("easy --depth=10");
        assertThat(ENDLESS).hasToString("hard --depth=all");
    }

    @Test
    void hasCasesThatCanBeProvenWithoutALimitOnMoves() {
        assertThat(Stream.concat(
                        Cases.suite(ENDLESS).stream(),
                        Streams.stream(Cases.random(ENDLESS, 1)).limit(20)))
                .hasSizeGreaterThan(30)
                .allMatch(found -> oracle.solve(found.board(), ENDLESS).proven());
    }

    @Test
    void theOracleRemembersAnAnswerForEachDepth() {
        Board board = Board.of(new long[] {2, 2}, new long[] {2, 2});

        Result first = oracle.solve(board, Problem.EASY);

        assertThat(first.best()).isEqualTo(8);
        assertThat(oracle.solve(board, Problem.EASY.withDepth(1)).best()).isEqualTo(4);
        assertThat(oracle.solve(Board.of(board.toRows()), Problem.EASY)).isSameAs(first);
    }

    @Test
    void theOracleForgetsOldAnswers() {
        Problem still = Problem.EASY.withDepth(0);
        Random random = new Random(1);
        Board board = Family.FULL.draw(Board.MAX_SIZE, random);
        Result first = oracle.solve(board, still);

        for (int i = 0; i < 700; i++) {
            oracle.solve(Family.FULL.draw(Board.MAX_SIZE, random), still);
        }

        assertThat(oracle.solve(board, still)).isNotSameAs(first);
    }

    @Test
    void anInterruptEndsADeepSearch() {
        Board board = Family.UNIFORM.draw(Problem.MAX_SIZE, new Random(1));
        Thread.currentThread().interrupt();

        assertThatThrownBy(() -> oracle.solve(board, Problem.HARD.withDepth(30)))
                .isInstanceOf(Interrupted.class);
    }
}
