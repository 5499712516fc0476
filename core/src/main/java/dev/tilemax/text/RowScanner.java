package dev.tilemax.text;

import static dev.tilemax.text.Characters.isClosing;
import static dev.tilemax.text.Characters.isDigit;
import static dev.tilemax.text.Characters.isOpening;
import static dev.tilemax.text.Characters.isSeparator;

import dev.tilemax.board.Board;
import java.io.IOException;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * Reads the data of a line as rows. A bracket or the line's end closes a row. Two brackets deep, the numbers are a
 * literal: there only brackets count, and the scanner fetches further lines until both are closed. Brackets further out
 * belong to whatever holds the board, such as a call or a list of boards.
 */
final class RowScanner {
    private static final int MAX_NESTING = 16;
    private static final int MAX_NUMBERS = 1 + Board.MAX_SIZE * Board.MAX_SIZE;

    private final LineReader lines;
    private final Place[] openings = new Place[MAX_NESTING];
    private final long[] numbers = new long[MAX_NUMBERS];
    private int depth;
    private int count;
    private int separators; // since the last number or bracket

    private Line line = Line.of(0, "");
    private int at;
    private boolean semicolonsEndRows;

    RowScanner(LineReader lines) {
        this.lines = lines;
    }

    void start(Line next) {
        line = next;
        at = next.start();
        semicolonsEndRows = next.text().indexOf(';') >= 0 && hasGapWithoutSemicolon();
    }

    /** Returns the line being scanned. After a literal, that is the one on which it ended. */
    Line line() {
        return line;
    }

    boolean isNested() {
        return depth >= 2;
    }

    /** Drops the open brackets, which turned out to hold words. */
    void forgetBrackets() {
        depth = 0;
    }

    /** Returns the next row or literal, or null if the line has no more. */
    @Nullable
    Part next() throws IOException {
        separators = 0;
        while (at < line.end() && !isDigit(current())) {
            passMark();
        }
        if (at == line.end()) {
            return null;
        } else if (isNested()) {
            return literal();
        }
        // Empty cells at the left shift a row, so they count as margin, in which all rows must agree.
        String marks = depth > 0 ? Place.BRACKET : Place.CELL.repeat(Math.min(separators, MAX_NUMBERS));
        while (at < line.end() && !isBracket(current()) && !(semicolonsEndRows && current() == ';')) {
            if (isDigit(current())) {
                addNumber();
            } else {
                passMark();
            }
        }
        char stop = at < line.end() ? current() : ' ';
        if (stop == ';') {
            at++;
        } else if (isClosing(stop) && count == 1) {
            marks = Place.BRACKET; // "1)" is as much a title as "(1)"
        }
        return new Part.Row(line.place().withMoreMargin(marks), takeNumbers());
    }

    /** Reads on from the first number of a literal. */
    private Part literal() throws IOException {
        int rowDepth = depth;
        Place start = openings[rowDepth - 2];
        long[] firstRow = bracketedRow(start);
        Square square = new Square(start, firstRow.length);
        square.add(openings[rowDepth - 1], firstRow);
        while (depth > rowDepth - 2) {
            if (isDigit(nextInLiteral(start))) {
                throw line.place().fault("a number outside the brackets of a row");
            }
            passMark();
            if (depth == rowDepth) {
                square.add(line.place(), bracketedRow(start));
            }
        }
        return new Part.Literal(start, square.toBoard());
    }

    /** Reads a row of a literal, and its closing bracket. */
    private long[] bracketedRow(Place start) throws IOException {
        for (char c = nextInLiteral(start); !isClosing(c); c = nextInLiteral(start)) {
            if (isOpening(c)) {
                throw line.place().fault("a bracket opens inside a row");
            } else if (isDigit(c)) {
                addNumber();
                checkForTypo();
                Numbers.checkTile(line.place(), numbers[count - 1]);
            } else {
                passMark();
            }
        }
        passMark();
        return takeNumbers();
    }

    private char nextInLiteral(Place start) throws IOException {
        while (at == line.end()) {
            continueOnNextLine(start);
        }
        return current();
    }

    /** Within a literal, only a comment may follow the data of a line. */
    private void checkForTypo() throws BoardFormatException {
        if (at == line.end() && !line.endsAfterData()) {
            throw Numbers.notANumber(line.place(), Labels.fieldAt(line.text(), line.end()));
        }
    }

    private void continueOnNextLine(Place start) throws IOException {
        checkForTypo();
        Line next = lines.next();
        if (next == null) {
            throw start.fault("a bracket opens here and is never closed");
        }
        boolean remark = !next.place().margin().equals(start.margin());
        if (remark && next.hasNumber()) {
            throw next.place().fault("only some rows of the board from line " + start.line() + " are commented out");
        }
        start(remark && next.start() == next.end() ? next.from(next.text().length()) : next);
    }

    private void addNumber() throws BoardFormatException {
        if (count > 0 && separators > 1) {
            throw line.place().fault("an empty cell must be written as 0");
        } else if (count == MAX_NUMBERS) {
            throw line.place().fault("more numbers than a board of the largest size, " + Board.MAX_SIZE + ", has");
        }
        String text = line.text();
        int from = at;
        long number = 0;
        for (; at < line.end() && isDigit(text.charAt(at)); at++) {
            number = 10 * number + (text.charAt(at) - '0');
        }
        if (at - from > Numbers.MAX_DIGITS) {
            throw line.place()
                    .fault(Place.shorten(text.substring(from, at)) + " is past the limits of " + Board.MAX_SIZE
                            + " for a size and 2^30 for a tile");
        }
        numbers[count++] = number;
        separators = 0;
    }

    private long[] takeNumbers() {
        long[] taken = Arrays.copyOf(numbers, count);
        count = 0;
        return taken;
    }

    private void passMark() throws BoardFormatException {
        char mark = line.text().charAt(at++);
        if (isSeparator(mark)) {
            separators++;
        } else if (isClosing(mark)) {
            depth = Math.max(0, depth - 1);
        } else if (isOpening(mark)) {
            if (depth == MAX_NESTING) {
                throw line.place().fault("brackets are nested deeper than the limit of " + MAX_NESTING);
            }
            openings[depth++] = line.place();
        }
    }

    /** Tells {@code 2 2; 4 4}, which is two rows, from {@code 2; 2; 4; 4}, which is one. */
    private boolean hasGapWithoutSemicolon() {
        boolean afterNumber = false;
        for (int i = line.start(); i < line.end(); i++) {
            char c = line.text().charAt(i);
            if (afterNumber && isDigit(c) && !isDigit(line.text().charAt(i - 1))) {
                return true;
            }
            afterNumber = isDigit(c) || (afterNumber && c != ';');
        }
        return false;
    }

    private char current() {
        return line.text().charAt(at);
    }

    private static boolean isBracket(char c) {
        return isOpening(c) || isClosing(c);
    }
}
