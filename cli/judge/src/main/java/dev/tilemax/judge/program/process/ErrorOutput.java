package dev.tilemax.judge.program.process;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.regex.Pattern;

/**
 * Sorts what a program writes to standard error into trace lines and the rest, in bounded memory. Of the rest it keeps
 * the start, where a compiler's first error is, and the end, where a crash is.
 */
final class ErrorOutput {
    private static final int LONGEST_LINE = 64 << 10;
    private static final int KEPT_START = 16 << 10;
    private static final int KEPT_END = 8 << 10;

    private static final Pattern TRACE = Pattern.compile("trace(?![A-Za-z])");

    /** Digits and punctuation alone: NumPy and Node print a board over several lines. */
    private static final Pattern MORE_OF_A_BOARD = Pattern.compile("[\\d\\s\\p{Punct}]*+");

    /** Has a character for each byte, since a line's encoding shows only once it is whole. */
    private final StringBuilder line = new StringBuilder();

    private final StringBuilder start = new StringBuilder();
    private final Deque<String> end = new ArrayDeque<>();
    private int endLength;
    private boolean middleDropped;

    private final List<StringBuilder> traceLines = new ArrayList<>();
    private long traceRoom;
    private long traceCount;
    private boolean inTrace;

    /** Keeps trace lines until they fill so many bytes. */
    ErrorOutput(long traceRoom) {
        this.traceRoom = traceRoom;
    }

    synchronized void add(byte[] bytes, int count) {
        for (int i = 0; i < count; i++) {
            if (line.length() < LONGEST_LINE) {
                line.append((char) Byte.toUnsignedInt(bytes[i]));
            }
            if (bytes[i] == '\n') {
                endLine();
            }
        }
    }

    /** Returns all but the trace. Call it once the stream has ended. */
    synchronized String text() {
        endLine();
        return start + (middleDropped ? "...\n" : "") + String.join("", end);
    }

    /** Call it once the stream has ended. */
    synchronized Execution.Trace trace() {
        endLine();
        List<String> lines = traceLines.stream()
                .map(kept -> kept.toString().strip().replace('\n', ' '))
                .toList();
        return new Execution.Trace(traceCount, lines, lines.size() == traceCount);
    }

    private void endLine() {
        if (line.isEmpty()) {
            return;
        }
        String raw = line.toString();
        boolean startsTrace = TRACE.matcher(raw).lookingAt();
        inTrace = startsTrace || (inTrace && MORE_OF_A_BOARD.matcher(raw).matches());
        if (inTrace) {
            keepTrace(raw, startsTrace);
        } else {
            keepOther(Execution.decode(raw.getBytes(ISO_8859_1)));
        }
        line.setLength(0);
    }

    private void keepTrace(String text, boolean startsTrace) {
        boolean allKept = traceLines.size() == traceCount;
        traceRoom -= text.length();
        if (startsTrace) {
            traceCount++;
            if (traceRoom >= 0) {
                traceLines.add(new StringBuilder(text));
            }
        } else if (traceRoom >= 0) {
            traceLines.get(traceLines.size() - 1).append(text);
        } else if (allKept) {
            traceLines.remove(traceLines.size() - 1); // half a board would be misread
        }
    }

    private void keepOther(String text) {
        if (start.length() < KEPT_START) {
            start.append(text);
            return;
        }
        end.addLast(text);
        endLength += text.length();
        while (endLength > KEPT_END && end.size() > 1) {
            endLength -= end.removeFirst().length();
            middleDropped = true;
        }
    }
}
