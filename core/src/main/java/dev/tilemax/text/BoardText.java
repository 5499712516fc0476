package dev.tilemax.text;

import dev.tilemax.board.Board;

/** Writes boards in the problem's own format. */
public final class BoardText {
    private BoardText() {}

    /** Returns the size on one line and then a line per row, each line ended by {@code \n}. */
    public static String format(Board board) {
        StringBuilder text = new StringBuilder().append(board.size()).append('\n');
        for (int row = 0; row < board.size(); row++) {
            for (int column = 0; column < board.size(); column++) {
                text.append(board.tile(row, column)).append(column + 1 < board.size() ? ' ' : '\n');
            }
        }
        return text.toString();
    }
}
