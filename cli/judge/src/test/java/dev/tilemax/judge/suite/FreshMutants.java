package dev.tilemax.judge.suite;

import static dev.tilemax.judge.explain.model.LineRule.SLIDE;
import static dev.tilemax.judge.suite.Backtracking.caching;
import static dev.tilemax.judge.suite.Backtracking.refusing;
import static dev.tilemax.judge.suite.LineRules.CORRECT;
import static dev.tilemax.judge.suite.LineRules.MERGE;
import static dev.tilemax.judge.suite.LineRules.betweenSlides;
import static dev.tilemax.judge.suite.LineRules.mergeAtMost;
import static dev.tilemax.judge.suite.MoverMutants.perDirection;

import com.google.common.collect.ImmutableMap;
import dev.tilemax.board.Direction;
import dev.tilemax.judge.explain.model.Grid;
import dev.tilemax.judge.explain.model.LineRule;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;

/** Faults that play no part in choosing the suite, so that they can measure it. Keep them out of {@link SuiteGoal}. */
final class FreshMutants {
    private static final List<Direction> ORDER = List.of(Direction.UP, Direction.RIGHT, Direction.DOWN, Direction.LEFT);

    private static final ImmutableMap<String, LineRule> RULES = ImmutableMap.<String, LineRule>builder()
            .put("merges only the pair at the wall", Slips.mergingOnly((line, first) -> first == 0))
            .put("skips the second pair", Slips.mergingOnly((line, first) -> first != 1))
            .put("never merges 2", Slips.mergingOnly((line, first) -> line[first] != 1))
            .put("never merges from 128 up", Slips.mergingOnly((line, first) -> line[first] < 7))
            .put("never merges in a full line", Slips.mergingOnly((line, first) -> line[line.length - 1] == 0))
            .put("merges three pairs at most", betweenSlides(mergeAtMost(3)))
            .put("merges only the last pair", betweenSlides(LineRules.backwards(mergeAtMost(1))))
            .put("slides two cells", LineRules.inTurn(Slips.slidingAtMost(2), MERGE, Slips.slidingAtMost(2)))
            .put("slides one cell after merging", LineRules.inTurn(SLIDE, MERGE, Slips.slidingAtMost(1)))
            .put("slides one cell before merging", LineRules.inTurn(Slips.slidingAtMost(1), MERGE, SLIDE))
            .put("never slides", MERGE)
            .put("moves twice", LineRules.inTurn(CORRECT, CORRECT))
            .put("merges across any tiles", Slips.mergingAcross(Integer.MAX_VALUE / 2))
            .put("doubles once per tile of a run", Slips.collapsingRuns((tile, count) -> tile + count - 1))
            .put("merges without doubling", Slips.collapsingRuns((tile, count) -> tile))
            .put("spares two far cells", Slips.sparing(0, 2))
            .put("holds ten tiles", LineRules.inTurn(SLIDE, Slips.erasingFrom(size -> 10), CORRECT))
            .put("reads 16 cells", LineRules.inTurn(Slips.erasingFrom(size -> 16), CORRECT))
            .buildOrThrow();

    private static final ImmutableMap<String, Function<Grid, Object>> VIEWS = ImmutableMap.of(
            "the first column", grid -> Views.cells(grid, (row, column) -> column == 0),
            "the last column", grid -> Views.cells(grid, (row, column) -> column == grid.size() - 1),
            "all but the first row", grid -> Views.cells(grid, (row, column) -> row > 0),
            "the upper triangle", grid -> Views.cells(grid, (row, column) -> row <= column),
            "the top left 4 by 4", grid -> Views.cells(grid, (row, column) -> row < 4 && column < 4),
            "the number of tiles", Grid::tileCount,
            "the sums of rows and columns", grid -> List.of(Views.lineSums(grid, true), Views.lineSums(grid, false)),
            "a hash of 8 bits", grid -> Views.cells(grid).hashCode() & 0xff);

    private FreshMutants() {}

    static List<Mutant> all() {
        List<Mutant> mutants = movers();
        mutants.addAll(searches());
        return mutants;
    }

    private static List<Mutant> movers() {
        List<Mutant> mutants = new ArrayList<>();
        RULES.forEach((name, rule) -> {
            mutants.add(Mutant.of(name, Mover.of(rule)));
            mutants.addAll(perDirection(name, Mover.of(rule)));
        });
        MoverMutants.KNOWN.forEach((name, rule) -> {
            mutants.addAll(perDirection(name + " in the second line", Slips.inLine(size -> 1, rule)));
            mutants.addAll(perDirection(
                    name + " at odd sizes",
                    (grid, direction) -> grid.slide(direction, number -> grid.size() % 2 == 1 ? rule : CORRECT)));
        });
        for (int exponent : List.of(13, 14)) {
            mutants.add(Mutant.of("overflows at 2^" + exponent, Mover.of(Slips.overflowingAt(exponent))));
        }
        return mutants;
    }

    private static List<Mutant> searches() {
        List<Mutant> mutants = new ArrayList<>();
        VIEWS.forEach((name, view) -> {
            mutants.add(Mutant.of(
                    "finds a move idle by " + name,
                    refusing(move -> view.apply(move.from()).equals(view.apply(move.to())))));
            mutants.add(Mutant.of(
                    "caches by " + name,
                    caching((grid, left) -> List.of(view.apply(grid), left)).inOrder(ORDER)));
        });
        mutants.add(Mutant.of(
                "caches by the parity of the depth",
                caching((grid, left) -> List.of(grid, left % 2)).inOrder(ORDER)));
        mutants.add(Mutant.of(
                "bounds by a quarter of the best",
                refusing(move -> 4 * Views.maxTile(move.to()) < move.best()).inOrder(ORDER)));
        mutants.add(Mutant.of(
                "cuts all below the best",
                refusing(move -> Views.maxTile(move.to()) < move.best()).inOrder(ORDER)));
        mutants.add(Mutant.of(
                "merges at most three times in a row", Backtracking.allowingInARow(3, move -> move.merges())));
        for (int i = 1; i <= 4; i++) {
            int number = i;
            mutants.add(Mutant.of(
                    "must merge in move " + number, refusing(move -> move.number() == number && !move.merges())));
            for (Direction direction : Direction.values()) {
                mutants.add(Mutant.of(
                        "never moves " + direction + " in move " + (number + 1),
                        refusing(move -> move.number() == number + 1 && move.direction() == direction)));
            }
        }
        return mutants;
    }
}
