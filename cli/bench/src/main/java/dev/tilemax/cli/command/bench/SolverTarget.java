package dev.tilemax.cli.command.bench;

import dev.tilemax.board.Board;
import dev.tilemax.host.failure.ExitCode;
import dev.tilemax.host.failure.Interrupted;
import dev.tilemax.host.plugin.SolverChoice;
import dev.tilemax.host.run.EndReason;
import dev.tilemax.host.run.Outcome;
import dev.tilemax.host.run.SearchScheduler;
import dev.tilemax.host.run.SolverHost;
import dev.tilemax.spi.Result;
import dev.tilemax.spi.Runner;
import dev.tilemax.spi.Search;
import java.time.Duration;
import org.jspecify.annotations.Nullable;

/** A solver in this JVM. Only its search is timed, one board at a time. */
final class SolverTarget implements BenchTarget {
    /** Time to notice the limit and make a last offer. A solver that takes longer is scored as it stood at the limit. */
    private static final Duration TIME_TO_RETURN = Duration.ofMillis(50);

    private final SolverHost host;
    private final SolverChoice choice;
    private final Runner runner;
    private final Duration timeLimit;
    private @Nullable Result atTheLimit;

    /** Kept from board to board, as a new thread would add some tens of microseconds to each time. */
    private @Nullable SearchScheduler scheduler;

    SolverTarget(SolverHost host, SolverChoice choice, Runner runner, Duration timeLimit) {
        this.host = host;
        this.choice = choice;
        this.runner = runner;
        this.timeLimit = timeLimit;
    }

    @Override
    public String name() {
        return choice.name();
    }

    @Override
    public boolean startsProcess() {
        return false;
    }

    @Override
    public Measurement run(Board board) {
        if (scheduler == null) {
            scheduler = host.open(choice.solver(), runner, timeLimit);
        }
        atTheLimit = null;
        Outcome outcome = scheduler.submit(board).await(soFar -> {
            if (atTheLimit == null && soFar.elapsed().compareTo(timeLimit) >= 0) {
                atTheLimit = soFar;
            }
        });
        if (outcome.ending() == EndReason.INTERRUPTED) {
            throw new Interrupted();
        } else if (outcome.ending() == EndReason.CRASHED) {
            pause(); // which also makes room, if it has filled the heap
        }
        Result result = outcome.result();
        Result inTime = result.elapsed().minus(timeLimit).compareTo(TIME_TO_RETURN) > 0 ? atTheLimit : null;
        return new Measurement(
                (inTime == null ? result : inTime).best(),
                outcome.atMost(),
                result.elapsed(),
                result.statistics().get(Search.BOARDS),
                outcome.ending().exitCode == ExitCode.DONE ? null : fault(outcome));
    }

    @Override
    public void pause() {
        if (scheduler != null) {
            scheduler.close();
            scheduler = null;
        }
    }

    private Measurement.RunFault fault(Outcome outcome) {
        boolean running = outcome.ending() == EndReason.ABANDONED;
        String what = outcome.fault().isEmpty() ? "was " + outcome.ending().inWords : outcome.fault();
        String effect = running ? " and is still running, which slows those after it" : "";
        return new Measurement.RunFault(
                choice.solver().label() + " " + what + effect, outcome.ending().exitCode, running);
    }
}
