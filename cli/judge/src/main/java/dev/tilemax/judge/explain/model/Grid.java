package dev.tilemax.judge.explain.model;

import dev.tilemax.board.Board;
import dev.tilemax.board.Direction;
import java.util.Arrays;
import java.util.function.IntFunction;
import org.jspecify.annotations.Nullable;

/** A board that can be moved by wrong rules: an immutable value. A cell holds its tile's exponent, or 0 if empty. */
public final class Grid {
    /** The bit of a cell that stands for a program's "already merged" flag. Only models of stale flags set it. */
    public static final int FLAG = 0x80;

    /** The bits of a cell that hold the exponent. */
    public static final int EXPONENT = 0x7f;

    private final int size;
    private final byte[] cells;
    private final int hash;
    private final int maxExponent;
    private final int tileCount;

    private Grid(int size, byte[] cells) {
        this.size = size;
        this.cells = cells;
        int mixed = 0;
        int largest = 0;
        int count = 0;
        for (byte cell : cells) {
            mixed = mixed * 0x01000193 + cell;
            largest = Math.max(largest, cell & EXPONENT);
            count += (cell & EXPONENT) == 0 ? 0 : 1;
        }
        this.hash = mixed;
        this.maxExponent = largest;
        this.tileCount = count;
    }

    public static Grid of(Board board) {
        int size = board.size();
        byte[] cells = new byte[size * size];
        for (int i = 0; i < cells.length; i++) {
            long tile = board.tile(i / size, i % size);
            cells[i] = (byte) (tile == 0 ? 0 : Long.numberOfTrailingZeros(tile));
        }
        return new Grid(size, cells);
    }

    /** Returns the tile that an exponent stands for. */
    public static long tile(int exponent) {
        return exponent == 0 ? 0 : 1L << exponent;
    }

    public int size() {
        return size;
    }

    public int exponent(int row, int column) {
        return cells[row * size + column] & EXPONENT;
    }

    public int maxExponent() {
        return maxExponent;
    }

    public int tileCount() {
        return tileCount;
    }

    /** Returns these tiles with the flags of another grid of the same size. */
    public Grid withFlagsOf(Grid other) {
        return withFlags(other.cells);
    }

    public Grid withoutFlags() {
        return withFlags(new byte[cells.length]);
    }

    private Grid withFlags(byte[] flagged) {
        byte[] mixed = new byte[cells.length];
        for (int i = 0; i < cells.length; i++) {
            mixed[i] = (byte) ((cells[i] & EXPONENT) | (flagged[i] & FLAG));
        }
        return new Grid(size, mixed);
    }

    /** Moves toward a wall, with a rule for each row or column by its number. Empty lines are passed over. */
    public Grid slide(Direction direction, IntFunction<LineRule> ruleOfLine) {
        boolean alongRows = direction == Direction.LEFT || direction == Direction.RIGHT;
        boolean towardStart = direction == Direction.LEFT || direction == Direction.UP;
        int along = alongRows ? 1 : size;
        int across = alongRows ? size : 1;
        int step = towardStart ? along : -along;
        byte[] moved = new byte[cells.length];
        byte[] line = new byte[size];
        for (int number = 0; number < size; number++) {
            int wall = number * across + (towardStart ? 0 : (size - 1) * along);
            int anyTile = 0;
            for (int i = 0; i < size; i++) {
                line[i] = cells[wall + i * step];
                anyTile |= line[i];
            }
            if (anyTile != 0) {
                ruleOfLine.apply(number).apply(line);
                for (int i = 0; i < size; i++) {
                    moved[wall + i * step] = line[i];
                }
            }
        }
        return new Grid(size, moved);
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Grid grid && Arrays.equals(cells, grid.cells);
    }

    @Override
    public int hashCode() {
        return hash;
    }
}
