package dev.tilemax.judge.verdict;

import dev.tilemax.board.Board;
import dev.tilemax.spi.Result;
import java.time.Duration;

/** A solution under test. */
public interface Contestant {
    /**
     * Runs the solution on a board, and compares what it does with the right result.
     *
     * @param limit when to stop a program. A solver in this process keeps its own limit
     */
    Trial attempt(Board board, Result expected, Duration limit);

    /** Returns how many attempts may be under way at once. */
    int lanes();

    /** Runs a board while no other is under way, so that a time-out is the solution's own doing. */
    default Trial attemptOnItsOwn(Board board, Result expected, Duration limit) {
        return attempt(board, expected, limit);
    }

    /** Returns the same solution with nothing kept warm between attempts. */
    default Contestant inFreshProcesses() {
        return this;
    }

    /** Tells whether it can take more boards after it has crashed on one. */
    default boolean survivesCrashes() {
        return true;
    }

    /** Tells whether it has crashed outside an attempt, as a solver's thread may. Any further attempt is then RE. */
    default boolean hasCrashed() {
        return false;
    }

    /** Tells whether it is meant to find the largest tile on every board, as all but a heuristic are. */
    default boolean exact() {
        return true;
    }
}
