package dev.tilemax.text;

import dev.tilemax.board.Board;
import dev.tilemax.text.CellSpellings.Spelling;
import dev.tilemax.text.Token.Damaged;
import dev.tilemax.text.Token.End;
import dev.tilemax.text.Token.Literal;
import dev.tilemax.text.Token.Row;
import java.io.IOException;
import org.jspecify.annotations.Nullable;

/** Decides whether a board was meant to start at the next token. {@link BoardReader} then checks it. */
final class BoardStarts {
    private final Tokenizer tokens;

    /** The row just passed over in source text, if there is one. */
    private @Nullable Row skipped;

    BoardStarts(Tokenizer tokens) {
        this.tokens = tokens;
    }

    boolean isAtBoardOrEnd() throws IOException {
        Token token = tokens.peek(0);
        if (token instanceof Damaged) {
            return !isRestOfSkippedRow(token)
                    && tokens.peek(1) instanceof Row below
                    && below.place().hasMarksOf(token.place())
                    && beginsRows();
        }
        if (!(token instanceof Row row)) {
            skipped = null;
            return token instanceof Literal || token instanceof End;
        } else if (row.width() == 1) {
            return row.isNumber() && !isTitle(row) && (row.place().isPlain() || isSizeInSource(row));
        }
        return !isHeading(row) && !isEllipsis(row) && (row.place().isPlain() || beginsBoardInSource(row));
    }

    /** A heading such as "0,1,2" or "| 1 | 2 |" holds a 1, which is no tile. But "1 2" alone is a whole 1x1 board. */
    private boolean isHeading(Row row) throws IOException {
        long[] numbers = row.numbers();
        for (int column = 1; column < numbers.length; column++) {
            if (numbers[0] > 1 || numbers[column] != numbers[0] + column) {
                return false;
            }
        }
        boolean wholeBoard = numbers[0] == 1 && numbers.length == 2;
        return row.place().opener().startsWith(",")
                || (!wholeBoard && tokens.peek(1) instanceof Row below && below.width() == row.width());
    }

    /** A number such as "#1" or "[2]" is a title, unless the row below it starts with the same "#" or "[". */
    private boolean isTitle(Row number) throws IOException {
        String margin = number.place().margin();
        if (margin.isEmpty()) {
            return false;
        }
        Token below = tokens.peek(1);
        String marginBelow = below.place().margin();
        return !(below instanceof Row ? marginBelow.startsWith(margin) : marginBelow.equals(margin));
    }

    /** A line such as ". . ." is an ellipsis, and no row of empty cells, if no row or a whole board stands below it. */
    private boolean isEllipsis(Row first) throws IOException {
        if (first.spelling() != Spelling.DOUBTFUL) {
            return false;
        }
        for (int distance = 1; distance <= Math.min(first.width(), Board.MAX_SIZE); distance++) {
            if (!(tokens.peek(distance) instanceof Row row && row.width() == first.width())) {
                return distance == 1 && !(tokens.peek(1) instanceof Damaged);
            } else if (!row.place().hasMarksOf(first.place())) {
                return distance == 1;
            }
            Place above = tokens.peek(distance - 1).place();
            if (row.spelling() != Spelling.NUMBERS
                    || (distance > 1 && !row.place().isWithin(1, above))) {
                return false;
            }
        }
        return true;
    }

    /** In source text, a number is a size only if something like a row follows. */
    private boolean isSizeInSource(Row number) throws IOException {
        long size = number.first();
        if (!Numbers.isSize(size)) {
            return false;
        }
        Token below = tokens.peek(1);
        if (below instanceof Literal literal) {
            return literal.board().size() == size
                    || below.place().line() > number.place().line();
        }
        if (!(below instanceof Row row)) {
            return size > 1 && below instanceof Damaged && below.place().isWithin(2, number.place());
        } else if (size > 1 && row.width() == 1) { // a count of boards, or a first row that lost its other tiles
            return tokens.peek(2) instanceof Row second && second.width() == size && !row.isSizeOf(second);
        } else if (size > 1) {
            return row.width() == size || row.width() == size * size || TileCount.suggestsBoard(row.numbers());
        }
        // Before another size, 1 is the number of a case.
        return row.width() == 1
                && (Numbers.isTile(row.first())
                        || (row.place().isWithin(1, number.place()) && !row.isSizeOf(tokens.peek(2))));
    }

    /** Once the first rows of a table have been passed over, its last rows must not be taken for a board. */
    private boolean beginsBoardInSource(Row row) throws IOException {
        boolean goesOn =
                skipped != null && skipped.width() == row.width() && row.place().isWithin(1, skipped.place());
        if (!goesOn && (isOneLineBoard(row) || beginsRows())) {
            return true;
        }
        skipped = row;
        return false;
    }

    /** In "2 2 4 -> 4 4 0", what follows the passed row on its line cannot begin a board either. */
    private boolean isRestOfSkippedRow(Token token) {
        return skipped != null
                && token.place().isWithin(0, skipped.place())
                && token.place().origin() != Origin.STRING;
    }

    private boolean isOneLineBoard(Row row) throws IOException {
        long size = row.first();
        if (size > 2) { // the size may be right and a tile missing
            return Numbers.isSize(size)
                    && Math.abs(row.width() - 1 - size * size) <= 1
                    && TileCount.suggestsBoard(row.numbers());
        } else if (row.width() != 1 + size * size
                || !(size == 1 ? Numbers.isTile(row.numbers()[1]) : TileCount.suggestsBoard(row.numbers()))) {
            return false;
        }
        // Programs are full of (1, 0) and "2 2 4 4 8", so there these few numbers are a board only with an answer.
        return switch (row.place().origin()) {
            case PLAIN, DATA -> true;
            case STRING -> size == 2 || row.numbers()[1] > 2;
            case COMMENT, CODE -> row.place().margin().isEmpty() || tokens.peek(1) instanceof Token.Note;
        };
    }

    /** In source text, rows without a size are a board only if they are mostly tiles and fill over half a square. */
    private boolean beginsRows() throws IOException {
        TileCount count = new TileCount();
        int width = 0;
        int rows = 0;
        do {
            if (tokens.peek(rows++) instanceof Row row) {
                width = width == 0 ? Math.min(row.width(), Board.MAX_SIZE) : width;
                count.add(row.numbers());
            }
        } while (rows < (width == 0 ? Board.MAX_SIZE : width) && continuesRows(rows, width));
        return width > 0 && 2 * rows > width && count.suggestsBoard() && !isAboveWholeSquare();
    }

    /**
     * Tells whether the next token is a remark above a whole board, and so not that board's first row. A row as wide as
     * the board counts as a remark only if more lines part it from the board than part the board's rows.
     */
    private boolean isAboveWholeSquare() throws IOException {
        if (!(tokens.peek(1) instanceof Row first) || first.width() == 1) {
            return false;
        }
        Token top = tokens.peek(0);
        boolean sameWidth = top instanceof Row row && row.width() == first.width();
        long gap = first.place().line() - top.place().line() - (sameWidth ? 1 : 0);
        for (int distance = 2; distance <= Math.min(first.width(), Board.MAX_SIZE); distance++) {
            Place above = tokens.peek(distance - 1).place();
            if (gap < 1
                    || !(tokens.peek(distance) instanceof Row row && row.place().isWithin(gap, above))) {
                return false;
            }
        }
        return true;
    }

    /** Tells whether a coming token is one more row, whole or damaged, of those that begin at the next token. */
    private boolean continuesRows(int distance, int width) throws IOException {
        Token token = tokens.peek(distance);
        Place above = tokens.peek(distance - 1).place();
        if (token instanceof Row row) {
            return row.width() > 1
                    || (width == 2 && Numbers.isTile(row.first()) && row.place().isWithin(1, above));
        }
        return token instanceof Damaged
                && token.place().isWithin(2, above)
                && (token.place().line() > above.line() || above.origin() == Origin.STRING);
    }
}
