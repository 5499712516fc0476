package dev.tilemax.cli.bench;

import dev.tilemax.board.Board;
import dev.tilemax.cli.catalog.LoadedSolver;
import dev.tilemax.cli.command.ExitCode;
import dev.tilemax.cli.supervise.Outcome;
import dev.tilemax.cli.supervise.Searches;
import dev.tilemax.spi.Result;
import dev.tilemax.spi.Search;
import java.util.OptionalLong;

/** A solver in this JVM. Only its search is timed, one board at a time. */
record SolverContestant(LoadedSolver solver, Searches searches) implements Contestant {
    @Override
    public String name() {
        return solver.name();
    }

    @Override
    public boolean startsProcess() {
        return false;
    }

    @Override
    public Lap run(Board board) throws Withdrawal, InterruptedException {
        Outcome outcome = searches.submit(board).await(soFar -> {});
        return switch (outcome.kind()) {
            case RETURNED -> lap(outcome.result());
            case CRASHED -> throw new Withdrawal(solver.label() + " " + outcome.fault(), ExitCode.CRASHED);
            case ABANDONED ->
                throw new Withdrawal(
                        solver.label() + " ignored the time limit and is still running, which slows those after it",
                        ExitCode.LIMIT);
            case INTERRUPTED -> throw new InterruptedException();
        };
    }

    private Lap lap(Result result) throws Withdrawal {
        if (result.ending() != Result.Ending.FINISHED) {
            String limit = result.ending() == Result.Ending.MEMORY_LIMIT ? "memory" : "time";
            throw new Withdrawal(solver.label() + " was stopped at the " + limit + " limit", ExitCode.LIMIT);
        }
        Long boards = result.statistics().get(Search.BOARDS);
        return new Lap(
                result.best(),
                result.proven(),
                result.elapsed(),
                boards == null ? OptionalLong.empty() : OptionalLong.of(boards));
    }
}
