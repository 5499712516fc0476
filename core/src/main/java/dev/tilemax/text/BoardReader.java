package dev.tilemax.text;

import dev.tilemax.board.Board;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.Optional;

/** Reads boards one after another, in constant memory. */
public final class BoardReader {
    private final BufferedReader in;
    private long lineNumber;
    private long boardLine;

    /** Makes a reader. The stream stays the caller's to close. */
    public BoardReader(InputStream in) {
        this.in = new BufferedReader(new InputStreamReader(in, StandardCharsets.UTF_8));
    }

    /**
     * Returns the next board as soon as its last line has arrived, or nothing at the end of the text.
     *
     * @throws BoardFormatException if the text is no board
     */
    public Optional<Board> next() throws IOException {
        long[] first = numbers();
        if (first.length == 0) {
            return Optional.empty();
        }
        boardLine = lineNumber;
        if (first[0] < 1 || first[0] > Board.MAX_SIZE) {
            throw new BoardFormatException(lineNumber, "the size must be from 1 to 64, not " + first[0]);
        }
        int size = (int) first[0];
        if (first.length != 1 && first.length != 1 + size * size) {
            throw new BoardFormatException(lineNumber, "a board of size " + size + " needs " + size * size + " tiles");
        }
        long[][] rows = new long[size][];
        for (int row = 0; row < size; row++) {
            rows[row] = first.length == 1 ? numbers() : Arrays.copyOfRange(first, 1 + row * size, 1 + (row + 1) * size);
            if (rows[row].length != size) {
                throw new BoardFormatException(lineNumber, "expected " + size + " tiles, found " + rows[row].length);
            }
        }
        try {
            return Optional.of(Board.of(rows));
        } catch (IllegalArgumentException e) {
            throw new BoardFormatException(boardLine, String.valueOf(e.getMessage()));
        }
    }

    /** Returns the line, counted from 1, on which the last board returned begins. */
    public long line() {
        return boardLine;
    }

    private long[] numbers() throws IOException {
        for (String line = in.readLine(); line != null; line = in.readLine()) {
            lineNumber++;
            if (!line.isBlank()) {
                try {
                    return Arrays.stream(line.strip().split("\\s+"))
                            .mapToLong(Long::parseLong)
                            .toArray();
                } catch (NumberFormatException e) {
                    throw new BoardFormatException(lineNumber, "not a row of numbers: " + line);
                }
            }
        }
        return new long[0];
    }
}
