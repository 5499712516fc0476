package dev.tilemax.cli.io;

import dev.tilemax.board.Board;

/** A board, and where it was read: the file as the user named it, or {@code -} for standard input. */
public record PlacedBoard(String source, long line, Board board) {
    /** Returns {@code FILE:LINE}, for messages. */
    public String place() {
        return displayName(source) + ":" + line;
    }

    static String displayName(String source) {
        return source.equals(BoardFiles.STANDARD_INPUT) ? "<stdin>" : source;
    }
}
