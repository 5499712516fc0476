package dev.tilemax.cli.judge;

import com.google.common.collect.Iterators;
import dev.tilemax.board.Board;
import dev.tilemax.cli.command.ExitCode;
import dev.tilemax.cli.command.Failure;
import dev.tilemax.cli.judge.cases.Case;
import dev.tilemax.cli.judge.cases.Cases;
import dev.tilemax.cli.judge.contestant.Deadline;
import dev.tilemax.cli.judge.contestant.Examiner;
import dev.tilemax.cli.judge.contestant.Interview;
import dev.tilemax.cli.judge.contestant.Trial;
import java.time.Duration;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import java.util.Queue;
import java.util.function.Consumer;

/** One judging of one contestant: the cases in order up to the first that fails, and then the investigation. */
final class Judge {
    /** The cases to run, the random boards that follow them, and the budget of an {@link Investigation}. */
    record Plan(List<Case> cases, long seed, Duration randomTime, Duration shrinkTime) {}

    private final Examiner examiner;
    private final Plan plan;
    private final Consumer<String> progress;
    private Tally tally = Tally.NONE;
    private long furtherRuns;

    Judge(Examiner examiner, Plan plan, Consumer<String> progress) {
        this.examiner = examiner;
        this.plan = plan;
        this.progress = progress;
    }

    /** @throws Failure on Ctrl-C, unless a case has failed by then */
    Judgement run() {
        List<Trial> trials = new ArrayList<>();
        Optional<Trial> failure = firstFailure(plan.cases().iterator(), trials::add);
        if (failure.isEmpty()) {
            // These trials may be countless, and no model needs them: the suite has already ruled out every one.
            failure = firstFailure(new Deadline(plan.randomTime()).limit(Cases.random(plan.seed())), trial -> {});
            failure.ifPresent(trials::add);
        }
        if (failure.isEmpty()) {
            return Judgement.accepted(tally);
        }
        Interview interview = new Interview(
                examiner,
                trials,
                () -> progress.accept("case " + tally.cases() + " failed; looking into it, run " + ++furtherRuns));
        return Judgement.rejected(
                tally, new Investigation(examiner, interview, failure.get(), plan.shrinkTime()).run());
    }

    private Optional<Trial> firstFailure(Iterator<Case> cases, Consumer<Trial> witness) {
        Queue<Case> underWay = new ArrayDeque<>();
        Iterator<Board> boards = Iterators.transform(cases, next -> {
            underWay.add(next);
            return next.board();
        });
        try {
            return examiner.findFirst(boards, Trial::failed, witness.andThen(trial -> count(underWay.remove(), trial)));
        } catch (InterruptedException e) {
            throw new Failure(
                    ExitCode.INTERRUPTED, List.of("interrupted without a verdict; cases passed: " + tally.cases()));
        }
    }

    private void count(Case run, Trial trial) {
        tally = tally.plus(run, trial.time());
        int planned = plan.cases().size();
        progress.accept("case " + tally.cases() + (tally.cases() <= planned ? " of " + planned : ", random"));
    }
}
