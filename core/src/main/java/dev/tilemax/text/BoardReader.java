package dev.tilemax.text;

import dev.tilemax.board.Board;
import dev.tilemax.text.Token.Announcement;
import dev.tilemax.text.Token.Boundary;
import dev.tilemax.text.Token.Damaged;
import dev.tilemax.text.Token.End;
import dev.tilemax.text.Token.Literal;
import dev.tilemax.text.Token.Note;
import dev.tilemax.text.Token.Row;
import java.io.IOException;
import java.io.InputStream;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * Reads boards one after another, in constant memory, as people paste and save them.
 *
 * <pre>
 * text  = { label | board [ note ] }
 * board = [ N ] N rows of N tiles  |  N and N×N tiles on one line  |  [ N ] rows in nested brackets
 * </pre>
 *
 * <p>Boards are also found in the comments, strings and literals of source code and JSON.
 *
 * <p>The text may be UTF-8, UTF-16 or Korean Windows text. Whatever is damaged or ambiguous is refused, after which the
 * reader is of no further use. It is not safe across threads.
 */
public final class BoardReader {
    private final Tokenizer tokens;
    private final BoardStarts starts;
    private final Consumer<BoardFormatException> warnings;
    private long boardLine;

    /** The board last returned, until {@link #readDirectlyAfterBoard} has checked what follows it. */
    private @Nullable Board previous;

    /** The last token of that board. */
    private Token last = new End(Place.NOWHERE);

    /** Makes a reader. The stream stays the caller's to close. */
    public BoardReader(InputStream in) {
        this(in, ignored -> {});
    }

    /**
     * Makes a reader that reports the faults which spoil no board, such as a typo in a noted answer, and reads on.
     *
     * @since 1.3.0
     */
    public BoardReader(InputStream in, Consumer<BoardFormatException> warnings) {
        this.warnings = warnings;
        this.tokens = new Tokenizer(in);
        this.starts = new BoardStarts(tokens);
    }

    /**
     * Returns the next board as soon as its last line has arrived, or nothing at the end of the text. Only a board on
     * one line that could also be the first row of a larger board waits for the lines that tell which it is.
     *
     * @throws BoardFormatException if the text is no board
     */
    public Optional<Board> next() throws IOException {
        readDirectlyAfterBoard();
        Damaged likeRow = null; // the first line of plain text that was passed as prose, but may be a row with a typo
        while (!starts.isAtBoardOrEnd()) {
            if (likeRow == null
                    && tokens.peek(0) instanceof Damaged damaged
                    && damaged.place().isPlain()) {
                likeRow = damaged;
            }
            takeBetweenBoards();
        }
        Token first = tokens.peek(0);
        if (first instanceof End) {
            if (boardLine == 0 && likeRow != null) { // the text has no board, so that line was meant as one
                throw likeRow.fault();
            }
            return Optional.empty();
        }
        Board board = first instanceof Row row ? readFrom(row) : ((Literal) take()).board();
        boardLine = first.place().line();
        previous = board;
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
        OptionalLong answer = readDirectlyAfterBoard();
        while (answer.isEmpty() && !starts.isAtBoardOrEnd() && !(tokens.peek(0) instanceof Boundary)) {
            answer = takeBetweenBoards();
        }
        return answer;
    }

    /** Takes an answer that stands alone after a board. Refuses an extra row in source text, which would go unnoticed. */
    private OptionalLong readDirectlyAfterBoard() throws IOException {
        Board board = previous;
        previous = null;
        if (board == null || !(tokens.peek(0) instanceof Row row)) {
            return OptionalLong.empty();
        } else if (continuesBoard(row) && !starts.isAtBoardOrEnd()) {
            throw row.place().fault("a row too many for the board from line " + boardLine);
        } else if (row.isNumber() && !isTitle(row) && isAnswer(row, board)) {
            tokens.take();
            return OptionalLong.of(row.first());
        }
        return OptionalLong.empty();
    }

    private boolean continuesBoard(Row row) {
        return !row.place().isPlain()
                && row.width() > 1
                && row.spelling() != CellSpellings.Spelling.DOUBTFUL
                && last instanceof Row above
                && (row.width() == above.width()
                        || row.place().line() == above.place().line())
                && row.place().isWithin(1, above.place());
    }

    /** Takes a token that begins no board, and returns the answer that it gives or announces, if any. */
    private OptionalLong takeBetweenBoards() throws IOException {
        Token token = tokens.take();
        if (token instanceof Token.MistypedNote note && boardLine > 0) {
            warnings.accept(note.place()
                    .fault("the noted answer " + note.answer() + " is not a number, so it is not compared"));
        }
        if (token instanceof Note note) {
            return OptionalLong.of(note.answer());
        } else if (!(token instanceof Announcement announcement)) {
            return OptionalLong.empty();
        } else if (tokens.peek(0) instanceof Row row && row.isNumber() && !row.isSizeOf(tokens.peek(1))) {
            tokens.take();
            return OptionalLong.of(row.first());
        } else {
            return announcement.ownNumber();
        }
    }

    /** A number such as "#4" or "[4]" is a title, unless the board above it is marked alike. */
    private boolean isTitle(Row number) {
        Place lastRow = last.place();
        Place place = number.place();
        boolean ownBrackets =
                place.opener().equals(Place.BRACKET) && !lastRow.opener().equals(Place.BRACKET);
        return !place.hasMarksOf(lastRow) || (ownBrackets && place.line() > lastRow.line());
    }

    /** A tile that could also be a size is an answer only if it reaches the largest tile and no board starts below it. */
    private boolean isAnswer(Row number, Board board) throws IOException {
        long value = number.first();
        if (!Numbers.isTile(value)) {
            return false;
        } else if (value > Board.MAX_SIZE) {
            return true;
        } else if (value < board.maxTile()) {
            return false;
        }
        Token below = tokens.peek(1);
        int width = below instanceof Row row ? row.width() : 0;
        boolean rowBelow = width > 1 && below.place().isWithin(1, number.place());
        return !rowBelow && !number.isSizeOf(below) && (width == 0 || width != value * value);
    }

    /** Takes a token that belongs to a board. */
    private Token take() throws IOException {
        Token token = tokens.take();
        if (token instanceof Damaged damaged) {
            throw damaged.fault();
        }
        last = token;
        return token;
    }

    private Board readFrom(Row first) throws IOException {
        if (first.width() == 1) {
            return readAfterSize(new BoardBuilder(tokens.take().place(), first.first()));
        } else if (isWholeBoard(first) && !beginsSquare(first)) {
            return new BoardBuilder(first.place(), first.first()).fill(take().place(), first.numbers());
        } else if (!Numbers.isTile(first.first()) && Numbers.isSize(first.first())) {
            throw first.place()
                    .fault(first.first() + " is not a tile, and as a size it calls for " + first.first() * first.first()
                            + " tiles, not " + (first.width() - 1));
        }
        BoardBuilder builder = new BoardBuilder(first.place(), first.width());
        Board board = readRows(builder);
        builder.refuseBlankCells();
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
            if (!(tokens.peek(distance) instanceof Row row)) {
                return tokens.peek(distance) instanceof Damaged
                        && tokens.peek(distance + 1) instanceof Row below
                        && below.width() == first.width()
                        && !isWholeBoard(below);
            } else if (row.width() != first.width()) {
                // Between two rows of the same width, a row that is no board is a damaged one of theirs.
                return row.width() > 1
                        && !isWholeBoard(row)
                        && tokens.peek(distance + 1) instanceof Row below
                        && below.width() == first.width();
            } else if (!isWholeBoard(row)) {
                return true;
            }
        }
        return true;
    }

    private Board readAfterSize(BoardBuilder builder) throws IOException {
        Token token = tokens.peek(0);
        if (token instanceof Literal literal && literal.board().size() == builder.size()) {
            take();
            return literal.board();
        } else if (token instanceof Row row && row.width() == builder.size() * builder.size()) {
            return builder.fill(take().place(), row.numbers());
        }
        return readRows(builder);
    }

    private Board readRows(BoardBuilder builder) throws IOException {
        Place top = tokens.peek(0).place();
        while (!builder.isFull() && !(tokens.peek(0) instanceof End)) {
            Token token = take();
            if (!(token instanceof Row row)) {
                throw builder.interruptedAt(token.place());
            } else if (!row.place().margin().equals(top.margin())) {
                throw row.place().fault("the row starts with other marks or empty cells than line " + top.line());
            }
            builder.add(row.place(), row.numbers());
        }
        return builder.toBoard();
    }
}
