package dev.tilemax.judge.explain.diagnosis;

import dev.tilemax.board.Board;
import dev.tilemax.judge.explain.mistake.Mistake.Context;
import dev.tilemax.judge.explain.model.Model;
import dev.tilemax.judge.explain.model.Predictor;
import dev.tilemax.judge.problem.Boards;
import dev.tilemax.judge.problem.Problem;
import dev.tilemax.judge.verdict.Deadline;
import dev.tilemax.judge.verdict.Trial;
import dev.tilemax.judge.verdict.TrialHistory;
import java.util.List;
import java.util.Optional;

/** Names a program's mistakes from its answers. It tries the simplest explanations first. */
public final class Diagnoser {
    /** Deeper, there is no time to try every pair of mistakes. */
    private static final int MOST_MOVES_FOR_PAIRS = 12;

    private final TrialHistory history;
    private final Problem problem;
    private final Context context;
    private final Hypotheses hypotheses;
    private List<List<Hypothesis>> withOneMistake;

    public Diagnoser(TrialHistory history, Problem problem, String source, boolean exact) {
        this.history = history;
        this.problem = problem;
        this.context = new Context(problem.depth(), source, exact);
        this.hypotheses = new Hypotheses(context);
        this.withOneMistake = hypotheses.withOneMistake();
    }

    /** Guesses at one mistake, and returns simple boards that a program with it would fail, the simplest first. */
    public List<Board> likelyCounterexamples(Trial failing, Deadline deadline) {
        if (tooSlowForModels(failing.board())) {
            return List.of();
        }
        withOneMistake = elimination(deadline).narrowed(withOneMistake);
        if (withOneMistake.isEmpty() || deadline.missed()) {
            return List.of();
        }
        Model guess = withOneMistake.get(0).get(0).model();
        boolean tooHigh = failing.answer().orElseThrow() > failing.expected().best();
        return new ModelShrinking(guess, tooHigh, context.depth(), deadline)
                .simplerThan(failing.board(), new BoardSupply(problem));
    }

    /** Takes a trial of the history with a wrong number. */
    public Diagnosis diagnose(Trial counterexample, Deadline deadline) {
        if (tooSlowForModels(counterexample.board())) {
            return Diagnosis.NONE;
        }
        Elimination elimination = elimination(deadline);
        Optional<Diagnosis> found = elimination.diagnose(withOneMistake, counterexample);
        if (found.isEmpty() && context.exact() && context.depth() <= MOST_MOVES_FOR_PAIRS) {
            // Mirror images cost the program little, and tell the most about directions.
            history.askUntil(
                    deadline.limit(Boards.imagesOf(counterexample.board()).iterator()), Trial::timedOut);
            found = elimination.diagnose(hypotheses.withTwoMistakes(), counterexample);
        }
        return found.orElse(Diagnosis.NONE);
    }

    private boolean tooSlowForModels(Board board) {
        return new Predictor(board, context.depth()).answer(Model.RIGHT).isEmpty();
    }

    private Elimination elimination(Deadline deadline) {
        Questions questions = new Questions(history, context.depth(), new BoardSupply(problem), deadline);
        return new Elimination(hypotheses, questions);
    }
}
