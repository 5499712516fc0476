package dev.tilemax.board;

import java.util.List;

/**
 * The rules of a move. Every tile slides toward one wall, and two equal tiles that meet become one of twice the value.
 * A tile made by a merge does not merge again in that move, and of three equal tiles the two nearest the wall merge. No
 * tile is ever added.
 */
public interface MoveEngine {
    /** Returns the board after one move. It equals the given board if the move changes nothing. */
    Board move(Board board, Direction direction);

    /** Returns the board after all the moves, in order. */
    default Board play(Board board, List<Direction> moves) {
        Board played = board;
        for (Direction direction : moves) {
            played = move(played, direction);
        }
        return played;
    }

    /** Returns the engine that defines the game. It is safe across threads. */
    static MoveEngine standard() {
        return StandardMoveEngine.INSTANCE;
    }
}
