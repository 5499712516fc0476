package dev.tilemax.host.run;

import dev.tilemax.spi.Result;

/**
 * How a supervised search ended. There is always a real result, if only the best so far.
 *
 * @param atMost no larger tile can be made. After a crash it is the host's own bound, whatever the solver ruled out
 * @param fault what a crashed or abandoned solver did, such as "called System.exit"; otherwise empty
 */
public record Outcome(EndReason ending, Result result, long atMost, String fault) {
    static Outcome of(EndReason ending, Result result) {
        return new Outcome(ending, result, result.atMost(), "");
    }

    /** Takes the result of a solver that has returned. */
    static Outcome of(Result result) {
        return switch (result.ending()) {
            case TIME_LIMIT -> of(EndReason.TIME_LIMIT, result);
            case MEMORY_LIMIT -> of(EndReason.MEMORY_LIMIT, result);
            case FINISHED, STOPPED, UNFINISHED -> of(EndReason.FINISHED, result);
        };
    }

    /** Tells whether the tile is known to be the largest, even if the solver is not exact or was cut short. */
    public boolean optimal() {
        return result.best() == atMost;
    }

    /** Tells whether the moves are known to be a shortest way to the largest tile. */
    public boolean shortest() {
        return optimal() && result.shortest();
    }
}
