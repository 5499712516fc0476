package dev.tilemax.judge;

import dev.tilemax.board.Board;
import dev.tilemax.judge.problem.Problem;
import dev.tilemax.judge.suite.Imitation;
import dev.tilemax.judge.verdict.Contestant;
import dev.tilemax.judge.verdict.Trial;
import dev.tilemax.judge.verdict.Verdict;
import dev.tilemax.spi.Result;
import java.time.Duration;
import java.util.Optional;

/** A contestant that needs no process. */
public record Pretender(int lanes, Answers answers) implements Contestant {
    public interface Answers {
        long to(Board board, long right);
    }

    public static Pretender of(Imitation program, Problem problem) {
        return new Pretender(2, (board, right) -> program.answer(board, problem.depth()));
    }

    @Override
    public Trial attempt(Board board, Result expected, Duration limit) {
        long answer = answers.to(board, expected.best());
        Verdict verdict = answer == expected.best() ? Verdict.AC : Verdict.WA;
        return new Trial(board, expected, verdict, Long.toString(answer), Optional.empty(), Duration.ZERO);
    }
}
