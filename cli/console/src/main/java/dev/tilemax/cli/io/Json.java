package dev.tilemax.cli.io;

import com.google.gson.stream.JsonWriter;
import dev.tilemax.board.Board;
import dev.tilemax.message.Message;
import dev.tilemax.spi.Search;
import java.io.IOException;
import java.io.StringWriter;
import java.io.UncheckedIOException;
import java.io.Writer;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** One JSON object of the output. Its text is a single line, with the fields in the order of adding. */
public final class Json {
    private final Map<String, @Nullable Object> fields = new LinkedHashMap<>();

    /** A depth is a number, or {@code "all"}. */
    public static Object depth(int depth) {
        return depth == Search.UNLIMITED ? "all" : depth;
    }

    /**
     * Adds null, a string, a number, a boolean, a board or its rows, another object, or a list, map or optional of these.
     * A message is written in English, and an empty optional as null.
     */
    public Json add(String name, @Nullable Object value) {
        fields.put(name, value);
        return this;
    }

    /** Writes the object with no character of markup left in it, so that it can stand in a page. */
    public void writeForPage(Writer page) throws IOException {
        JsonWriter out = new JsonWriter(page);
        out.setHtmlSafe(true);
        write(out, this);
    }

    @Override
    public String toString() {
        StringWriter text = new StringWriter();
        try {
            write(new JsonWriter(text), this);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        // JSON may hold DEL, the C1 controls and U+202E as they are, but a terminal that shows it would obey them.
        return Text.escapeControls(text.toString(), "\\u%04x");
    }

    private static void write(JsonWriter out, @Nullable Object value) throws IOException {
        if (value == null || value instanceof String) {
            out.value((String) value);
        } else if (value instanceof Number number) {
            out.value(number);
        } else if (value instanceof Boolean truth) {
            out.value(truth);
        } else if (value instanceof Board board) {
            write(out, board.toRows());
        } else if (value instanceof long[][] rows) {
            out.jsonValue(rows(rows));
        } else if (value instanceof Json object) {
            write(out, object.fields);
        } else if (value instanceof Map<?, ?> fields) {
            out.beginObject();
            for (Map.Entry<?, ?> field : fields.entrySet()) {
                write(out.name((String) field.getKey()), field.getValue());
            }
            out.endObject();
        } else if (value instanceof Iterable<?> items) {
            out.beginArray();
            for (Object item : items) {
                write(out, item);
            }
            out.endArray();
        } else if (value instanceof Optional<?> optional) {
            write(out, optional.orElse(null));
        } else {
            out.value(((Message) value).english());
        }
    }

    /** A board is an array of rows. Passing each tile to the JSON writer would add a tenth to the time of solving. */
    private static String rows(long[][] rows) {
        StringBuilder text = new StringBuilder("[");
        for (long[] row : rows) {
            text.append(text.length() == 1 ? "[" : ",[");
            for (long tile : row) {
                text.append(tile).append(',');
            }
            text.setCharAt(text.length() - 1, ']');
        }
        return text.append(']').toString();
    }
}
