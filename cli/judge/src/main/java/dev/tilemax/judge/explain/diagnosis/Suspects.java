package dev.tilemax.judge.explain.diagnosis;

import com.google.common.collect.Lists;
import dev.tilemax.host.failure.Interrupted;
import dev.tilemax.judge.explain.model.Model;
import dev.tilemax.judge.verdict.Deadline;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BooleanSupplier;

/**
 * The hypotheses that no answer of the program contradicts. They come in groups that differ only in style. One that fits
 * stands for its group, and the next is looked at only when that one is struck out.
 */
final class Suspects {
    /** Each task has to work out anew the moves that its models share, so there are only enough to fill the cores. */
    private static final int TASKS = Runtime.getRuntime().availableProcessors();

    private static final int LEAST_GROUPS_PER_TASK = 16;

    private final Questions questions;
    private final int firstTrial;
    private List<List<Hypothesis>> groups;
    private int trialsSeen;

    /** Only the trials of the history from the given one on count. */
    Suspects(List<List<Hypothesis>> groups, Questions questions, int firstTrial) {
        this.groups = groups;
        this.questions = questions;
        this.firstTrial = firstTrial;
        this.trialsSeen = firstTrial;
    }

    /** Strikes out by the latest answers, and returns one of each group left. If the time runs out, none is left. */
    List<Hypothesis> remaining() {
        Thread caller = Thread.currentThread();
        Deadline deadline = questions.deadline();
        groups = Lists.partition(groups, Math.max(LEAST_GROUPS_PER_TASK, groups.size() / TASKS + 1)).parallelStream()
                .flatMap(part -> fitting(part, () -> !caller.isInterrupted() && deadline.allowsMore()).stream())
                .toList();
        Interrupted.check();
        trialsSeen = questions.asked();
        return deadline.missed()
                ? List.of()
                : groups.stream().map(group -> group.get(0)).toList();
    }

    /** Returns the groups that were left last time. */
    List<List<Hypothesis>> groups() {
        return groups;
    }

    /** Returns each group from its first hypothesis that fits, if it has one. */
    private List<List<Hypothesis>> fitting(List<List<Hypothesis>> part, BooleanSupplier goOn) {
        List<Observation> all = questions.answersFrom(firstTrial);
        List<Observation> latest = trialsSeen == firstTrial ? all : questions.answersFrom(trialsSeen);
        List<List<Hypothesis>> fitting = new ArrayList<>();
        for (int i = 0; i < part.size() && goOn.getAsBoolean(); i++) {
            List<Hypothesis> group = part.get(i);
            int first = 0;
            while (first < group.size() && !fits(group.get(first).model(), first == 0 ? latest : all)) {
                first++;
            }
            if (first < group.size()) {
                fitting.add(group.subList(first, group.size()));
            }
        }
        return fitting;
    }

    /** Tries first the answers that have lately contradicted the most models for the least work. */
    private static boolean fits(Model model, List<Observation> observations) {
        observations.sort(Observation.MOST_USEFUL_FIRST);
        return observations.stream().noneMatch(observation -> observation.contradicts(model));
    }
}
