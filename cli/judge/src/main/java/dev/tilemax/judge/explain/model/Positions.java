package dev.tilemax.judge.explain.model;

import dev.tilemax.board.Direction;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * The boards that models have reached from one start, and the moves between them. Thousands of models share most of
 * their rules, so nearly every move that one of them makes is known already and costs one look into an array.
 */
final class Positions {
    private static final Direction[] DIRECTIONS = Direction.values();
    private static final int MOST_RULES = 13;
    private static final int MOST_BOARDS = 20_000;

    private final Map<Grid, Position> byGrid = new HashMap<>();
    private final Map<MoveRule, Integer> ruleNumbers = new HashMap<>(Map.of(MoveRule.RIGHT, 0));
    private List<MoveRule> latestRules = List.of();
    private Move[] latestMoves = {};

    /** A board. There is one object for each, so they are compared by identity. */
    static final class Position {
        private static final Position[] NO_POSITIONS = {};
        private static final Visits[] NO_VISITS = {};

        final Grid grid;
        private @Nullable Position[] children = NO_POSITIONS;
        private @Nullable Visits[] visits = NO_VISITS;

        private Position(Grid grid) {
            this.grid = grid;
        }

        /** Visits are kept apart by what the {@link Traversal.PathRule} remembers, since that changes what follows. */
        Visits visits(int memory) {
            if (memory >= visits.length) {
                visits = Arrays.copyOf(visits, memory + 1);
            }
            Visits found = visits[memory];
            if (found == null) {
                found = new Visits();
                visits[memory] = found;
            }
            return found;
        }
    }

    /** The calls that one search has finished on a board. */
    static final class Visits {
        long search;

        /** Bit n is set if the board has been searched with n moves left. */
        long movesLeft;

        /** The board that such a call ended with, by the moves left. Unused while boards are kept rightly. */
        @Nullable
        Position[] endedWith = Position.NO_POSITIONS;
    }

    /** A rule in a direction, and the place of its result among a position's children. */
    record Move(MoveRule rule, Direction direction, int place) {}

    Position of(Grid grid) {
        return byGrid.computeIfAbsent(grid, Position::new);
    }

    /** Returns a model's moves, in the order of {@link Direction}. */
    @SuppressWarnings("ReferenceEquality") // Models that differ only in style share one list, and come in a row.
    Move[] movesOf(Model model) {
        if (model.rules() != latestRules) {
            latestRules = model.rules();
            latestMoves = new Move[DIRECTIONS.length];
            for (int i = 0; i < DIRECTIONS.length; i++) {
                int number = ruleNumbers.computeIfAbsent(latestRules.get(i), added -> ruleNumbers.size());
                latestMoves[i] = new Move(latestRules.get(i), DIRECTIONS[i], number * DIRECTIONS.length + i);
            }
        }
        return latestMoves;
    }

    Position play(Position from, Move move) {
        if (move.place() >= from.children.length) {
            from.children = Arrays.copyOf(from.children, move.place() + DIRECTIONS.length);
        }
        Position child = from.children[move.place()];
        if (child == null) {
            child = of(move.rule().move(from.grid, move.direction()));
            from.children[move.place()] = child;
        }
        return child;
    }

    /** Tells whether it is time to start afresh: each rule lengthens the arrays, and all boards take memory. */
    boolean isCrowded() {
        return ruleNumbers.size() > MOST_RULES || byGrid.size() > MOST_BOARDS;
    }
}
