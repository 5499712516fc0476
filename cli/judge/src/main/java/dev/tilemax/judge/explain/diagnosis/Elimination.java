package dev.tilemax.judge.explain.diagnosis;

import dev.tilemax.judge.explain.diagnosis.Questions.Doubt;
import dev.tilemax.judge.explain.model.Model;
import dev.tilemax.judge.verdict.Trial;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/**
 * Questions a program until one explanation is left. A wrong name is worse than none, so a hypothesis must predict every
 * answer, and then further wrong answers on boards that were chosen only after it.
 */
record Elimination(Hypotheses hypotheses, Questions questions) {
    /** On how many fresh boards each named mistake must make the difference. */
    private static final int CONFIRMATIONS = 6;

    /** How many runs may go into telling the hypothesis from programs that are nearly the same. */
    private static final int RUNS_FOR_LOOK_ALIKES = 28;

    /** How many models are consulted on the next boards to ask. */
    private static final int SAMPLE = 24;

    /** After so many boards on which models agree, they count as the same. Fewer do where little depends on it. */
    private static final int DRAWS = 300;

    private static final int FEW_DRAWS = 50;

    /** Returns nothing if no hypothesis is left, or none of the leading one's mistakes can be confirmed. */
    Optional<Diagnosis> diagnose(List<List<Hypothesis>> groups, Trial counterexample) {
        Suspects suspects = new Suspects(groups, questions, 0);
        List<Hypothesis> remaining = split(suspects, DRAWS);
        int firstFresh = questions.asked();
        while (!remaining.isEmpty()) {
            Hypothesis leader = remaining.get(0);
            List<SuspectedMistake> confirmed = confirm(leader, firstFresh);
            remaining = suspects.remaining();
            if (remaining.contains(leader)) {
                return confirmed.isEmpty()
                        ? Optional.empty()
                        : Optional.of(
                                Diagnosis.of(remaining, confirmed, new Observation(counterexample, questions.depth())));
            }
        }
        return Optional.empty();
    }

    /** Returns the groups that are left after a few questions, or all if the time runs out. None is confirmed. */
    List<List<Hypothesis>> narrowed(List<List<Hypothesis>> groups) {
        Suspects suspects = new Suspects(groups, questions, 0);
        split(suspects, FEW_DRAWS);
        return questions.deadline().missed() ? groups : suspects.groups();
    }

    private List<Hypothesis> split(Suspects suspects, int draws) {
        List<Hypothesis> remaining = suspects.remaining();
        while (questions.askAbout(disagreements(remaining), draws)) {
            remaining = suspects.remaining();
        }
        return remaining;
    }

    /** Pairs up suspects that a report would word differently. */
    private static List<Doubt> disagreements(List<Hypothesis> suspects) {
        Map<List<?>, Hypothesis> byClaim = new LinkedHashMap<>();
        suspects.forEach(suspect -> byClaim.putIfAbsent(suspect.claim(), suspect));
        List<Hypothesis> sample = byClaim.values().stream().limit(SAMPLE).toList();
        List<Doubt> doubts = new ArrayList<>();
        for (int i = 0; i < sample.size(); i++) {
            doubts.addAll(doubts(sample.get(i).model(), sample.subList(0, i)));
        }
        return doubts;
    }

    /** Puts a hypothesis to the test, and returns the mistakes that pass. It stops early if an answer contradicts it. */
    private List<SuspectedMistake> confirm(Hypothesis leader, int firstFresh) {
        Model model = leader.model();
        Suspects itself = new Suspects(List.of(List.of(leader)), questions, questions.asked());
        while (questions.askAbout(unproven(leader, firstFresh), DRAWS)) {
            if (itself.remaining().isEmpty()) {
                return List.of();
            }
        }
        List<SuspectedMistake> proven = leader.mistakes().stream()
                .filter(suspected -> questions.contradictions(leader.without(suspected), firstFresh) >= CONFIRMATIONS)
                .toList();
        if (proven.isEmpty()) {
            return List.of();
        }
        // A depth that is off by two or more has no name, and so is no suspect. It is still simpler than two mistakes.
        Suspects otherDepths = new Suspects(Hypotheses.atOtherDepths(leader), questions, 0);
        while (questions.askAbout(doubts(model, otherDepths.remaining()), DRAWS)) {
            if (itself.remaining().isEmpty()) {
                return List.of();
            }
        }
        if (leader.mistakes().size() > 1 && !otherDepths.remaining().isEmpty()) {
            return List.of();
        }
        challenge(model, itself, new Suspects(hypotheses.near(leader), questions, firstFresh));
        return proven;
    }

    /** Asks boards that tell a model from its look-alikes, a sample of them at a time, until an answer contradicts it. */
    private void challenge(Model model, Suspects itself, Suspects lookAlikes) {
        int lastTrial = questions.asked() + RUNS_FOR_LOOK_ALIKES;
        List<Hypothesis> open = lookAlikes.remaining();
        Set<Hypothesis> alike = new HashSet<>();
        while (!open.isEmpty()
                && questions.asked() < lastTrial
                && !itself.remaining().isEmpty()) {
            List<Hypothesis> sample = open.stream().limit(SAMPLE).toList();
            if (!questions.askAbout(doubts(model, sample), FEW_DRAWS)) {
                alike.addAll(sample);
            }
            open = lookAlikes.remaining().stream()
                    .filter(rival -> !alike.contains(rival))
                    .toList();
        }
    }

    private static List<Doubt> doubts(Model model, List<Hypothesis> rivals) {
        return rivals.stream().map(rival -> new Doubt(model, rival.model(), 1)).toList();
    }

    /** Returns a doubt for each mistake of a hypothesis that too few fresh answers have called for. */
    private List<Doubt> unproven(Hypothesis leader, int firstFresh) {
        List<Doubt> doubts = new ArrayList<>();
        for (SuspectedMistake suspected : leader.mistakes()) {
            Model mended = leader.without(suspected);
            int wanted = CONFIRMATIONS - questions.contradictions(mended, firstFresh);
            if (wanted > 0) {
                doubts.add(new Doubt(leader.model(), mended, wanted));
            }
        }
        return doubts;
    }
}
