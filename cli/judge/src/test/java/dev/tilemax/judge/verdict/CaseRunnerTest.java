package dev.tilemax.judge.verdict;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tilemax.board.Board;
import dev.tilemax.judge.BuiltIn;
import dev.tilemax.judge.Pretender;
import dev.tilemax.judge.problem.Case;
import dev.tilemax.judge.problem.Problem;
import dev.tilemax.message.Message;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;

class CaseRunnerTest {
    private static final Duration AMPLE = Duration.ofMinutes(1);
    private static final Case ONLY = new Case(Message.verbatim("only"), Board.of(new long[] {2}));

    @Test
    void randomBoardsThatWereBegunAfterAFailedOneAreNotLeftToRun() {
        Contestant byHeart = new Pretender(4, (board, right) -> board.equals(ONLY.board()) ? right : 0);
        CaseRunner cases = new CaseRunner(
                new TrialRunner(byHeart, BuiltIn.ORACLE, Problem.EASY, AMPLE),
                new Plan(Problem.EASY, List.of(ONLY), 9, AMPLE, Duration.ZERO, false, true),
                Limits.of(Problem.EASY, Optional.empty(), Optional.of(AMPLE), Optional.empty()),
                step -> {});

        assertThat(cases.finish()).map(Trial::verdict).contains(Verdict.WA);
        assertThat(cases.soFar().last().english()).isEqualTo("random board 1 of seed 9");
        assertThat(cases.remaining()).isEmpty();
    }
}
