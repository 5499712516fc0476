package dev.tilemax.spi;

import dev.tilemax.board.Direction;
import java.time.Duration;
import java.util.Collections;
import java.util.List;
import java.util.Map;

/** What a search has found: an immutable value. The moves have been replayed, so they do make the tile. */
public final class Result {
    /** Why a search is over. Later releases may add reasons. */
    public enum Ending {
        /** The solver searched all that it meant to, or only the tile was wanted and it met the upper bound. */
        FINISHED,
        /** The time limit cut it short. */
        TIME_LIMIT,
        /** The solver could not finish within its memory. */
        MEMORY_LIMIT,
        /** {@link Run#stop()} cut it short. */
        STOPPED,
        /** The solver has not returned: it is still at work, or it failed. */
        UNFINISHED
    }

    private final Findings.Snapshot found;
    private final Ending ending;
    private final boolean proven;
    private final Duration elapsed;

    /** Takes what a search has found by now. */
    Result(Search search, Ending ending, boolean proven) {
        this.found = search.findings.snapshot(proven, proven && !search.anyMoves());
        this.ending = ending;
        this.proven = proven;
        this.elapsed = search.run.elapsed();
    }

    /** Returns the largest tile found, or 0 for a board without tiles. */
    public long best() {
        return found.best().tile();
    }

    /** Returns the shortest sequence found that makes {@link #best()}. */
    public List<Direction> moves() {
        return found.best().moves();
    }

    /**
     * Returns a tile that no sequence within the depth can beat. It equals {@link #best()} once that is known to be the
     * largest, even if the solver is not exact or was cut short.
     */
    public long atMost() {
        return found.atMost();
    }

    /** Tells whether {@link #moves()} is known to be a shortest way to the largest tile possible. */
    public boolean shortest() {
        return found.shortest();
    }

    /**
     * Tells whether all that was asked for is proven: the solver is exact, and it finished. That is the largest tile
     * and, unless the runner was made {@link Runner#withAnyMoves()}, a shortest sequence.
     */
    public boolean proven() {
        return proven;
    }

    /** Returns why the search is over. */
    public Ending ending() {
        return ending;
    }

    /** Returns what the solver {@linkplain Search#count counted}, in the order of first mention. */
    public Map<String, Long> statistics() {
        return Collections.unmodifiableMap(found.statistics());
    }

    /** Returns the depth that the solver last {@linkplain Search#reportDepth reported}, or 0. */
    public int depthReached() {
        return found.depthReached();
    }

    /** Returns how long the solver ran. */
    public Duration elapsed() {
        return elapsed;
    }

    @Override
    public String toString() {
        return best() + " by " + moves() + (proven ? "" : ", not proven");
    }
}
