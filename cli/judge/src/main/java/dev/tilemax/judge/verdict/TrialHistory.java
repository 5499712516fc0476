package dev.tilemax.judge.verdict;

import com.google.common.collect.Iterators;
import dev.tilemax.board.Board;
import java.util.Collections;
import java.util.HashSet;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;

/** The questioning of a contestant that has failed. It remembers each reply, and asks no board twice by accident. */
public final class TrialHistory {
    private final Runnable onTrial;
    private final TrialRunner trialRunner;
    private final Map<Board, Trial> trials = new LinkedHashMap<>();
    private boolean brokenOff;

    /** Starts from the trials so far. The callback runs after each new one. */
    public TrialHistory(TrialRunner trialRunner, List<Trial> soFar, Runnable onTrial) {
        this.trialRunner = trialRunner;
        this.onTrial = onTrial;
        soFar.forEach(trial -> trials.put(trial.board(), trial));
    }

    /** Returns one trial per board, in the order of asking. */
    public List<Trial> trials() {
        return List.copyOf(trials.values());
    }

    public Optional<Trial> trialOf(Board board) {
        return Optional.ofNullable(trials.get(board));
    }

    /** Tells whether a solver has crashed or hung in this process, after which it is asked nothing more. */
    public boolean brokenOff() {
        return brokenOff;
    }

    /** Tries those of the boards that are new until a trial is a wanted one, and returns that. */
    public Optional<Trial> askUntil(Iterator<Board> boards, Predicate<Trial> wanted) {
        Set<Board> asked = new HashSet<>(trials.keySet());
        return ask(trialRunner, Iterators.filter(boards, asked::add), wanted);
    }

    /** Tries a board again in fresh processes, and returns the first trial that goes otherwise than the given one. */
    public Optional<Trial> repeat(Trial trial, int times) {
        return ask(
                trialRunner.with(trialRunner.contestant().inFreshProcesses()),
                Collections.nCopies(times, trial.board()).iterator(),
                again -> !again.endedLike(trial));
    }

    private Optional<Trial> ask(TrialRunner runner, Iterator<Board> boards, Predicate<Trial> wanted) {
        if (brokenOff()) {
            return Optional.empty();
        }
        return runner.findFirst(boards, wanted.or(this::fatal), this::remember).filter(wanted);
    }

    private void remember(Trial trial) {
        // The first outcome stands, but a fresh process that repeats it knows more about it than a warm helper.
        trials.merge(trial.board(), trial, (first, again) -> again.endedLike(first) ? again : first);
        brokenOff |= fatal(trial);
        onTrial.run();
    }

    private boolean fatal(Trial trial) {
        return !trialRunner.contestant().survivesCrashes() && trial.answer().isEmpty();
    }
}
