package dev.tilemax.cli.terminal;

import com.google.gson.JsonArray;
import com.google.gson.JsonElement;
import com.google.gson.JsonPrimitive;
import dev.tilemax.board.Board;
import dev.tilemax.spi.Search;

/** The JSON forms that several commands share. */
public final class Json {
    private Json() {}

    /** A board is an array of rows. */
    public static JsonArray board(Board board) {
        JsonArray rows = new JsonArray(board.size());
        for (long[] tiles : board.toRows()) {
            JsonArray row = new JsonArray(tiles.length);
            for (long tile : tiles) {
                row.add(tile);
            }
            rows.add(row);
        }
        return rows;
    }

    /** A depth is a number, or {@code "all"}. */
    public static JsonElement depth(int depth) {
        return depth == Search.UNLIMITED ? new JsonPrimitive("all") : new JsonPrimitive(depth);
    }
}
