package dev.tilemax.cli.command.solve;

import dev.tilemax.cli.io.PlacedBoard;
import dev.tilemax.cli.io.Terminal;
import dev.tilemax.host.plugin.LoadedSolver;
import dev.tilemax.host.run.EndReason;
import dev.tilemax.host.run.Outcome;
import org.jspecify.annotations.Nullable;

/** Says why an answer is not proven, and how close it is known to be. */
final class Caveats implements AutoCloseable {
    private final Terminal terminal;
    private final LoadedSolver solver;
    private final long memoryBytes;
    private @Nullable Outcome lastInexact;
    private long inexactAnswers;
    private long optimalAnswers;

    Caveats(Terminal terminal, LoadedSolver solver, long memoryBytes) {
        this.terminal = terminal;
        this.solver = solver;
        this.memoryBytes = memoryBytes;
    }

    /** Warns if the search did not run to its end. */
    void explain(PlacedBoard input, Outcome outcome) {
        EndReason reason = outcome.ending();
        String cause = switch (outcome.ending()) {
            case ABANDONED -> solver.label() + " " + outcome.fault() + ", so the run ends here";
            case CRASHED -> solver.label() + " " + outcome.fault();
            case INTERRUPTED -> "interrupted";
            case MEMORY_LIMIT -> reason.inWords + " of " + memory();
            default -> reason.inWords;
        };
        boolean provenInTime =
                reason == EndReason.INTERRUPTED && outcome.result().proven();
        if (reason != EndReason.FINISHED && !provenInTime) {
            terminal.warn(input.place() + ": " + cause + "; " + whatIsKnown(outcome));
        } else if (!solver.exact()) {
            lastInexact = outcome;
            inexactAnswers++;
            optimalAnswers += outcome.optimal() ? 1 : 0;
        }
    }

    /** Returns what a page must say in place of "16 in 2 moves", or nothing if that is the whole truth. */
    String heading(Outcome outcome) {
        if (outcome.shortest()) {
            return "";
        }
        EndReason reason = outcome.ending();
        String inexact = solver.exact() ? "" : "the solver is not exact: ";
        return (reason == EndReason.FINISHED ? inexact : reason.inWords + ": ") + bounds(outcome);
    }

    /** Sums up the answers of a solver that is not exact, in one line for any number of boards. */
    @Override
    public void close() {
        Outcome last = lastInexact;
        if (last == null) {
            return;
        }
        String start = "the solver '" + solver.name() + "' is not exact";
        if (inexactAnswers > 1) {
            terminal.warn(start + ": " + optimalAnswers + " of " + inexactAnswers
                    + " answers meet the upper bound and so are optimal"
                    + (optimalAnswers < inexactAnswers ? "; the others are not proven" : ""));
        } else if (last.optimal()) {
            terminal.warn(start + ", but " + last.atMost() + " meets the upper bound, so it is optimal");
        } else {
            terminal.warn(start + "; " + whatIsKnown(last));
        }
    }

    private static String whatIsKnown(Outcome outcome) {
        return (outcome.optimal() ? "" : "the answer is not proven: ") + bounds(outcome);
    }

    private static String bounds(Outcome outcome) {
        long best = outcome.result().best();
        if (!outcome.optimal()) {
            return "at least " + best + ", at most " + outcome.atMost();
        }
        return best + " is the largest tile possible" + (outcome.shortest() ? "" : ", but fewer moves may make it");
    }

    private String memory() {
        return memoryBytes >= 1 << 20 ? (memoryBytes >> 20) + "m" : (memoryBytes >> 10) + "k";
    }
}
