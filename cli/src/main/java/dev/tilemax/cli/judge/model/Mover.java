package dev.tilemax.cli.judge.model;

import dev.tilemax.board.Direction;
import java.util.Set;

/** The half of a program that makes one move. */
@FunctionalInterface
public interface Mover {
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
}
