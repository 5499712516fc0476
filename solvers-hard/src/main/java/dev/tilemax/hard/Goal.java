package dev.tilemax.hard;

import dev.tilemax.spi.Search;

/**
 * The two ways to beat the best sequence so far, each as a tile to make and the most moves to use. An offer only
 * makes a goal harder, so a node that was pruned before it stays pruned.
 */
enum Goal {
    /** Twice the best tile. Any larger one has to pass through that. */
    LARGER_TILE,
    /** The best tile, at least one move sooner. */
    FEWER_MOVES;

    long target(Search search) {
        return this == LARGER_TILE ? 2 * search.best() : search.best();
    }

    int moves(Search search) {
        return this == LARGER_TILE ? search.depth() : search.bestLength() - 1;
    }

    /** Returns false if the bounds already rule this goal out, so that no search is needed. */
    boolean isOpen(Search search) {
        return this == LARGER_TILE ? search.best() < search.atMost() : search.bestLength() > 1;
    }
}
