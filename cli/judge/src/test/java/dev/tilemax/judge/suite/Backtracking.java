package dev.tilemax.judge.suite;

import dev.tilemax.board.Board;
import dev.tilemax.board.Direction;
import dev.tilemax.judge.explain.model.Grid;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.function.Predicate;

/**
 * A depth-first search with room for an unsound cut or cache.
 *
 * @param key is what the cache knows a board by, given the moves left. The sound key only saves time
 */
record Backtracking(List<Direction> order, GivingUp cut, BiFunction<Grid, Integer, Object> key) implements Imitation {
    static final int REFUSED = -1;

    private static final List<Direction> USUAL_ORDER = List.of(Direction.values());

    /** A move under consideration, with the moves left after it and the best tile before it. */
    record Move(Grid from, Direction direction, Grid to, int number, int movesLeft, long best) {
        boolean merges() {
            return to.tileCount() < from.tileCount();
        }
    }

    /** Refuses a move, or returns a number that it is given back with the next move of the path. It starts with 0. */
    interface GivingUp {
        int after(int memory, Move move);
    }

    static Backtracking cutting(GivingUp cut) {
        return new Backtracking(USUAL_ORDER, cut, List::of);
    }

    static Backtracking refusing(Predicate<Move> refused) {
        return cutting((memory, move) -> refused.test(move) ? REFUSED : 0);
    }

    /** Refuses a move that would be one too many of its kind in a row. */
    static Backtracking allowingInARow(int most, Predicate<Move> kind) {
        return cutting((count, move) -> !kind.test(move) ? 0 : count == most ? REFUSED : count + 1);
    }

    /** Refuses one direction right after another. */
    static Backtracking neverFollowing(Direction first, Direction second) {
        return cutting((wasFirst, move) ->
                wasFirst == 1 && move.direction() == second ? REFUSED : move.direction() == first ? 1 : 0);
    }

    static Backtracking caching(BiFunction<Grid, Integer, Object> key) {
        return new Backtracking(USUAL_ORDER, (memory, move) -> 0, key);
    }

    Backtracking inOrder(List<Direction> other) {
        return new Backtracking(other, cut, key);
    }

    @Override
    public long answer(Board board, int depth) {
        Walk walk = new Walk(depth);
        walk.explore(Grid.of(board), depth, 0);
        return walk.best;
    }

    private final class Walk {
        private final int depth;
        private final Set<Object> seen = new HashSet<>();
        private long best;

        Walk(int depth) {
            this.depth = depth;
        }

        void explore(Grid grid, int movesLeft, int memory) {
            best = Math.max(best, Views.maxTile(grid));
            if (movesLeft == 0 || !seen.add(List.of(key.apply(grid, movesLeft), memory))) {
                return;
            }
            for (Direction direction : order) {
                Grid moved = Mover.CORRECT.move(grid, direction);
                int next =
                        cut.after(memory, new Move(grid, direction, moved, depth - movesLeft + 1, movesLeft - 1, best));
                if (next != REFUSED && !moved.equals(grid)) {
                    explore(moved, movesLeft - 1, next);
                }
            }
        }
    }
}
