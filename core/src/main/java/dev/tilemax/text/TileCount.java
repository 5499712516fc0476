package dev.tilemax.text;

/** Tells a damaged board from a table of something else, by the share of tiles among the cells. */
final class TileCount {
    private int cells;
    private int tiles;
    private long largestTile;
    private int ones;

    static boolean suggestsBoard(long[] row) {
        TileCount count = new TileCount();
        count.add(row);
        return count.suggestsBoard();
    }

    void add(long... numbers) {
        for (long number : numbers) {
            cells++;
            ones += number == 1 ? 1 : 0;
            if (Numbers.isTile(number)) {
                tiles++;
                largestTile = Math.max(largestTile, number);
            }
        }
    }

    /** Over two thirds must be tiles. A table of directions may pass that, but has many 1s and nothing above 2. */
    boolean suggestsBoard() {
        return 3 * tiles > 2 * cells && (largestTile > 2 || 4 * ones < cells);
    }
}
