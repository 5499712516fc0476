package dev.tilemax.text;

import dev.tilemax.board.Board;
import dev.tilemax.text.Part.Announcement;
import dev.tilemax.text.Part.End;
import dev.tilemax.text.Part.Literal;
import dev.tilemax.text.Part.Note;
import dev.tilemax.text.Part.Row;
import java.io.IOException;
import java.io.InputStream;
import java.util.Optional;
import java.util.OptionalLong;

/**
 * Reads boards one after another, in constant memory, as people paste and save them.
 *
 * <pre>
 * text  = { label | board [ note ] }
 * board = [ N ] N rows of N tiles  |  N and N×N tiles on one line  |  [ N ] rows in nested brackets
 * </pre>
 *
 * <p>The text may be UTF-8, UTF-16 or Korean Windows text. Whatever is damaged or ambiguous is refused, after which the
 * reader is of no further use. It is not safe across threads.
 */
public final class BoardReader {
    private final PartReader parts;
    private long boardLine;

    /** Makes a reader. The stream stays the caller's to close. */
    public BoardReader(InputStream in) {
        this.parts = new PartReader(in);
    }

    /**
     * Returns the next board as soon as its last line has arrived, or nothing at the end of the text. Only a board on
     * one line that could also be the first row of a larger board waits for the lines that tell which it is.
     *
     * @throws BoardFormatException if the text is no board
     */
    public Optional<Board> next() throws IOException {
        while (!atBoardOrEnd()) {
            skipWords();
        }
        Part first = parts.peek(0);
        if (first instanceof End) {
            return Optional.empty();
        }
        Board board = first instanceof Row row ? readFrom(row) : ((Literal) parts.take()).board();
        boardLine = first.place().line();
        return Optional.of(board);
    }

    /** Returns the line, counted from 1, on which the last board returned begins. */
    public long line() {
        return boardLine;
    }

    /**
     * Reads on to an answer that is noted after the last board returned, such as {@code => 16}. Returns nothing if the
     * next board or the end comes first. This waits for input, so act on a board before asking for its answer.
     *
     * @throws BoardFormatException if the text after the board is damaged
     */
    public OptionalLong nextNotedAnswer() throws IOException {
        OptionalLong answer = OptionalLong.empty();
        while (answer.isEmpty() && !atBoardOrEnd()) {
            answer = skipWords();
        }
        return answer;
    }

    private boolean atBoardOrEnd() throws IOException {
        Part part = parts.peek(0);
        if (part instanceof Row row) {
            return row.width() == 1 ? !isTitle(row) : !row.numbersColumns();
        }
        return part instanceof Literal || part instanceof End;
    }

    /** A marked number, such as "#1" or "[2]", is a title, unless what stands below it is marked alike. */
    private boolean isTitle(Row number) throws IOException {
        String margin = number.place().margin();
        if (margin.isEmpty()) {
            return false;
        }
        Part below = parts.peek(1);
        String marginBelow = below.place().margin();
        return !(below instanceof Row ? marginBelow.startsWith(margin) : marginBelow.equals(margin));
    }

    /** Takes a part that begins no board, and returns the answer that it gives, if any. */
    private OptionalLong skipWords() throws IOException {
        Part part = parts.take();
        if (part instanceof Note note) {
            return OptionalLong.of(note.answer());
        } else if (!(part instanceof Announcement announcement)) {
            return OptionalLong.empty();
        } else if (parts.peek(0) instanceof Row row && row.width() == 1 && !isSizeOf(row.first(), parts.peek(1))) {
            parts.take();
            return OptionalLong.of(row.first());
        } else {
            return announcement.ownNumber();
        }
    }

    /** Tells whether a number that could be an announced answer is the size of what follows it instead. */
    private static boolean isSizeOf(long number, Part following) {
        if (following instanceof Row row) {
            return row.width() == number || (Numbers.isSize(number) && !Numbers.isTile(number));
        }
        return following instanceof Literal literal && literal.board().size() == number;
    }

    private Board readFrom(Row first) throws IOException {
        if (first.width() == 1) {
            return readAfterSize(new Square(parts.take().place(), first.first()));
        } else if (isWholeBoard(first) && !beginsSquare(first)) {
            return readAtOnce(new Square(first.place(), first.first()), first);
        } else if (!Numbers.isTile(first.first()) && Numbers.isSize(first.first())) {
            throw first.place()
                    .fault(first.first() + " is not a tile, and as a size it calls for " + first.first() * first.first()
                            + " tiles, not " + (first.width() - 1));
        }
        Square square = new Square(first.place(), first.width());
        Board board = readRows(square);
        square.refuseBlankCells();
        return board;
    }

    private static boolean isWholeBoard(Row row) {
        return Numbers.isSize(row.first()) && row.width() == 1 + row.first() * row.first();
    }

    /** Tells whether a line such as "2 2 2 4 4" is the first row of a board, although it could be a board itself. */
    private boolean beginsSquare(Row first) throws IOException {
        if (!Numbers.isTile(first.first()) || !Numbers.isSize(first.width())) {
            return false;
        }
        for (int distance = 1; distance < first.width(); distance++) {
            if (!(parts.peek(distance) instanceof Row row)) {
                return false;
            } else if (row.width() != first.width()) {
                // Between two rows of the same width, a row that is no board is a damaged one of theirs.
                return row.width() > 1
                        && !isWholeBoard(row)
                        && parts.peek(distance + 1) instanceof Row below
                        && below.width() == first.width();
            } else if (!isWholeBoard(row)) {
                return true;
            }
        }
        return true;
    }

    private Board readAfterSize(Square square) throws IOException {
        Part part = parts.peek(0);
        if (part instanceof Literal literal && literal.board().size() == square.size()) {
            parts.take();
            return literal.board();
        } else if (part instanceof Row row && row.width() == square.size() * square.size()) {
            return readAtOnce(square, row);
        }
        return readRows(square);
    }

    private Board readAtOnce(Square square, Row row) throws IOException {
        square.addAll(parts.take().place(), row.numbers());
        return square.toBoard();
    }

    private Board readRows(Square square) throws IOException {
        Place top = parts.peek(0).place();
        while (!square.isFull() && !(parts.peek(0) instanceof End)) {
            Part part = parts.take();
            if (!(part instanceof Row row)) {
                throw square.interruptedAt(part.place());
            } else if (!row.place().margin().equals(top.margin())) {
                throw row.place().fault("the row starts with other marks or empty cells than line " + top.line());
            }
            square.add(row.place(), row.numbers());
        }
        return square.toBoard();
    }
}
