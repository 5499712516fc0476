package dev.tilemax.judge.explain;

import dev.tilemax.board.Board;
import dev.tilemax.judge.BuiltIn;
import dev.tilemax.judge.problem.Case;
import dev.tilemax.judge.problem.Cases;
import dev.tilemax.judge.problem.Problem;
import dev.tilemax.judge.verdict.Contestant;
import dev.tilemax.judge.verdict.Trial;
import dev.tilemax.judge.verdict.TrialRunner;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Runs a contestant up to its first failure, as the judge does. */
public final class Investigations {
    static final Duration AMPLE = Duration.ofMinutes(1);

    private Investigations() {}

    /** Returns nothing if it passes the suite. */
    public static Optional<Investigation> afterSuite(Contestant contestant, Problem problem)
            throws InterruptedException {
        return after(suite(problem), contestant, "", problem, AMPLE);
    }

    static List<Board> suite(Problem problem) {
        return Cases.suite(problem).stream().map(Case::board).toList();
    }

    static Optional<Investigation> after(
            List<Board> boards, Contestant contestant, String source, Problem problem, Duration budget)
            throws InterruptedException {
        TrialRunner runner = new TrialRunner(contestant, BuiltIn.ORACLE, problem, AMPLE);
        List<Trial> trials = new ArrayList<>();
        return runner.findFirst(boards.iterator(), Trial::failed, trials::add)
                .map(failure -> new Investigation(runner, trials, () -> {}, source, budget));
    }
}
