package dev.tilemax.cli.judge.model;

import dev.tilemax.board.Board;

/** A program, right or wrong, that can be run in place of the real one to predict its answers. */
public record Model(Mover mover, Strategy strategy) {
    public static final Model CORRECT = new Model(Mover.CORRECT, Strategies.EVERY_MOVE);

    /** Returns a program whose search is right. */
    public static Model moving(Mover mover) {
        return new Model(mover, Strategies.EVERY_MOVE);
    }

    /** Returns a program whose moves are right. */
    public static Model searching(Strategy strategy) {
        return new Model(Mover.CORRECT, strategy);
    }

    public long answer(Board board, int depth) {
        return strategy.answer(Grid.of(board), mover, depth);
    }
}
