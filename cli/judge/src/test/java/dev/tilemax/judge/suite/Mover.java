package dev.tilemax.judge.suite;

import dev.tilemax.board.Board;
import dev.tilemax.board.Direction;
import dev.tilemax.judge.explain.model.Grid;
import dev.tilemax.judge.explain.model.LineRule;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** A program whose search is right, given by how it makes one move. */
interface Mover extends Imitation {
    Mover CORRECT = of(LineRules.CORRECT);

    Grid move(Grid grid, Direction direction);

    /** Treats every line alike, in every direction. */
    static Mover of(LineRule rule) {
        return (grid, direction) -> grid.slide(direction, number -> rule);
    }

    /** Returns a mover that leaves some directions to another. */
    default Mover except(Set<Direction> directions, Mover other) {
        return (grid, direction) -> (directions.contains(direction) ? other : this).move(grid, direction);
    }

    @Override
    default long answer(Board board, int depth) {
        List<Grid> level = List.of(Grid.of(board));
        Set<Grid> seen = new HashSet<>(level);
        for (int moves = 0; moves < depth; moves++) {
            List<Grid> next = new ArrayList<>();
            for (Grid grid : level) {
                for (Direction direction : Direction.values()) {
                    Grid moved = move(grid, direction);
                    if (seen.add(moved)) {
                        next.add(moved);
                    }
                }
            }
            level = next;
        }
        return seen.stream().mapToLong(Views::maxTile).max().orElseThrow();
    }
}
