package dev.tilemax.judge.explain.model;

import dev.tilemax.board.Direction;
import java.util.List;
import java.util.function.Function;
import java.util.function.Supplier;

/**
 * Which sequences of moves a program tries, depth first.
 *
 * @param extraMoves how many moves more than allowed it makes; negative for fewer
 * @param skipsIdle whether it drops a move that changes nothing
 * @param cuts makes the cut for one search, since a cut may remember what it has seen
 */
public record Traversal(
        List<Direction> order,
        int extraMoves,
        boolean skipsIdle,
        BoundRule bound,
        Choice choice,
        Supplier<CutRule> cuts,
        PathRule path) {
    public static final Traversal COMPLETE = new Traversal(
            List.of(Direction.values()), 0, false, BoundRule.NONE, Choice.ALL, () -> CutRule.NONE, PathRule.NONE);

    /** The textbook bound: one doubling a move. It is sound in a right program, but a mistake can make it unsound. */
    public enum BoundRule {
        NONE,
        CANNOT_BEAT_BEST,
        CANNOT_REACH_BEST;

        boolean cuts(int reachable, int best) {
            return this != NONE && (this == CANNOT_BEAT_BEST ? reachable <= best : reachable < best);
        }
    }

    /** Picks the directions to try from a board. */
    @FunctionalInterface
    public interface Choice {
        Choice ALL = (grid, order, move) -> order;

        List<Direction> of(Grid grid, List<Direction> order, Function<Direction, Grid> move);
    }

    /** Gives up a board. Once it has given one up, it must do so again if the same moves are left. */
    @FunctionalInterface
    public interface CutRule {
        CutRule NONE = (grid, movesLeft) -> false;

        boolean givesUp(Grid grid, int movesLeft);
    }

    /** Drops a move because of the moves that led to it. */
    @FunctionalInterface
    public interface PathRule {
        PathRule NONE = (memory, direction, before, after) -> 0;

        int DROP = -1;

        /** Takes what it remembers of the earlier moves, which is 0 at first. Returns a small number or {@link #DROP}. */
        int remember(int memory, Direction direction, Grid before, Grid after);
    }

    public Traversal withPath(PathRule other) {
        return new Traversal(order, extraMoves, skipsIdle, bound, choice, cuts, other);
    }

    /** Sets what right programs differ in. A program that skips idle moves by mistake does so in every style. */
    public Traversal inStyle(List<Direction> otherOrder, BoundRule otherBound, boolean skipping) {
        return new Traversal(otherOrder, extraMoves, skipsIdle || skipping, otherBound, choice, cuts, path);
    }

    public Traversal plusMoves(int moves) {
        return new Traversal(order, extraMoves + moves, skipsIdle, bound, choice, cuts, path);
    }

    public Traversal skippingIdle() {
        return new Traversal(order, extraMoves, true, bound, choice, cuts, path);
    }

    public Traversal withChoice(Choice other) {
        return new Traversal(order, extraMoves, skipsIdle, bound, other, cuts, path);
    }

    public Traversal withCuts(Supplier<CutRule> other) {
        return new Traversal(order, extraMoves, skipsIdle, bound, choice, other, path);
    }
}
