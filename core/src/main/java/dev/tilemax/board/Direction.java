package dev.tilemax.board;

import java.util.List;

/** The wall that a move slides every tile toward. */
public enum Direction {
    LEFT,
    RIGHT,
    UP,
    DOWN;

    /** Writes moves by their initials, such as {@code "ULD"}; no moves give the empty string. */
    public static String letters(List<Direction> moves) {
        StringBuilder letters = new StringBuilder(moves.size());
        for (Direction move : moves) {
            letters.append(move.name().charAt(0));
        }
        return letters.toString();
    }
}
