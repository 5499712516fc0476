package dev.tilemax.cli.judge.suite;

import static dev.tilemax.cli.judge.model.LineRules.MERGE;
import static dev.tilemax.cli.judge.model.LineRules.MERGE_BOTH_WAYS;
import static dev.tilemax.cli.judge.model.LineRules.MERGE_ONWARD;
import static dev.tilemax.cli.judge.model.LineRules.SLIDE;
import static dev.tilemax.cli.judge.model.LineRules.mergeAtMost;

import com.google.common.collect.Sets;
import dev.tilemax.board.Direction;
import dev.tilemax.cli.judge.diagnosis.Mistake;
import dev.tilemax.cli.judge.diagnosis.MistakeModels;
import dev.tilemax.cli.judge.model.LineRule;
import dev.tilemax.cli.judge.model.Model;
import dev.tilemax.cli.judge.model.Mover;
import dev.tilemax.cli.judge.model.Strategies;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;

/** What the suite and the probes are chosen to do. Goals that are hard to meet come first. */
final class Goals {
    /** How many boards a mutant must fail on. */
    static final int SEVERAL = 3;

    private Goals() {}

    static List<Goal> ofSuite() {
        List<Goal> goals = new ArrayList<>(exposingKnownMistakes());
        MoverMutants.known().forEach(mutant -> goals.add(Goal.exposing(mutant, SEVERAL)));
        SearchMutants.all().forEach(mutant -> goals.add(Goal.exposing(mutant, SEVERAL)));
        MoverMutants.others().forEach(mutant -> goals.add(Goal.exposing(mutant, SEVERAL)));
        MoverMutants.atLargestSize().forEach(mutant -> goals.add(Goal.exposing(mutant, 1)));
        return goals;
    }

    /** Each model must be wrong on several probes, and differ from the other mistakes and from its look-alikes. */
    static List<Goal> ofProbes() {
        List<Goal> goals = new ArrayList<>(exposingKnownMistakes());
        List<Mutant> lookAlikes = new ArrayList<>(inSomeDirections());
        lookAlikes.addAll(withTwoMistakes());
        lookAlikes.add(Mutant.of("two moves short", Strategies.EVERY_MOVE.withExtraMoves(-2)));
        lookAlikes.add(Mutant.of("two moves long", Strategies.EVERY_MOVE.withExtraMoves(2)));
        for (Mistake mistake : Mistake.values()) {
            List<Mutant> rivals = new ArrayList<>(lookAlikes);
            EnumSet.complementOf(EnumSet.of(mistake)).forEach(other -> rivals.addAll(modelsOf(other)));
            // A few models stand for the 48 of a mistake that depends on the order of directions.
            MistakeModels.of(mistake).stream()
                    .limit(4)
                    .forEach(model -> rivals.forEach(rival -> goals.add(new Goal(rival, model, 2))));
        }
        return goals;
    }

    static List<Mutant> modelsOf(Mistake mistake) {
        return MistakeModels.of(mistake).stream()
                .map(model -> new Mutant(mistake.id(), model, 1))
                .toList();
    }

    private static List<Goal> exposingKnownMistakes() {
        List<Goal> goals = new ArrayList<>();
        for (Mistake mistake : Mistake.values()) {
            modelsOf(mistake).forEach(mutant -> goals.add(0, Goal.exposing(mutant, SEVERAL)));
        }
        return goals;
    }

    private static List<Mutant> inSomeDirections() {
        List<Mutant> mutants = new ArrayList<>();
        MoverMutants.KNOWN.forEach((name, rule) -> {
            for (Set<Direction> directions : Sets.powerSet(EnumSet.allOf(Direction.class))) {
                boolean isTheMistake = name.equals("wrong-end")
                        ? directions.equals(Set.of(Direction.RIGHT, Direction.DOWN))
                        : directions.size() == Direction.values().length;
                if (!directions.isEmpty() && !isTheMistake) {
                    mutants.add(
                            Mutant.of(name + " in " + directions, Mover.CORRECT.except(directions, Mover.of(rule))));
                }
            }
        });
        return mutants;
    }

    private static List<Mutant> withTwoMistakes() {
        List<Mutant> mutants = new ArrayList<>();
        for (Mistake ofMove : EnumSet.range(Mistake.MERGES_TWICE, Mistake.ONE_MERGE_PER_LINE)) {
            for (Mistake ofSearch : EnumSet.range(Mistake.BOARD_NOT_RESTORED, Mistake.PER_DEPTH_BEST)) {
                Model both = new Model(
                        MistakeModels.of(ofMove).get(0).mover(),
                        MistakeModels.of(ofSearch).get(0).strategy());
                mutants.add(new Mutant(ofMove.id() + " and " + ofSearch.id(), both, 1));
            }
        }
        for (Mistake mistake : List.of(Mistake.START_IGNORED, Mistake.LEAF_ONLY, Mistake.MERGING_MOVES_ONLY)) {
            for (int extra : List.of(-1, 1)) {
                mutants.add(Mutant.of(
                        mistake.id() + " and " + extra + " extra moves",
                        MistakeModels.of(mistake).get(0).strategy().withExtraMoves(extra)));
            }
        }
        for (LineRule merge : List.of(mergeAtMost(1).then(SLIDE), SLIDE.then(mergeAtMost(1)), MERGE)) {
            mutants.add(Mutant.of("two mistakes of sliding and merging", Mover.of(merge)));
        }
        List<LineRule> afterSliding = List.of(MERGE_ONWARD, MERGE_BOTH_WAYS, mergeAtMost(1));
        for (LineRule merge : afterSliding) {
            mutants.add(withWrongEnd(
                    SLIDE.then(merge).then(SLIDE), SLIDE.then(merge.backwards()).then(SLIDE)));
        }
        mutants.add(withWrongEnd(MERGE.then(SLIDE), MERGE.backwards().then(SLIDE)));
        mutants.add(withWrongEnd(SLIDE.then(MERGE), SLIDE.then(MERGE.backwards())));
        return mutants;
    }

    private static Mutant withWrongEnd(LineRule leftAndUp, LineRule rightAndDown) {
        return Mutant.of(
                "wrong-end and another mistake",
                Mover.of(leftAndUp).except(Set.of(Direction.RIGHT, Direction.DOWN), Mover.of(rightAndDown)));
    }
}
