package dev.tilemax.board;

import java.util.Random;

/**
 * Kinds of random board. All hold at least one tile, and only tiles from 2 to 1024, as the original problem demands.
 *
 * <p>{@link Random}'s sequence is fixed by its specification and a family's draws never change, so a seed gives the
 * same boards on every machine and in every release. Later releases may add families.
 */
public enum Family {
    /** Empty cells and each of the ten tiles are equally likely. */
    UNIFORM,
    /** No empty cell. */
    FULL,
    /** About half of the cells are empty. */
    HALF,
    /** About one cell in seven holds a tile. */
    SPARSE,
    /** Only tiles from 2 to 8. */
    LOW,
    /** Only tiles from 128 to 1024. */
    HIGH,
    /** One 1024 among tiles of at most 32. */
    GIANT,
    /** Each tile is a third less likely than the next smaller one. */
    SKEWED,
    /** Hardly an empty cell, and no two equal tiles side by side. */
    JAM;

    /**
     * Draws a board.
     *
     * @throws IllegalArgumentException unless the size is from 1 to {@link Board#MAX_SIZE}
     */
    public Board draw(int size, Random random) {
        if (size < 1 || size > Board.MAX_SIZE) {
            throw new IllegalArgumentException("the size must be from 1 to " + Board.MAX_SIZE + ", not " + size);
        }
        while (true) {
            long[][] rows = new long[size][size];
            for (int row = 0; row < size; row++) {
                for (int column = 0; column < size; column++) {
                    do {
                        rows[row][column] = drawCell(random);
                    } while (this == JAM && equalsEarlierNeighbour(rows, row, column));
                }
            }
            if (this == GIANT) {
                rows[random.nextInt(size)][random.nextInt(size)] = 1024;
            }
            Board board = Board.of(rows);
            if (board.maxTile() > 0) {
                return board;
            }
        }
    }

    private long drawCell(Random random) {
        int emptyPercent = switch (this) {
            case FULL -> 0;
            case JAM -> 3;
            case UNIFORM -> 9;
            case HIGH, GIANT, SKEWED -> 15;
            case LOW -> 25;
            case HALF -> 50;
            case SPARSE -> 85;
        };
        if (random.nextInt(100) < emptyPercent) {
            return 0;
        }
        return switch (this) {
            case UNIFORM, FULL, HALF, SPARSE, JAM -> 2L << random.nextInt(10);
            case LOW -> 2L << random.nextInt(3);
            case HIGH -> 128L << random.nextInt(4);
            case GIANT -> 2L << random.nextInt(5);
            case SKEWED -> drawSkewed(random);
        };
    }

    private static long drawSkewed(Random random) {
        long tile = 2;
        while (random.nextInt(3) > 0) {
            tile = tile == 1024 ? 2 : 2 * tile;
        }
        return tile;
    }

    private static boolean equalsEarlierNeighbour(long[][] rows, int row, int column) {
        long tile = rows[row][column];
        return (row > 0 && rows[row - 1][column] == tile) || (column > 0 && rows[row][column - 1] == tile);
    }
}
