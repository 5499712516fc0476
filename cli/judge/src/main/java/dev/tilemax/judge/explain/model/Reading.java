package dev.tilemax.judge.explain.model;

import java.util.function.ToIntFunction;

/**
 * How a program comes by the number that it prints. All values are exponents.
 *
 * @param largest what it takes for the largest tile of a board
 * @param fallback its answer for a starting board if it records nothing
 */
public record Reading(ToIntFunction<Grid> largest, Recording recording, ToIntFunction<Grid> fallback) {
    public static final Reading RIGHT = new Reading(Grid::maxExponent, Recording.EVERY_BOARD, start -> 0);

    /** What a program records on reaching a board. */
    @FunctionalInterface
    public interface Recording {
        Recording EVERY_BOARD = (before, grid, largest, movesLeft) -> largest;

        /** This is as good as every board, as long as each branch is played to the end. */
        Recording AFTER_LAST_MOVE = (before, grid, largest, movesLeft) -> movesLeft == 0 ? largest : 0;

        /** Returns 0 for nothing. At the start, the board before is the board itself. */
        int of(Grid before, Grid grid, int largest, int movesLeft);
    }
}
