package dev.tilemax.text;

import static dev.tilemax.text.Characters.isClosing;
import static dev.tilemax.text.Characters.isOpening;
import static dev.tilemax.text.Characters.isPunctuation;

import dev.tilemax.board.Board;
import java.io.IOException;
import org.jspecify.annotations.Nullable;

/**
 * Reads one board in nested brackets, over any number of lines. Only brackets end its rows. After a fault in source text
 * it goes on to the closing bracket, since only the whole tells a damaged board from a table of something else.
 */
final class LiteralScanner {
    private static final int IN_ROW = 2;

    private final SourceLines lines;
    private final Place start;
    private Line line;
    private int at;
    private int openBrackets = IN_ROW;

    private Place rowStart;
    private RowBuilder row = new RowBuilder();
    private @Nullable BoardBuilder board;
    private @Nullable Board whole;
    private @Nullable BoardFormatException firstFault;

    private final TileCount tiles = new TileCount();
    private int cellsInRow;
    private int rowsOfSeveralCells;

    /** Whether a comment has hidden two closing brackets, as after the typo in {@code [[8, 2], [0, #2]]}. */
    private boolean endIsCommentedOut;

    /** Takes the places of the two opening brackets, and the line from the first cell on. */
    LiteralScanner(SourceLines lines, Place start, Place rowStart, Line line) {
        this.lines = lines;
        this.start = start;
        this.rowStart = rowStart;
        this.line = line;
        this.at = line.start();
    }

    /** Returns the board. In source text, a literal that was not meant as one is a label. */
    Token read() throws IOException {
        while (openBrackets > 0 && hasMore()) {
            String text = line.text();
            int limit = at < line.end() && line.endsAfterData() ? line.end() : text.length();
            int end = Math.max(at + 1, Characters.fieldEnd(text, at, limit));
            String item = text.substring(at, end);
            at = end;
            count(item);
            try {
                if (firstFault == null) {
                    add(item);
                }
            } catch (BoardFormatException fault) {
                firstFault = fault;
            }
        }
        if (whole != null) {
            return isProgramData(whole) ? new Token.Label(start) : new Token.Literal(start, whole);
        } else if (start.isPlain() || ((rowsOfSeveralCells > 1 || endIsCommentedOut) && tiles.suggestsBoard())) {
            throw firstFault == null ? start.fault("a bracket opens here and is never closed") : firstFault;
        }
        return new Token.Label(start);
    }

    /** Returns what {@link #read} has left of its last line. */
    Line rest() {
        return line.from(at);
    }

    /** Counts a field or a character of punctuation, whether or not there has been a fault. */
    private void count(String item) {
        char c = item.charAt(0);
        if (isOpening(c) || isClosing(c)) {
            openBrackets += isOpening(c) ? 1 : -1;
            cellsInRow = 0;
        } else if (!isPunctuation(c) && openBrackets >= IN_ROW) {
            tiles.add(item.equals("-1") ? 1 : Numbers.parse(item)); // both are steps in a table of directions
            rowsOfSeveralCells += ++cellsInRow == 2 ? 1 : 0;
        }
    }

    /** Adds an item that has been counted to the board. */
    private void add(String item) throws BoardFormatException {
        char c = item.charAt(0);
        if (openBrackets > IN_ROW) {
            throw line.place().fault("a bracket opens inside a row");
        } else if (isOpening(c)) {
            rowStart = line.place();
            row = new RowBuilder();
        } else if (isClosing(c) && openBrackets > 0) {
            board = board == null ? new BoardBuilder(start, row.toRow().length) : board;
            board.add(rowStart, row.toRow());
        } else if (isClosing(c) && board != null) {
            whole = board.toBoard();
        } else if (isPunctuation(c)) {
            row.pass(c);
        } else if (openBrackets == IN_ROW) {
            Numbers.checkTile(line.place(), row.add(line.place(), item, 0, item.length()));
        } else {
            throw Numbers.parse(item) == Numbers.NOT_A_NUMBER
                    ? Numbers.notANumber(line.place(), item)
                    : line.place().fault("a number outside the brackets of a row");
        }
    }

    /** Moves on to the next item. It stops at a line that cannot be part of the literal, and at a board within the first row, as in {@code [(2, [[8}. */
    private boolean hasMore() throws IOException {
        while (at == line.text().length() || (at == line.end() && line.endsAfterData())) {
            endIsCommentedOut |= at < line.text().length() && line.rest().matches(".*[\\]})]{2}.*+");
            Line next = lines.next();
            if (next == null) {
                return false;
            }
            line = next;
            at = next.start();
            boolean comment = !next.place().hasMarksOf(start);
            boolean words = next.start() == next.end();
            if (comment && words) {
                at = next.text().length();
            } else if (next.isRowOfString() || ((firstFault != null || words) && !mayContinue())) {
                return false;
            } else if (comment && next.hasCell() && firstFault == null) {
                firstFault = next.place()
                        .fault("only some rows of the board from line " + start.line() + " are commented out");
            }
        }
        String text = line.text();
        boolean inner = at + 1 < text.length() && isOpening(text.charAt(at)) && isOpening(text.charAt(at + 1));
        return start.isPlain() ? firstFault == null : !inner || board != null;
    }

    /** Tells whether the line looks like part of a literal: it has a bracket, a comma, or just one field. */
    private boolean mayContinue() {
        return line.place().origin() != Origin.CODE
                && line.text().substring(at).matches("[^ ]*+|[^,\\[\\]{}()]*+[,\\[\\]{}()].*+");
    }

    /** Recognises literals that only look like boards, such as {@code seen = {{0}}} and {@code lanes.append([2])}. */
    private boolean isProgramData(Board board) {
        if (board.size() > 1) {
            return start.origin() == Origin.CODE && board.maxTile() == 0;
        }
        boolean inProgram = start.origin() == Origin.CODE || start.origin() == Origin.COMMENT;
        return inProgram && (board.maxTile() == 0 || line.text().charAt(at - 1) == ')');
    }
}
