package dev.tilemax.hard;

import dev.tilemax.spi.Search;

/** One thread's statistics. {@link Search#count} takes a lock, so it gets them in batches. */
final class Counters {
    long boards;
    long axesCutAsRepeats;
    long axesCutByBound;

    /** Adds the counts to the search's, and resets them. Cuts are reported in moves, of which an axis has two. */
    void flushTo(Search search) {
        search.count(Search.BOARDS, boards);
        search.count(Prunings.REPEATS, 2 * axesCutAsRepeats);
        search.count(Prunings.BOUND, 2 * axesCutByBound);
        boards = 0;
        axesCutAsRepeats = 0;
        axesCutByBound = 0;
    }
}
