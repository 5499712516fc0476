package dev.tilemax.cli.judge;

import dev.tilemax.cli.judge.cases.Case;
import dev.tilemax.cli.judge.cases.Problem;
import java.time.Duration;

/**
 * The cases that have been run. A failed one is always the last.
 *
 * @param last the name of the last case, or empty if there is none
 * @param slowest the name of the slowest case, or empty if there is none
 */
record Tally(long cases, String last, String slowest, Duration slowestTime) {
    static final Tally NONE = new Tally(0, "", "", Duration.ZERO);

    Tally plus(Case run, Duration time) {
        return time.compareTo(slowestTime) >= 0
                ? new Tally(cases + 1, run.name(), run.name(), time)
                : new Tally(cases + 1, run.name(), slowest, slowestTime);
    }

    boolean overProblemLimit() {
        return slowestTime.compareTo(Problem.TIME_LIMIT) > 0;
    }
}
