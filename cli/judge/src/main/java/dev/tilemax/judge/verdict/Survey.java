package dev.tilemax.judge.verdict;

import com.google.common.base.Stopwatch;
import com.google.common.collect.Comparators;
import com.google.common.collect.ImmutableList;
import dev.tilemax.judge.problem.Case;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;

/**
 * How many cases a solution passes if the judge goes on after its first failure.
 *
 * <p>The remaining cases run smallest first. Two rules keep a program that hangs from costing its whole time limit on
 * each. Once it has passed a limit, a case gets only ten times as long as its slowest finished run, though at least a
 * second. And once it has passed a limit on four boards that are larger than any that it finished, the rest are not
 * run, and count as failed. So a program that is slow only on large boards keeps the credit for the others.
 *
 * @param run how many cases were run
 * @param largestSize that of the largest board among them
 */
public record Survey(long passed, long run, int largestSize) {
    private static final int TIMES_THE_SLOWEST = 10;
    private static final Duration LEAST_PATIENCE = Duration.ofSeconds(1);
    private static final int STOPS_BEFORE_GIVING_UP = 4;

    /** Runs the cases that were left when the verdict was settled. */
    public static Survey of(TrialRunner runner, CaseRunner cases, Duration timeLimit) {
        List<Trial> trials = new ArrayList<>(cases.trials());
        CasesRun sum = cases.soFar();
        Duration slowest = trials.stream()
                .filter(trial -> !wasStopped(trial))
                .map(Trial::time)
                .reduce(Duration.ZERO, Comparators::max);
        Comparator<Case> smallestFirst =
                Comparator.comparingInt(next -> next.board().size());
        for (Case next : ImmutableList.sortedCopyOf(smallestFirst, cases.remaining())) {
            if (isHopeless(runner.contestant(), trials)) {
                break;
            }
            Duration patience = Comparators.max(LEAST_PATIENCE, slowest.multipliedBy(TIMES_THE_SLOWEST));
            boolean hurried = trials.stream().anyMatch(Survey::wasStopped);
            Stopwatch watch = Stopwatch.createStarted(); // a warm helper's trial has no time of its own
            Trial trial = runner.onItsOwn(next.board(), hurried ? Comparators.min(timeLimit, patience) : timeLimit);
            slowest = wasStopped(trial) ? slowest : Comparators.max(slowest, watch.elapsed());
            trials.add(trial);
            sum = sum.plus(next.label(), trial);
        }
        return new Survey(sum.passed(), sum.count(), sum.largestSize());
    }

    /** Returns the share of the planned cases, rounded down. A program that fails only a random board has 99. */
    public int percentOf(int planned) {
        return passed == run && run >= planned ? 100 : (int) Math.min(99, 100 * passed / Math.max(1, planned));
    }

    private static boolean isHopeless(Contestant contestant, List<Trial> trials) {
        if (!contestant.survivesCrashes()) {
            return trials.stream().anyMatch(trial -> trial.answer().isEmpty());
        }
        int largestFinished = trials.stream()
                .filter(trial -> !wasStopped(trial))
                .mapToInt(trial -> trial.board().size())
                .max()
                .orElse(0);
        Stream<Trial> larger = trials.stream().filter(trial -> trial.board().size() > largestFinished);
        return larger.count() >= STOPS_BEFORE_GIVING_UP;
    }

    private static boolean wasStopped(Trial trial) {
        return trial.timedOut() || trial.verdict() == Verdict.MLE;
    }
}
