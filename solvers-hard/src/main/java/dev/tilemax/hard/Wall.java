package dev.tilemax.hard;

import dev.tilemax.board.Direction;

/** The two ends of a line, and so the two directions of an axis. */
enum Wall {
    START,
    END;

    Direction direction(boolean vertical) {
        if (vertical) {
            return this == START ? Direction.UP : Direction.DOWN;
        }
        return this == START ? Direction.LEFT : Direction.RIGHT;
    }
}
