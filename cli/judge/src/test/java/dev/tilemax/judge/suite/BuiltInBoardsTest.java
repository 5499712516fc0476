package dev.tilemax.judge.suite;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tilemax.board.Board;
import dev.tilemax.judge.problem.Cases;
import dev.tilemax.judge.problem.Problem;
import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.FieldSource;

/** Holds the shipped boards to their promises. If a new mistake fails here, run {@link SuiteGenerator}. */
class BuiltInBoardsTest {

    @ParameterizedTest
    @FieldSource("dev.tilemax.judge.problem.Problem#BOTH")
    void areFewLegalAndDistinct(Problem problem) {
        assertThat(Cases.builtIn(problem))
                .hasSizeBetween(1, 100)
                .allMatch(Problem::allows)
                .doesNotHaveDuplicates();
    }

    @ParameterizedTest
    @FieldSource("dev.tilemax.judge.problem.Problem#BOTH")
    void convictEveryVariantOfEveryMistakeInEveryDirection(Problem problem) {
        List<Mutant> mutants = SuiteGoal.ofNamedMistakes(problem).stream()
                .map(SuiteGoal::mutant)
                .toList();
        List<Board> suite = Cases.builtIn(problem);

        assertThat(SuiteScore.survivors(mutants, suite, problem)).isEmpty();
    }
}
