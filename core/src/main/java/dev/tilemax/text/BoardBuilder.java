package dev.tilemax.text;

import dev.tilemax.board.Board;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** A board that is being filled row by row. It refuses the first row that does not fit. */
final class BoardBuilder {
    private final Place start;
    private final long[][] rows;
    private int filled;
    private boolean writesZeros;
    private @Nullable Place oddlyTabbed;

    BoardBuilder(Place start, long size) throws BoardFormatException {
        if (!Numbers.isSize(size)) {
            throw start.fault("a board's size must be from 1 to " + Board.MAX_SIZE + ", not " + size);
        }
        this.start = start;
        this.rows = new long[(int) size][];
    }

    int size() {
        return rows.length;
    }

    boolean isFull() {
        return filled == rows.length;
    }

    void add(Place place, long[] tiles) throws BoardFormatException {
        if (isFull()) {
            throw place.fault("a row too many for " + name());
        } else if (tiles.length != size()) {
            throw place.fault(nextRow() + " has " + tiles.length + (tiles.length == 1 ? " tile" : " tiles"));
        }
        for (long tile : tiles) {
            Numbers.checkTile(place, tile);
            writesZeros |= tile == 0;
        }
        if (oddlyTabbed == null && place.tabs().mayHideCells(start.tabs())) {
            oddlyTabbed = place;
        }
        rows[filled++] = tiles;
    }

    /** Adds every row at once, from the last size × size of the numbers, and returns the board. */
    Board fill(Place place, long[] numbers) throws BoardFormatException {
        for (int from = numbers.length - size() * size(); from < numbers.length; from += size()) {
            add(place, Arrays.copyOfRange(numbers, from, from + size()));
        }
        return toBoard();
    }

    /** For a board whose size was not given: if it has no 0 at all, its {@link Tabs} may stand for empty cells. */
    void refuseBlankCells() throws BoardFormatException {
        if (oddlyTabbed != null && !writesZeros) {
            throw oddlyTabbed.fault("the tabs suggest empty cells: write those as 0, or give the size first");
        }
    }

    /** Returns the refusal of something that stands where a row should. */
    BoardFormatException interruptedAt(Place place) {
        return place.fault("expected " + nextRow());
    }

    Board toBoard() throws BoardFormatException {
        if (!isFull()) {
            int side = (int) Math.sqrt(size());
            String hint = filled == 1 && side * side == size() ? " (a board on one line needs its size first)" : "";
            throw start.fault("a " + shape() + " board starts here, but ends after " + filled + " of its " + size()
                    + " rows" + hint);
        }
        return Board.of(rows);
    }

    private String nextRow() {
        return "row " + (filled + 1) + " of " + name();
    }

    private String name() {
        return "the " + shape() + " board from line " + start.line();
    }

    private String shape() {
        return size() + "x" + size();
    }
}
