package dev.tilemax.text;

import dev.tilemax.board.Board;
import java.nio.charset.Charset;

/** Writes boards in the problem's own format, and decodes the files that are kept beside them. */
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

    /**
     * Returns the text of a whole file, without its byte-order mark. It takes the encodings that {@link BoardReader}
     * takes: UTF-8, UTF-16 and Korean Windows text. In any other, only ASCII is sure to come out right.
     *
     * @since 1.1.0
     */
    public static String decode(byte[] bytes) {
        Charset utf16 = LineReader.utf16Of(bytes);
        String text = utf16 == null ? LineReader.decodeUtf8OrCp949(bytes) : new String(bytes, utf16);
        return text.startsWith("\uFEFF") ? text.substring(1) : text;
    }
}
