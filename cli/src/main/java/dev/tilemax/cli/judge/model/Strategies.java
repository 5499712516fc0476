package dev.tilemax.cli.judge.model;

import dev.tilemax.board.Direction;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.function.ToLongBiFunction;
import java.util.stream.Collectors;

/** Searches, right and wrong, in which the moves tried from a board depend on that board alone. */
public final class Strategies {
    private static final List<Direction> DIRECTIONS = List.of(Direction.values());

    /** The right search. */
    public static final Strategy EVERY_MOVE = following((grid, mover) -> children(grid, mover, DIRECTIONS));

    /** Drops the moves that merge nothing. */
    public static final Strategy MERGING_MOVES = following((grid, mover) -> children(grid, mover, DIRECTIONS).stream()
            .filter(child -> child.tileCount() < grid.tileCount())
            .toList());

    /** Records only the tiles that merges make. */
    public static final Strategy RECORDING_MERGED_TILES = recording((from, to) -> to.largestNewTile(from));

    /** Records a board's largest tile, but only after a merge. */
    public static final Strategy RECORDING_AFTER_MERGES =
            recording((from, to) -> to.tileCount() < from.tileCount() ? to.maxTile() : 0);

    /** Skips the moves that change nothing, and records only after the last move. */
    public static final Strategy RECORDING_LEAVES = Strategies::bestLeaf;

    private Strategies() {}

    /** Follows the first of the moves that merge most. */
    public static Strategy greedy(List<Direction> order, boolean skipsUnchanged) {
        return following((grid, mover) -> children(grid, mover, order).stream()
                .filter(child -> !(skipsUnchanged && child.equals(grid)))
                .min(Comparator.comparingInt(Grid::tileCount))
                .stream()
                .toList());
    }

    /** Copies the board for each deeper call, but makes each move on what the one before it left. */
    public static Strategy movingInPlace(List<Direction> order) {
        return following((grid, mover) -> {
            List<Grid> children = new ArrayList<>();
            Grid moved = grid;
            for (Direction direction : order) {
                moved = mover.move(moved, direction);
                children.add(moved);
            }
            return children;
        });
    }

    /** Records every board that it reaches, the first one included. */
    private static Strategy following(BiFunction<Grid, Mover, List<Grid>> children) {
        return (start, mover, depth) -> Math.max(
                start.maxTile(),
                bestMove(start, depth, grid -> children.apply(grid, mover), (from, to) -> to.maxTile()));
    }

    /** Tries every move. */
    private static Strategy recording(ToLongBiFunction<Grid, Grid> score) {
        return (start, mover, depth) -> bestMove(start, depth, grid -> children(grid, mover, DIRECTIONS), score);
    }

    /** A board is expanded once: breadth first, its first visit has the most moves left, so later ones add nothing. */
    private static long bestMove(
            Grid start, int depth, Function<Grid, List<Grid>> children, ToLongBiFunction<Grid, Grid> score) {
        long best = 0;
        Set<Grid> seen = new HashSet<>(Set.of(start));
        List<Grid> level = List.of(start);
        for (int movesLeft = depth; movesLeft > 0; movesLeft--) {
            List<Grid> next = new ArrayList<>();
            for (Grid grid : level) {
                for (Grid child : children.apply(grid)) {
                    best = Math.max(best, score.applyAsLong(grid, child));
                    if (movesLeft > 1 && seen.add(child)) {
                        next.add(child);
                    }
                }
            }
            level = next;
        }
        return best;
    }

    private static long bestLeaf(Grid start, Mover mover, int depth) {
        Set<Grid> level = Set.of(start);
        for (int moves = 0; moves < depth; moves++) {
            level = level.stream()
                    .flatMap(grid -> children(grid, mover, DIRECTIONS).stream().filter(child -> !child.equals(grid)))
                    .collect(Collectors.toSet());
        }
        return level.stream().mapToLong(Grid::maxTile).max().orElse(0);
    }

    private static List<Grid> children(Grid grid, Mover mover, List<Direction> order) {
        List<Grid> children = new ArrayList<>(order.size());
        for (Direction direction : order) {
            children.add(mover.move(grid, direction));
        }
        return children;
    }
}
