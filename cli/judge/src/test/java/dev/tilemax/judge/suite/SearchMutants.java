package dev.tilemax.judge.suite;

import static dev.tilemax.judge.suite.Backtracking.allowingInARow;
import static dev.tilemax.judge.suite.Backtracking.caching;
import static dev.tilemax.judge.suite.Backtracking.refusing;

import com.google.common.collect.ImmutableMap;
import dev.tilemax.board.Board;
import dev.tilemax.board.Direction;
import dev.tilemax.judge.explain.model.Grid;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Function;

/** The faulty searches that the suite is chosen against. */
final class SearchMutants {
    private static final ImmutableMap<String, Function<Grid, Object>> VIEWS =
            ImmutableMap.<String, Function<Grid, Object>>builder()
                    .put("the largest tile", Views::maxTile)
                    .put("the set of tiles", Views::sortedTiles)
                    .put("the tiles in reading order", Views::tiles)
                    .put("which cells are taken", Views::occupancy)
                    .put("the sums of rows", grid -> Views.lineSums(grid, true))
                    .put("the sums of columns", grid -> Views.lineSums(grid, false))
                    .put("the first row", grid -> Views.cells(grid, (row, column) -> row == 0))
                    .put("the last row", grid -> Views.cells(grid, (row, column) -> row == grid.size() - 1))
                    .put("the diagonal", grid -> Views.cells(grid, Integer::equals))
                    .put("all but the last row", grid -> Views.cells(grid, (row, column) -> row < grid.size() - 1))
                    .put(
                            "all but the last column",
                            grid -> Views.cells(grid, (row, column) -> column < grid.size() - 1))
                    .put(
                            "all but the first row and column",
                            grid -> Views.cells(grid, (row, column) -> row * column > 0))
                    .buildOrThrow();

    /** Between them, these put each direction in each place. */
    private static final List<List<Direction>> ORDERS = List.of(
            List.of(Direction.LEFT, Direction.RIGHT, Direction.UP, Direction.DOWN),
            List.of(Direction.UP, Direction.DOWN, Direction.LEFT, Direction.RIGHT),
            List.of(Direction.RIGHT, Direction.UP, Direction.DOWN, Direction.LEFT),
            List.of(Direction.DOWN, Direction.LEFT, Direction.RIGHT, Direction.UP));

    private SearchMutants() {}

    static List<Mutant> all() {
        List<Mutant> mutants = new ArrayList<>();
        VIEWS.forEach((name, view) -> {
            mutants.add(Mutant.of(
                    "finds a move idle by " + name,
                    refusing(move -> view.apply(move.from()).equals(view.apply(move.to())))));
            mutants.addAll(inOrders("caches by " + name, caching((grid, left) -> List.of(view.apply(grid), left))));
        });
        mutants.addAll(inOrders("caches without the depth", caching((grid, left) -> grid)));
        mutants.addAll(bounds());
        mutants.addAll(restrictions());
        for (List<Direction> order : ORDERS) {
            mutants.add(Mutant.of(
                    "queues no board that trails the best taken from the queue, trying " + Direction.letters(order),
                    (board, depth) -> breadthFirstWithoutTrailing(board, depth, order)));
        }
        for (int extra : List.of(-2, 2)) {
            mutants.add(Mutant.of(
                    "makes " + extra + " extra moves", (board, depth) -> Mover.CORRECT.answer(board, depth + extra)));
        }
        return mutants;
    }

    /** The best lags a level behind the boards that are made, so this cut does harm only rarely. */
    private static long breadthFirstWithoutTrailing(Board board, int depth, List<Direction> order) {
        Set<Grid> level = Set.of(Grid.of(board));
        long best = 0;
        for (int movesLeft = depth; movesLeft >= 0; movesLeft--) {
            Set<Grid> next = new LinkedHashSet<>();
            for (Grid grid : level) {
                best = Math.max(best, Views.maxTile(grid));
                for (Direction direction : movesLeft > 0 ? order : List.<Direction>of()) {
                    Grid moved = Mover.CORRECT.move(grid, direction);
                    if (Views.maxTile(moved) >= best) {
                        next.add(moved);
                    }
                }
            }
            level = next;
        }
        return best;
    }

    private static List<Mutant> bounds() {
        List<Mutant> mutants = new ArrayList<>();
        mutants.addAll(inOrders(
                "bounds one doubling short",
                refusing(move -> Views.maxTile(move.to()) << move.movesLeft() <= 2 * move.best()
                        && Views.maxTile(move.to()) <= move.best())));
        mutants.addAll(inOrders(
                "bounds by a product",
                refusing(move -> Views.maxTile(move.to()) * (move.movesLeft() + 1) <= move.best())));
        mutants.addAll(inOrders(
                "bounds by half the best", refusing(move -> 2 * Views.maxTile(move.to()) < move.best())));
        for (int most = 1; most <= 3; most++) {
            mutants.add(Mutant.of(
                    "gives up after " + most + " moves without a merge", allowingInARow(most, move -> !move.merges())));
            mutants.add(Mutant.of(
                    "gives up after " + most + " moves without a larger tile",
                    allowingInARow(most, move -> Views.maxTile(move.to()) == Views.maxTile(move.from()))));
        }
        return mutants;
    }

    private static List<Mutant> restrictions() {
        List<Mutant> mutants = new ArrayList<>();
        for (Direction direction : Direction.values()) {
            mutants.add(Mutant.of(
                    "never starts " + direction,
                    refusing(move -> move.number() == 1 && move.direction() == direction)));
            mutants.add(Mutant.of(
                    "moves " + direction + " only to merge",
                    refusing(move -> move.direction() == direction && !move.merges())));
            mutants.add(Mutant.of(
                            "moves " + direction + " at most twice in a row",
                            allowingInARow(2, move -> move.direction() == direction))
                    .fromSize(9));
            for (Direction next : Direction.values()) {
                mutants.add(Mutant.of(
                        "never moves " + next + " after " + direction, Backtracking.neverFollowing(direction, next)));
            }
        }
        return mutants;
    }

    private static List<Mutant> inOrders(String name, Backtracking search) {
        return ORDERS.stream()
                .map(order -> Mutant.of(name + ", trying " + Direction.letters(order), search.inOrder(order)))
                .toList();
    }
}
