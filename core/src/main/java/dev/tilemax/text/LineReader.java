package dev.tilemax.text;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_16BE;
import static java.nio.charset.StandardCharsets.UTF_16LE;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.PushbackInputStream;
import java.io.Reader;
import java.nio.charset.Charset;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * Cuts bytes into lines and decodes them from UTF-8, UTF-16 or CP949. Unlike a {@link java.io.BufferedReader}, it limits
 * a line's length, and needs no encoding beforehand.
 */
final class LineReader {
    private static final int MAX_LINE_BYTES = 1 << 20;
    private static final char UNDECODABLE = '\uFFFD';
    private static final String CP949 = "x-windows-949";

    private final PushbackInputStream in;
    private final char[] buffer = new char[8192];
    private int position;
    private int limit; // negative at the end, since a terminal that is asked again would wait for a second Ctrl-D

    /** Gives the characters of UTF-16, or else bytes: a file may be ASCII until its last line, so each is decoded alone. */
    private Reader units = Reader.nullReader();

    private boolean utf16;
    private long number;
    private char last;

    LineReader(InputStream in) {
        this.in = new PushbackInputStream(in, 2);
    }

    /** UTF-16 begins with a byte-order mark, or with an ASCII character, half of which is zero. Null means neither. */
    static @Nullable Charset utf16Of(byte[] bytes) {
        if (bytes.length < 2) {
            return null;
        } else if (bytes[0] == 0 || (bytes[0] == (byte) 0xFE && bytes[1] == (byte) 0xFF)) {
            return UTF_16BE;
        }
        return bytes[1] == 0 || (bytes[0] == (byte) 0xFF && bytes[1] == (byte) 0xFE) ? UTF_16LE : null;
    }

    /** Bytes that are valid in neither are read as Latin-1, which at least keeps all ASCII. */
    static String decodeUtf8OrCp949(byte[] bytes) {
        String text = new String(bytes, UTF_8);
        if (text.indexOf(UNDECODABLE) < 0 || Arrays.equals(text.getBytes(UTF_8), bytes)) {
            return text;
        } else if (Charset.isSupported(CP949)) {
            text = new String(bytes, Charset.forName(CP949));
        }
        return text.indexOf(UNDECODABLE) < 0 ? text : new String(bytes, ISO_8859_1);
    }

    /** Returns the next line, or null after the last. */
    @Nullable
    Line next() throws IOException {
        if (number++ == 0) {
            byte[] head = in.readNBytes(2);
            in.unread(head);
            Charset charset = utf16Of(head);
            utf16 = charset != null;
            units = new InputStreamReader(
                    head.length < 2 ? new ByteArrayInputStream(head) : in, charset == null ? ISO_8859_1 : charset);
        }
        StringBuilder line = new StringBuilder();
        while (hasUnit()) {
            // Takes printable ASCII at once, and the unit after it.
            int from = position;
            while (position < limit - 1 && buffer[position] >= ' ' && buffer[position] <= '~') {
                position++;
            }
            boolean afterReturn = last == '\r' && position == from;
            last = buffer[position++];
            boolean lineEnd = last >= '\n' && last <= '\r';
            line.append(buffer, from, position - from - (lineEnd ? 1 : 0));
            if (last == 0) {
                throw new BoardFormatException(
                        number, "a NUL character, so this is not text: unpack an archive, or save it as UTF-8 text");
            } else if (line.length() > (utf16 ? MAX_LINE_BYTES / 2 : MAX_LINE_BYTES)) {
                throw new BoardFormatException(number, "the line is longer than the limit of 1 MiB");
            } else if (lineEnd ? !(afterReturn && last == '\n') : last > '~' && endsInUnicodeLineEnd(line)) {
                return decoded(line);
            }
        }
        return line.isEmpty() ? null : decoded(line);
    }

    private Line decoded(StringBuilder line) {
        return Line.of(
                number,
                utf16 ? line.toString() : decodeUtf8OrCp949(line.toString().getBytes(ISO_8859_1)));
    }

    /** Unicode has three more line ends than ASCII, which take up to three bytes in UTF-8. */
    private boolean endsInUnicodeLineEnd(StringBuilder line) {
        String tail = line.substring(Math.max(0, line.length() - 3));
        String text = utf16 ? tail : new String(tail.getBytes(ISO_8859_1), UTF_8);
        return text.endsWith("\u0085") || text.endsWith("\u2028") || text.endsWith("\u2029");
    }

    private boolean hasUnit() throws IOException {
        if (position == limit) {
            position = 0;
            limit = units.read(buffer);
        }
        return limit > 0;
    }
}
