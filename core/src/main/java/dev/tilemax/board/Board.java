package dev.tilemax.board;

import java.util.Arrays;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** A square board of tiles: an immutable value. Rows and columns count from 0 at the top left. */
public final class Board {
    /** The most rows, and columns, that a board may have. */
    public static final int MAX_SIZE = 64;

    /** The largest tile that a board may start with. Moves can make larger ones. */
    public static final long MAX_START_TILE = 1L << 30;

    private final int size;

    /** The cells, row by row: k stands for the tile 2^k, and 0 for an empty cell. */
    private final byte[] exponents;

    private final int maxExponent;

    /** Takes ownership of the exponents. */
    Board(int size, byte[] exponents, int maxExponent) {
        this.size = size;
        this.exponents = exponents;
        this.maxExponent = maxExponent;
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
        byte[] exponents = new byte[size * size];
        int maxExponent = 0;
        for (int row = 0; row < size; row++) {
            if (rows[row].length != size) {
                throw new IllegalArgumentException(
                        "row " + row + " has " + rows[row].length + " cells, but the board has " + size + " rows");
            }
            for (int column = 0; column < size; column++) {
                byte exponent = exponentOf(rows[row][column]);
                exponents[row * size + column] = exponent;
                maxExponent = Math.max(maxExponent, exponent);
            }
        }
        return new Board(size, exponents, maxExponent);
    }

    /** Returns the number of rows, which is also the number of columns. */
    public int size() {
        return size;
    }

    /** Returns the tile in a cell, or 0 if the cell is empty. */
    public long tile(int row, int column) {
        return tileOf(exponents[Objects.checkIndex(row, size) * size + Objects.checkIndex(column, size)]);
    }

    /** Returns the largest tile, or 0 if there is none. */
    public long maxTile() {
        return tileOf(maxExponent);
    }

    /** Returns a copy of the rows. */
    public long[][] toRows() {
        long[][] rows = new long[size][];
        for (int row = 0; row < size; row++) {
            rows[row] = new long[size];
            for (int column = 0; column < size; column++) {
                rows[row][column] = tileOf(exponents[row * size + column]);
            }
        }
        return rows;
    }

    /** Returns the cells themselves, which the caller must not change. */
    byte[] exponents() {
        return exponents;
    }

    int maxExponent() {
        return maxExponent;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Board board && Arrays.equals(exponents, board.exponents);
    }

    @Override
    public int hashCode() {
        return Arrays.hashCode(exponents);
    }

    /** Returns the rows as a nested list, such as {@code [[2, 2], [0, 4]]}. */
    @Override
    public String toString() {
        return Arrays.deepToString(toRows());
    }

    private static byte exponentOf(long tile) {
        if (tile != 0 && (tile < 2 || tile > MAX_START_TILE || Long.bitCount(tile) != 1)) {
            throw new IllegalArgumentException(tile + " is neither 0 nor a power of two from 2 to 2^30");
        }
        return (byte) (tile == 0 ? 0 : Long.numberOfTrailingZeros(tile));
    }

    /** The exponent 0 stands for an empty cell. Clearing the lowest bit turns its 2^0 into 0 without a branch. */
    private static long tileOf(int exponent) {
        return (1L << exponent) & ~1L;
    }
}
