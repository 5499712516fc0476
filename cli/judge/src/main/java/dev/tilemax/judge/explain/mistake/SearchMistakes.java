package dev.tilemax.judge.explain.mistake;

import static dev.tilemax.judge.explain.mistake.MistakeVariant.VERTICAL;
import static dev.tilemax.judge.explain.mistake.MistakeVariant.ofMoves;
import static dev.tilemax.judge.explain.mistake.MistakeVariant.ofTraversal;

import dev.tilemax.board.Direction;
import dev.tilemax.judge.explain.mistake.Mistake.Context;
import dev.tilemax.judge.explain.model.Grid;
import dev.tilemax.judge.explain.model.Merging;
import dev.tilemax.judge.explain.model.MoveRule;
import dev.tilemax.judge.explain.model.MoveRule.ChangeTest;
import dev.tilemax.judge.explain.model.Traversal.Choice;
import dev.tilemax.judge.explain.model.Traversal.CutRule;
import dev.tilemax.judge.explain.model.Traversal.PathRule;
import dev.tilemax.judge.problem.Problem;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.BiPredicate;
import java.util.function.Supplier;
import java.util.stream.Stream;

/** Mistakes in which sequences of moves a search tries. */
final class SearchMistakes {
    static final List<Mistake> ALL = List.of(
            Mistake.of("direction-missing", () -> withoutDirections(1, 2)),
            Mistake.of("one-direction-only", SearchMistakes::oneDirectionOnly),
            Mistake.of("move-taken-for-idle", SearchMistakes::moveTakenForIdle),
            Mistake.of("merging-moves-only", () -> tellingChangeBy((before, after, number) -> merged(before, after))),
            Mistake.of("greedy", SearchMistakes::greedy),
            Mistake.of("per-depth-best", SearchMistakes::perDepthBest),
            Mistake.of("seen-without-depth", SearchMistakes::seenWithoutDepth),
            Mistake.of("skips-by-last-move", SearchMistakes::skipsByLastMove),
            Mistake.of("gives-up-early", SearchMistakes::givesUpEarly),
            // A bound that is one doubling too tight gives the very same answers as one move too few.
            Mistake.of("one-move-short", () -> List.of(plusMoves(-1))),
            Mistake.of("one-move-long", () -> List.of(plusMoves(1))),
            Mistake.of("other-problem", SearchMistakes::otherProblem));

    private static final Merging NO_MERGES = (line, limit) -> {};
    private static final List<Direction> DIRECTIONS = List.of(Direction.values());

    private SearchMistakes() {}

    /** From so many to so many directions are never tried, do nothing, or repeat another. */
    private static List<MistakeVariant> withoutDirections(int least, int most) {
        return ofMoves((rule, none) -> rule.withoutSlides().withMerging(none), NO_MERGES).stream()
                .filter(variant -> variant.directions().size() >= least
                        && variant.directions().size() <= most)
                .sorted(Comparator.comparingInt(variant -> variant.directions().size()))
                .toList();
    }

    /** Only one direction works, or each sequence overwrites the answer so that only the last counts. Both answer alike. */
    private static List<MistakeVariant> oneDirectionOnly() {
        return withoutDirections(3, 3).stream()
                .map(variant -> MistakeVariant.of(variant.change()))
                .toList();
    }

    /** Idle moves are skipped, by a test that overlooks some changes. */
    private static List<MistakeVariant> moveTakenForIdle() {
        ChangeTest missesSlidesToTiles = (before, after, number) -> merged(before, after) || before[0] != after[0];
        ChangeTest missesLoneTiles =
                (before, after, number) -> merged(before, after) || (hasGap(before) && after[1] != 0);
        ChangeTest missesMerges = (before, after, number) -> hasGap(before);
        ChangeTest inFirstLine = (before, after, number) -> number == 0 && !Arrays.equals(before, after);
        ChangeTest inLastLine = (before, after, number) -> number == before.length - 1 && !Arrays.equals(before, after);
        List<MistakeVariant> variants = new ArrayList<>(
                tellingChangeBy(missesSlidesToTiles, missesLoneTiles, missesMerges, inFirstLine, inLastLine));
        // A comparison that leaves out the last row misses only moves along it, and likewise for the last column.
        tellingChangeBy((before, after, number) -> number < before.length - 1 && !Arrays.equals(before, after)).stream()
                .filter(MistakeVariant::isSymmetric)
                .forEach(variants::add);
        return variants;
    }

    private static List<MistakeVariant> tellingChangeBy(ChangeTest... tests) {
        return ofMoves(MoveRule::withChangeTest, tests);
    }

    private static boolean merged(byte[] before, byte[] after) {
        return tileCount(after) < tileCount(before);
    }

    private static int tileCount(byte[] line) {
        int count = 0;
        for (byte cell : line) {
            count += cell == 0 ? 0 : 1;
        }
        return count;
    }

    private static boolean hasGap(byte[] line) {
        for (int i = 1; i < line.length; i++) {
            if (line[i - 1] == 0 && line[i] != 0) {
                return true;
            }
        }
        return false;
    }

    /** There is no search: each move is chosen by how the next board looks. */
    private static List<MistakeVariant> greedy() {
        return Stream.of(
                        Comparator.comparingInt(Grid::tileCount),
                        Comparator.comparingInt(Grid::maxExponent).reversed())
                .flatMap(bestFirst -> Stream.of(following(bestFirst, false), following(bestFirst, true)))
                .map(choice ->
                        ofTraversal(traversal -> traversal.withChoice(choice)).exposingOrder())
                .toList();
    }

    private static Choice following(Comparator<Grid> bestFirst, boolean skipsIdle) {
        return (grid, order, move) -> order.stream()
                .filter(direction -> !(skipsIdle && move.apply(direction).equals(grid)))
                .min(Comparator.comparing(move, bestFirst))
                .stream()
                .toList();
    }

    /** A pruning assumes that a board which is behind stays behind. */
    private static List<MistakeVariant> perDepthBest(Context context) {
        if (!context.exact()) {
            return List.of(); // Dropping the boards that trail is what an inexact solver is meant to do.
        }
        return List.of(cutting(() -> trailing(false)), cutting(() -> trailing(true)));
    }

    private static CutRule trailing(boolean cutsTies) {
        int[] bestByMovesLeft = new int[Long.SIZE];
        return (grid, movesLeft) -> {
            int lead = grid.maxExponent() - bestByMovesLeft[movesLeft];
            bestByMovesLeft[movesLeft] += Math.max(lead, 0);
            return cutsTies ? lead <= 0 : lead < 0;
        };
    }

    /** A depth-first search never returns to a board, though it may come by it again in fewer moves. */
    private static List<MistakeVariant> seenWithoutDepth() {
        return List.of(
                cutting(() -> seen(true)).exposingBound(),
                cutting(() -> seen(false)).exposingBound());
    }

    private static CutRule seen(boolean afterLastMoveToo) {
        Set<Grid> seen = new HashSet<>();
        return (grid, movesLeft) -> (movesLeft > 0 || afterLastMoveToo) && !seen.add(grid);
    }

    private static MistakeVariant cutting(Supplier<CutRule> cuts) {
        return ofTraversal(traversal -> traversal.withCuts(cuts)).exposingOrder();
    }

    /** A pruning assumes that some direction is useless after some other. */
    private static List<MistakeVariant> skipsByLastMove() {
        BiPredicate<Direction, Direction> same = Direction::equals;
        BiPredicate<Direction, Direction> sameAxis = (last, next) -> VERTICAL.contains(last) == VERTICAL.contains(next);
        List<MistakeVariant> variants = new ArrayList<>();
        for (BiPredicate<Direction, Direction> skipped : List.of(same, sameAxis, sameAxis.and(same.negate()))) {
            MistakeVariant variant = skipping(skipped, Set.of());
            variants.add(variant);
            // An idle move between two others would get round the rule.
            variants.add(variant.skippingIdle());
        }
        // The variable for the last move may start as a real direction, which is then never the first move.
        DIRECTIONS.forEach(first -> variants.add(skipping(same, Set.of(first))));
        return variants;
    }

    /** The rule remembers the last move by its number, counted from 1. */
    private static MistakeVariant skipping(BiPredicate<Direction, Direction> skipped, Set<Direction> neverFirst) {
        PathRule rule = (last, next, before, after) -> {
            boolean skips = last == 0 ? neverFirst.contains(next) : skipped.test(DIRECTIONS.get(last - 1), next);
            return skips ? PathRule.DROP : DIRECTIONS.indexOf(next) + 1;
        };
        return ofTraversal(traversal -> traversal.withPath(rule));
    }

    /** A pruning assumes that a branch which has not gained for a while never will. */
    private static List<MistakeVariant> givesUpEarly() {
        BiPredicate<Grid, Grid> merges = (before, after) -> after.tileCount() < before.tileCount();
        BiPredicate<Grid, Grid> grows = (before, after) -> after.maxExponent() > before.maxExponent();
        return List.of(
                allowing(1, merges), allowing(2, merges), allowing(0, grows), allowing(1, grows), allowing(2, grows));
    }

    /** Allows so many moves in a row that are no progress. */
    private static MistakeVariant allowing(int inARow, BiPredicate<Grid, Grid> progress) {
        PathRule rule = (stalled, direction, before, after) -> {
            if (progress.test(before, after)) {
                return 0;
            }
            return stalled < inARow ? stalled + 1 : PathRule.DROP;
        };
        return ofTraversal(traversal -> traversal.withPath(rule));
    }

    /** The program solves Hard where Easy is asked, or the other way round. */
    private static List<MistakeVariant> otherProblem(Context context) {
        return Stream.of(Problem.EASY, Problem.HARD)
                .map(problem -> problem.depth() - context.depth())
                .filter(extra -> Math.abs(extra) > 1) // A difference of one has names of its own.
                .map(SearchMistakes::plusMoves)
                .toList();
    }

    private static MistakeVariant plusMoves(int moves) {
        return ofTraversal(traversal -> traversal.plusMoves(moves));
    }
}
