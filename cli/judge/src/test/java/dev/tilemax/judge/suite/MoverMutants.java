package dev.tilemax.judge.suite;

import static dev.tilemax.judge.explain.model.LineRule.SLIDE;
import static dev.tilemax.judge.suite.LineRules.CORRECT;
import static dev.tilemax.judge.suite.LineRules.MERGE;
import static dev.tilemax.judge.suite.LineRules.betweenSlides;
import static dev.tilemax.judge.suite.LineRules.mergeAtMost;
import static dev.tilemax.judge.suite.Slips.STAYS;
import static dev.tilemax.judge.suite.Slips.inDirection;
import static dev.tilemax.judge.suite.Slips.inLine;

import com.google.common.collect.ImmutableMap;
import dev.tilemax.board.Direction;
import dev.tilemax.judge.explain.model.LineRule;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** The faulty movers that the suite is chosen against. */
final class MoverMutants {
    /** Some of the named mistakes, as they act on one line. Mutants have them only in some lines, or at some sizes. */
    static final ImmutableMap<String, LineRule> KNOWN = ImmutableMap.of(
            "merges-twice", named("merges-twice", 0),
            "cascades", named("cascades", 0),
            "cascades only backward", named("cascades", 1),
            "wrong-end", betweenSlides(LineRules.backwards(MERGE)),
            "gap-blocks-merge", LineRules.inTurn(MERGE, SLIDE),
            "gap-after-merge", LineRules.inTurn(SLIDE, MERGE),
            "one-merge-per-line", betweenSlides(mergeAtMost(1)));

    private static final ImmutableMap<String, LineRule> OTHERS = ImmutableMap.<String, LineRule>builder()
            .put("never merges", SLIDE)
            .put("never moves", STAYS)
            .put("moves the opposite way", LineRules.backwards(CORRECT))
            .put("spares the cell at the wall", Slips.sparing(1, 0))
            .put("spares the far cell", Slips.sparing(0, 1))
            .put("loses the far cell", LineRules.inTurn(Slips.erasingFrom(size -> size - 1), CORRECT))
            .put("loses the last tile of a full line", LineRules.inTurn(CORRECT, Slips.erasingFrom(size -> size - 1)))
            .put("does not clear the far cell", Slips::keepFarCell)
            .put("skips the pair at the wall", Slips.mergingOnly((line, first) -> first > 0))
            .put("skips the pair at the far end", Slips.mergingOnly((line, first) -> first + 2 < line.length))
            .put("merges only aligned pairs", Slips.mergingOnly((line, first) -> first % 2 == 0))
            .put("slides one cell", LineRules.inTurn(Slips.slidingAtMost(1), MERGE, Slips.slidingAtMost(1)))
            .put("merges across a tile", Slips.mergingAcross(1))
            .put("merges a whole run", Slips.collapsingRuns((tile, count) -> count > 1 ? tile + 1 : tile))
            .buildOrThrow();

    private MoverMutants() {}

    static List<Mutant> all() {
        List<Mutant> mutants = new ArrayList<>();
        for (Map.Entry<String, LineRule> slip : OTHERS.entrySet()) {
            mutants.add(Mutant.of(slip.getKey(), Mover.of(slip.getValue())));
            mutants.addAll(perDirection(slip.getKey(), Mover.of(slip.getValue())));
        }
        KNOWN.forEach((name, rule) -> mutants.addAll(atEdges(name, rule)));
        mutants.addAll(atEdges("never moves", STAYS));
        mutants.addAll(atEdges("never merges", SLIDE));
        perDirection("merges two pairs at most", Mover.of(betweenSlides(mergeAtMost(2))))
                .forEach(mutant -> mutants.add(mutant.fromSize(8)));
        for (int exponent : List.of(7, 8, 11, 12, 15, 16)) {
            mutants.add(Mutant.of("overflows at 2^" + exponent, Mover.of(Slips.overflowingAt(exponent))));
        }
        mutants.addAll(perDirection("never merges 1024", Mover.of(Slips.mergingOnly((line, i) -> line[i] != 10))));
        return mutants;
    }

    /** Returns faults that come from an array or a loop that is one short of the largest size. */
    static List<Mutant> atLargestSize() {
        List<Mutant> mutants = new ArrayList<>();
        mutants.addAll(perDirection("skips line 20", inLine(size -> 19, STAYS)));
        mutants.addAll(
                perDirection("reads 19 cells", Mover.of(LineRules.inTurn(Slips.erasingFrom(size -> 19), CORRECT))));
        mutants.addAll(perDirection(
                "holds 19 tiles", Mover.of(LineRules.inTurn(SLIDE, Slips.erasingFrom(size -> 19), CORRECT))));
        return mutants.stream().map(mutant -> mutant.fromSize(20)).toList();
    }

    static List<Mutant> perDirection(String name, Mover faulty) {
        List<Mutant> mutants = new ArrayList<>();
        for (Direction direction : Direction.values()) {
            mutants.add(Mutant.of(name + ", moving " + direction, inDirection(direction, faulty)));
        }
        return mutants;
    }

    private static LineRule named(String id, int variant) {
        return MistakeModels.of(MistakeModels.named(id), 1).get(variant).rule(Direction.LEFT);
    }

    private static List<Mutant> atEdges(String name, LineRule rule) {
        List<Mutant> mutants = perDirection(name + " in the first line", inLine(size -> 0, rule));
        mutants.addAll(perDirection(name + " in the last line", inLine(size -> size - 1, rule)));
        return mutants;
    }
}
