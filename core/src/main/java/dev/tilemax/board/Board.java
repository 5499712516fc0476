package dev.tilemax.board;

import java.util.Arrays;
import java.util.Objects;
import java.util.StringJoiner;
import org.jspecify.annotations.Nullable;

/** A square board of tiles: an immutable value. Rows and columns count from 0 at the top left. */
public final class Board {
    /** The most rows, and columns, that a board may have. */
    public static final int MAX_SIZE = 64;

    /** The largest tile that a board may start with. Moves can make larger ones. */
    public static final long MAX_START_TILE = 1L << 30;

    private final int size;
    private final long[] tiles;
    private final long maxTile;

    /** Takes ownership of the tiles, which run row by row. */
    Board(int size, long[] tiles) {
        this.size = size;
        this.tiles = tiles;
        long largest = 0;
        for (long tile : tiles) {
            largest = Math.max(largest, tile);
        }
        this.maxTile = largest;
    }

    /**
     * Makes a board from a copy of its rows, with 0 for an empty cell.
     *
     * @throws IllegalArgumentException unless the rows form a square of size 1 to {@link #MAX_SIZE}, and every tile is
     *     0 or a power of two from 2 to {@link #MAX_START_TILE}
     */
    public static Board of(long[]... rows) {
        int size = rows.length;
        if (size < 1 || size > MAX_SIZE) {
            throw new IllegalArgumentException("a board has 1 to " + MAX_SIZE + " rows, not " + size);
        }
        long[] tiles = new long[size * size];
        for (int row = 0; row < size; row++) {
            if (rows[row].length != size) {
                throw new IllegalArgumentException(
                        "row " + row + " has " + rows[row].length + " cells, but the board has " + size + " rows");
            }
            System.arraycopy(rows[row], 0, tiles, row * size, size);
        }
        for (long tile : tiles) {
            if (tile != 0 && (tile < 2 || tile > MAX_START_TILE || Long.bitCount(tile) != 1)) {
                throw new IllegalArgumentException(tile + " is neither 0 nor a power of two from 2 to 2^30");
            }
        }
        return new Board(size, tiles);
    }

    /** Returns the number of rows, which is also the number of columns. */
    public int size() {
        return size;
    }

    /** Returns the tile in a cell, or 0 if the cell is empty. */
    public long tile(int row, int column) {
        return tiles[Objects.checkIndex(row, size) * size + Objects.checkIndex(column, size)];
    }

    /** Returns the largest tile, or 0 if there is none. */
    public long maxTile() {
        return maxTile;
    }

    /** Returns a copy of the rows. */
    public long[][] toRows() {
        long[][] rows = new long[size][];
        for (int row = 0; row < size; row++) {
            rows[row] = Arrays.copyOfRange(tiles, row * size, (row + 1) * size);
        }
        return rows;
    }

    /** Returns a tile by its place in row-by-row order. */
    long tileAt(int index) {
        return tiles[index];
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Board board && Arrays.equals(tiles, board.tiles);
    }

    @Override
    public int hashCode() {
        // Powers of two leave the low bits of Arrays.hashCode nearly constant, so hash the exponents.
        int hash = 0;
        for (long tile : tiles) {
            hash = hash * 0x01000193 + Long.numberOfTrailingZeros(tile);
        }
        return hash;
    }

    /** Returns the rows as a nested list, such as {@code [[2, 2], [0, 4]]}. */
    @Override
    public String toString() {
        StringJoiner text = new StringJoiner(", ", "[", "]");
        for (long[] row : toRows()) {
            text.add(Arrays.toString(row));
        }
        return text.toString();
    }
}
