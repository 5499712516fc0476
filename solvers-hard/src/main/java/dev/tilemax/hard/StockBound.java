package dev.tilemax.hard;

/**
 * Pruning 2, an upper bound: cuts a move after which the target is out of reach, without building its board.
 *
 * <p>A move at most doubles a tile. So with r moves left, only tiles of at least target / 2^r can become part of the
 * target, and they must add up to it. Call their sum the board's <i>stock</i>: a stock below the target is a cut.
 *
 * <p>The next move raises that threshold, so the tiles exactly on it, the <i>critical</i> ones, stay in stock only if
 * they merge in that very move. Nothing else changes the stock: larger tiles stay whether they merge or not, and smaller
 * ones cannot catch up. Both directions of an axis merge equally many, so counting critical pairs per axis gives the
 * exact stock one move ahead.
 */
final class StockBound {
    private static final long EVEN_BITS = 0x5555555555555555L;

    /** A bit for each cell: is it critical? */
    private final long[] critical;

    private long alongAfterStart;
    private long alongAfterEnd;
    private long acrossAfterStart;
    private long acrossAfterEnd;

    StockBound(int boardSize) {
        critical = new long[boardSize * (boardSize + 1) / 64 + 2];
    }

    /** Works out the stock after each move that can follow a slide, whose boards have this stock and moves left. */
    void lookAhead(Slide slide, long stock, long target, int movesLeft) {
        int exponent = criticalExponent(target, movesLeft);
        if (exponent < 1) { // the threshold is still below the smallest tile
            alongAfterStart = alongAfterEnd = acrossAfterStart = acrossAfterEnd = stock;
            return;
        }
        PackedLines lines = slide.toward(Wall.START);
        for (int base = 0; base < lines.length(); base += 64) {
            long inUse = -1L >>> Math.max(0, base + 64 - lines.length());
            critical[base >> 6] = Words.holding(lines.cells, base, exponent) & inUse;
        }
        countPairs(lines, stock, exponent);
        if (slide.moveMarksTowardEnd(critical, exponent)) {
            long along = alongAfterStart;
            long across = acrossAfterStart;
            countPairs(lines, stock, exponent);
            alongAfterStart = along;
            acrossAfterStart = across;
        }
    }

    /** Returns the stock after the move toward a wall and then either move on the same axis. */
    long stockAlong(Wall wall) {
        return wall == Wall.START ? alongAfterStart : alongAfterEnd;
    }

    /** Returns the stock after the move toward a wall and then either move on the other axis. */
    long stockAcross(Wall wall) {
        return wall == Wall.START ? acrossAfterStart : acrossAfterEnd;
    }

    /** Returns the most stock that any next move leaves. */
    long largestStock() {
        return Math.max(Math.max(alongAfterStart, alongAfterEnd), Math.max(acrossAfterStart, acrossAfterEnd));
    }

    /** Looks ahead for a caller that does not keep track of the stock, and tells whether every next move is cut. */
    boolean cutsAllAfter(Slide slide, long target, int movesLeft) {
        int exponent = criticalExponent(target, movesLeft);
        if (exponent < 1) {
            return false; // every tile is stock, and Search.atMost() has shown that they add up to the target
        }
        lookAhead(slide, slide.toward(Wall.START).sumFrom(exponent), target, movesLeft);
        return largestStock() < target;
    }

    /** Returns the exponent of target / 2^movesLeft. Shifting the target by up to 1000 moves would wrap around. */
    static int criticalExponent(long target, int movesLeft) {
        return Long.numberOfTrailingZeros(target) - movesLeft;
    }

    /**
     * Counts the critical pairs along the lines, and across them with the lines lying against either wall.
     *
     * <p>The cells become a bit mask with a 1 for each critical tile. Along the lines, 64 cells are counted at a time, as
     * the 0 that ends a line also ends a run. Across the lines, bit k stands for the k-th crossing
     * line, so one pass serves them all. A crossing line is <i>waiting</i> if its latest tile is critical and single.
     * With 8 as the critical tile, and the lines against the start:
     *
     * <pre>
     * line     mask     pairs across   waiting afterwards
     * 8 8 8    1 1 1    0              1 1 1
     * 8 2      1 0      1              0 0 1    the first 8 pairs up, the 2 ends a wait, the third column is not reached
     * 8 8 8    1 1 1    1              1 1 0    the last 8 pairs up over the gap
     * </pre>
     *
     * Of these 7 tiles, 2 pairs merge across and 2 along. So either way the stock loses 3 × 8.
     */
    private void countPairs(PackedLines lines, long stock, int exponent) {
        int tiles = 0;
        int along = 0;
        long single = 0; // 1 if the block before ends in a critical tile without a partner
        for (int base = 0; base < lines.length(); base += 64) {
            long block = critical[base >> 6];
            tiles += Long.bitCount(block);
            along += (int) (block & single) + pairsAmong(block & ~single);
            single = Long.numberOfLeadingZeros(~(block & ~single)) & 1;
        }
        int acrossAtStart = 0;
        int acrossAtEnd = 0;
        long waitingAtStart = 0;
        long waitingAtEnd = 0;
        for (int line = 0; line < lines.count; line++) {
            int start = lines.starts[line];
            int gap = 64 - (lines.starts[line + 1] - 1 - start);
            long atEnd = criticalFrom(start) << gap;
            long atStart = atEnd >>> gap;
            acrossAtStart += Long.bitCount(waitingAtStart & atStart);
            waitingAtStart = (waitingAtStart & ~(-1L >>> gap)) | (atStart & ~waitingAtStart);
            acrossAtEnd += Long.bitCount(waitingAtEnd & atEnd);
            waitingAtEnd = (waitingAtEnd & ~(-1L << gap)) | (atEnd & ~waitingAtEnd);
        }
        long larger = stock - ((long) tiles << exponent);
        alongAfterStart = alongAfterEnd = larger + ((2L * along) << exponent);
        acrossAfterStart = larger + ((2L * acrossAtStart) << exponent);
        acrossAfterEnd = larger + ((2L * acrossAtEnd) << exponent);
    }

    /** Returns the 64 bits of {@link #critical} that start at a cell. */
    private long criticalFrom(int cell) {
        return (critical[cell >> 6] >>> (cell & 63)) | (critical[(cell >> 6) + 1] << 1 << (63 - (cell & 63)));
    }

    /**
     * Counts the merges among critical tiles. A run of n tiles has n - 1 neighbouring pairs, of which the first,
     * the third and so on merge: those on even bits if the run starts on an even bit, and otherwise those on odd bits.
     */
    private static int pairsAmong(long tiles) {
        long neighbours = tiles & (tiles >>> 1);
        long runStarts = neighbours & ~(neighbours << 1);
        // Adding a run's first bit clears the whole run. That singles out the runs with an even start.
        long inEvenRun = neighbours & ~(neighbours + (runStarts & EVEN_BITS));
        return Long.bitCount(neighbours & ~(inEvenRun ^ EVEN_BITS));
    }
}
