package dev.tilemax.judge.verdict;

import com.google.common.collect.Comparators;
import com.google.common.collect.Iterators;
import com.google.common.collect.Lists;
import dev.tilemax.board.Board;
import dev.tilemax.judge.problem.Case;
import dev.tilemax.judge.problem.Cases;
import dev.tilemax.message.Message;
import dev.tilemax.message.Messages;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.function.Predicate;

/**
 * Takes one solution through a plan's cases in order, up to the first that fails.
 *
 * <p>A program can be slow just once, as under a virus scanner, so only a run on its own can earn it a TLE. So that
 * this does not double the wait, cases that run side by side are stopped well before the limit, and then run alone.
 */
public final class CaseRunner {
    /** A case that takes more than this part of a time limit is a sign of a slow program. */
    private static final int SUSPICIOUS_PART = 5;

    private static final Duration LONGEST_FIRST_PATIENCE = Duration.ofSeconds(1);

    private static final int LARGEST_TRIED_AHEAD = 4;

    /** Hears how the cases go. */
    public interface Listener {
        /** Says what is being done. Each message replaces the one before. */
        void progress(Message step);

        /** A case is the first to be found over the official time limit, and the cases go on. */
        default void overLimit(Case slow, Trial trial, CasesRun soFar, Limits limits) {}
    }

    private final TrialRunner runner;
    private final Plan plan;
    private final Limits limits;
    private final Listener listener;
    private final List<Trial> trials = new ArrayList<>();

    /** The cases still to be counted, in order. A random board joins them when it is begun. */
    private final List<Case> remaining;

    /** The first of those was stopped early while it ran beside others. */
    private boolean nextWasStopped;

    private boolean triedHardest;
    private CasesRun soFar = CasesRun.NONE;
    private Optional<Trial> failure = Optional.empty();
    private Optional<Trial> overLimit = Optional.empty();

    public CaseRunner(TrialRunner runner, Plan plan, Limits limits, Listener listener) {
        this.runner = runner;
        this.plan = plan;
        this.limits = limits;
        this.listener = listener;
        this.remaining = new ArrayList<>(plan.cases());
    }

    public CasesRun soFar() {
        return soFar;
    }

    /** Returns the trials of the plan's own cases, and that of a random board if it failed. */
    public List<Trial> trials() {
        return List.copyOf(trials);
    }

    /** Returns the trial that ran out of time, or else the first that was over the official limit. */
    public Optional<Trial> slowTrial() {
        return failure.filter(Trial::timedOut).or(() -> overLimit);
    }

    /**
     * Runs the cases until one is over the official limit or fails. Small boards come first, so a slow program would
     * get there late: at the first sign of one, the largest go ahead. It runs none if the user has set a lower limit.
     *
     * @return whether a case was over the limit, and the verdict is still open
     */
    public boolean runUntilOverLimit() {
        Duration official = limits.officialTime().orElse(null);
        if (official == null || official.compareTo(limits.time()) > 0) {
            return false;
        }
        runInTime(official.dividedBy(SUSPICIOUS_PART), Collections.emptyIterator());
        if (failure.isEmpty() && !remaining.isEmpty()) {
            runOnItsOwnWithin(official);
            if (failure.isEmpty()) {
                tryLargestAhead(official, this::tellOverLimit);
            }
        }
        while (failure.isEmpty() && overLimit.isEmpty() && !remaining.isEmpty()) {
            runInTime(patience(official), Collections.emptyIterator());
            if (nextWasStopped) {
                runOnItsOwnWithin(official);
            }
        }
        return overLimit.isPresent() && failure.isEmpty();
    }

    /** Tells whether a program that has failed before the large boards is also over the official limit. */
    public boolean isAlsoTooSlow() {
        limits.officialTime().ifPresent(time -> tryLargestAhead(time, (slow, trial) -> overLimit = Optional.of(trial)));
        return overLimit.isPresent();
    }

    /** Runs the cases that are left and then the random boards, and returns the first failure. */
    public Optional<Trial> finish() {
        runAll(Collections.emptyIterator());
        if (failure.isEmpty()) {
            runAll(new Deadline(plan.randomTime()).limit(Cases.random(plan.problem(), plan.seed())));
            if (runner.contestant().hasCrashed()) {
                runAll(plan.cases().stream().limit(1).iterator());
            }
            remaining.clear(); // of the random boards that were begun after a failed one
        }
        return failure;
    }

    private void runAll(Iterator<Case> further) {
        while (failure.isEmpty() && (!remaining.isEmpty() || further.hasNext())) {
            if (overLimit.isPresent() && !triedHardest) {
                tryHardest();
            } else if (nextWasStopped) {
                count(remaining.get(0), runner.onItsOwn(remaining.get(0).board(), limits.time()));
            } else {
                runInTime(patience(limits.time()), further);
            }
        }
    }

    /** A slow program may take minutes to get to the board on which it runs out of time, so that one goes ahead. */
    private void tryHardest() {
        triedHardest = true;
        if (plan.cases().size() - soFar.count() > 1) {
            Case hardest = largestFirst().get(0);
            Trial trial = runner.onItsOwn(hardest.board(), limits.time());
            if (trial.timedOut()) {
                count(hardest, trial);
            }
        }
    }

    /** Returns when to stop a case that runs beside others. It grows with the slowest case, so that few run twice. */
    private Duration patience(Duration limit) {
        Duration first = Comparators.min(limit.dividedBy(SUSPICIOUS_PART), LONGEST_FIRST_PATIENCE);
        return Comparators.min(limit, Comparators.max(first, soFar.slowestTime().multipliedBy(2)));
    }

    /** Counts the remaining cases, and then further ones, until one fails or is stopped. */
    private void runInTime(Duration patience, Iterator<Case> further) {
        Iterator<Case> begun = Iterators.transform(further, next -> {
            remaining.add(next);
            return next;
        });
        Iterator<Board> boards =
                Iterators.transform(Iterators.concat(remaining().iterator(), begun), Case::board);
        Predicate<Trial> last = trial -> trial.failed() || (!triedHardest && limits.officialTimePassedBy(trial.time()));
        runner.stoppedAfter(patience).findFirst(boards, last, trial -> {
            nextWasStopped = trial.timedOut() && runner.contestant().survivesCrashes();
            if (!nextWasStopped) {
                count(remaining.get(0), trial);
            }
        });
    }

    /** Runs the next case. If it is over the official limit but the verdict is by a longer one, it stays to be run. */
    private void runOnItsOwnWithin(Duration official) {
        Case next = remaining.get(0);
        Trial trial = runner.onItsOwn(next.board(), official);
        if (trial.timedOut() && !limits.timeIsOfficial()) {
            tellOverLimit(next, trial);
        } else {
            count(next, trial);
        }
    }

    private void tryLargestAhead(Duration official, BiConsumer<Case, Trial> onTimeOut) {
        List<Case> largest = largestFirst();
        Iterator<Board> boards = largest.stream()
                .limit(overLimit.isPresent() ? 0 : LARGEST_TRIED_AHEAD)
                .map(Case::board)
                .iterator();
        List<Trial> tried = new ArrayList<>();
        runner.stoppedAfter(official)
                .findFirst(boards, Trial::timedOut, tried::add)
                .ifPresent(slow -> onTimeOut.accept(largest.get(tried.size() - 1), slow));
    }

    private List<Case> largestFirst() {
        return Lists.reverse(remaining).stream()
                .sorted(Comparator.comparingInt(ahead -> -ahead.board().size()))
                .toList();
    }

    List<Case> remaining() {
        return List.copyOf(remaining);
    }

    private void count(Case run, Trial trial) {
        soFar = soFar.plus(run.label(), trial);
        remaining.remove(run);
        nextWasStopped = false;
        // Random boards may be countless, and no diagnosis needs those that passed.
        if (trial.failed() || soFar.count() <= plan.cases().size()) {
            trials.add(trial);
        }
        if (trial.failed()) {
            failure = Optional.of(trial);
        } else if (limits.officialTimePassedBy(trial.time())) {
            tellOverLimit(run, trial);
        }
        int planned = plan.cases().size();
        listener.progress(
                Messages.get(soFar.count() <= planned ? "progress.case" : "progress.random", soFar.count(), planned));
    }

    private void tellOverLimit(Case slow, Trial trial) {
        if (overLimit.isEmpty()) {
            overLimit = Optional.of(trial);
            listener.overLimit(slow, trial, soFar, limits);
        }
    }
}
