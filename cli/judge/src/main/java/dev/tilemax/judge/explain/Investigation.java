package dev.tilemax.judge.explain;

import dev.tilemax.board.Board;
import dev.tilemax.host.failure.Interrupted;
import dev.tilemax.judge.explain.Finding.Shrinking;
import dev.tilemax.judge.explain.diagnosis.Diagnoser;
import dev.tilemax.judge.explain.diagnosis.Diagnosis;
import dev.tilemax.judge.problem.Case;
import dev.tilemax.judge.problem.Cases;
import dev.tilemax.judge.verdict.Contestant;
import dev.tilemax.judge.verdict.Deadline;
import dev.tilemax.judge.verdict.Shrinker;
import dev.tilemax.judge.verdict.Trial;
import dev.tilemax.judge.verdict.TrialHistory;
import dev.tilemax.judge.verdict.TrialRunner;
import dev.tilemax.judge.verdict.Verdict;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;

/** All that follows a failed case: shrinking, and then the diagnosis. */
final class Investigation {
    /** How often the counterexample is run again, to unmask a program whose answers vary. */
    private static final int REPEATS = 2;

    /** A board above this size takes more runs to shrink than it takes to find a small one that fails. */
    private static final int LARGEST_TO_SHRINK_AT_ONCE = 6;

    private static final int SMALL_BOARDS_TRIED = 30;

    /** One output for boards with so many different answers is no coincidence. */
    private static final int DIFFERENT_RIGHT_ANSWERS = 3;

    private final TrialRunner runner;
    private final List<Trial> cases;
    private final Runnable onTrial;
    private final Duration budget;
    private final String source;
    private final Trial failure;
    private final TrialHistory history;
    private final Shrinker shrinker;
    private final Diagnoser diagnoser;

    /**
     * @param cases the trials so far, of which the last has failed
     * @param onTrial runs after each further trial
     * @param source the program's text, which tells some mistakes apart that give the same answers; empty if unknown
     * @param budget is given once to shrinking, and once to the diagnosis
     */
    Investigation(TrialRunner runner, List<Trial> cases, Runnable onTrial, String source, Duration budget) {
        this.runner = runner;
        this.cases = cases;
        this.onTrial = onTrial;
        this.budget = budget;
        this.source = source;
        this.failure = cases.get(cases.size() - 1);
        this.history = new TrialHistory(runner, cases, onTrial);
        this.shrinker = new Shrinker(failure.board());
        this.diagnoser = new Diagnoser(
                history, runner.problem(), source, runner.contestant().exact());
    }

    /**
     * Ctrl-C is not rethrown: it ends the work with the simplest board so far.
     *
     * @param onShrunk is given the counterexample before the diagnosis starts, if there is to be one
     */
    Finding run(Consumer<Finding> onShrunk) {
        Contestant contestant = runner.contestant();
        if (failure.verdict() != Verdict.WA && !(failure.verdict() == Verdict.RE && contestant.survivesCrashes())) {
            return Finding.unexplained(failure, Shrinking.NONE);
        }
        try {
            Shrinking shrinking = shrink();
            Optional<Trial> otherwise = history.repeat(simplest(), shrinking == Shrinking.COMPLETE ? REPEATS : 1);
            Contestant fresh = contestant.inFreshProcesses();
            if (otherwise.isPresent() && !fresh.equals(contestant)) { // the warm helpers may have misled it
                return new Investigation(runner.with(fresh), cases, onTrial, source, budget).run(onShrunk);
            }
            Finding doubtful = Finding.unexplained(simplest(), Shrinking.NONE);
            if (history.brokenOff()) {
                return doubtful.withClue("brokenOff");
            } else if (otherwise.isPresent()) {
                Trial again = otherwise.get();
                return again.answer().isPresent()
                        ? doubtful.withClue("otherAnswer", again.answer().get())
                        : doubtful.withClue("otherVerdict", again.verdict().name());
            }
            Finding shrunk = Finding.unexplained(simplest(), shrinking);
            onShrunk.accept(shrunk);
            return failure.verdict() == Verdict.WA ? diagnose(shrunk) : shrunk;
        } catch (Interrupted e) {
            return Finding.unexplained(simplest(), Shrinking.INTERRUPTED);
        }
    }

    /** Returns the cases and the boards that have been asked since. */
    List<Trial> trials() {
        return history.trials();
    }

    private Shrinking shrink() {
        Deadline deadline = new Deadline(budget);
        Shrinker.FailureTest sameVerdict = boards -> failing(boards, deadline);
        if (failure.board().size() > LARGEST_TO_SHRINK_AT_ONCE) {
            List<Board> small = Cases.suite(runner.problem()).stream()
                    .map(Case::board)
                    .limit(SMALL_BOARDS_TRIED)
                    .toList();
            history.askUntil(deadline.limit(small.iterator()), trial -> failsAlike(trial) || trial.timedOut());
            shrinker.tryInstead(small, this::knownToFail);
        }
        if (hasWrongNumber(simplest())) {
            // If the guess is right, the shrinking that follows only has to check that each tile is needed.
            List<Board> likely = diagnoser.likelyCounterexamples(simplest(), new Deadline(budget.dividedBy(2)));
            shrinker.tryInstead(likely, sameVerdict);
        }
        shrinker.shrink(sameVerdict);
        return deadline.missed() ? Shrinking.OUT_OF_TIME : Shrinking.COMPLETE;
    }

    private Finding diagnose(Finding shrunk) {
        Trial trial = shrunk.counterexample();
        if (trial.answer().isEmpty()) {
            return shrunk.withClue(trial.output().isEmpty() ? "noOutput" : "notANumber");
        } else if (!hasWrongNumber(trial)) {
            return shrunk; // A solver found the tile, but not in the fewest moves.
        }
        Deadline deadline = new Deadline(budget);
        Diagnosis diagnosis = diagnoser.diagnose(trial, deadline);
        if (alwaysAnswersAlike()) { // some pairs of mistakes explain that, but so does not reading the input
            return shrunk.withClue("alwaysAlike", trial.output());
        } else if (!diagnosis.mistakes().isEmpty()) {
            return new Finding(trial, shrunk.shrinking(), diagnosis, Optional.empty());
        } else if (history.brokenOff()) {
            return shrunk.withClue("brokenOff");
        } else if (!runner.contestant().exact()) {
            return shrunk.withClue("inexact");
        }
        return deadline.missed() ? shrunk.withClue("outOfTime") : shrunk;
    }

    private boolean alwaysAnswersAlike() {
        long rightAnswers = trials().stream()
                .map(trial -> trial.expected().best())
                .distinct()
                .count();
        return trials().stream().map(Trial::output).distinct().count() == 1 && rightAnswers >= DIFFERENT_RIGHT_ANSWERS;
    }

    /** Returns a board with the verdict of the failure, without a run if one is known. */
    private Optional<Board> failing(List<Board> boards, Deadline deadline) {
        return knownToFail(boards)
                .or(() -> history.askUntil(deadline.limit(boards.iterator()), this::failsAlike)
                        .map(Trial::board));
    }

    private Optional<Board> knownToFail(List<Board> boards) {
        return boards.stream()
                .filter(board -> history.trialOf(board).filter(this::failsAlike).isPresent())
                .findFirst();
    }

    private boolean failsAlike(Trial trial) {
        return trial.verdict() == failure.verdict();
    }

    private Trial simplest() {
        return history.trialOf(shrinker.simplest()).orElse(failure);
    }

    private static boolean hasWrongNumber(Trial trial) {
        return trial.answer().isPresent() && !trial.answered(trial.expected().best());
    }
}
