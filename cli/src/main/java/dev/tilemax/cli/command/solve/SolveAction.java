package dev.tilemax.cli.command.solve;

import dev.tilemax.cli.command.Action;
import dev.tilemax.cli.command.PageFile;
import dev.tilemax.cli.io.BoardFiles;
import dev.tilemax.cli.io.Terminal;
import dev.tilemax.host.failure.ExitCode;
import dev.tilemax.host.failure.Failure;
import dev.tilemax.host.plugin.LoadedSolver;
import dev.tilemax.host.plugin.SolverCatalog;
import dev.tilemax.host.plugin.SolverChoice;
import dev.tilemax.host.run.EndReason;
import dev.tilemax.host.run.Outcome;
import dev.tilemax.host.run.SearchScheduler;
import dev.tilemax.host.run.SolverHost;
import dev.tilemax.spi.Runner;
import jakarta.inject.Inject;
import java.util.Objects;
import java.util.Optional;

/** The default command: solves boards as they arrive, and prints the answers in the same order. */
public record SolveAction(
        SolveCommand options, SolverCatalog catalog, SolverHost host, BoardFiles files, Terminal terminal)
        implements Action {
    @Inject
    public SolveAction {}

    @Override
    public int run() {
        SolverChoice choice = catalog.choose(options.solver, options.plugins);
        // Several threads would cut in no fixed order, and each would report the top of the tree again.
        Runner bounded = options.cuts ? options.runner(choice).withThreads(1) : options.runner(choice);
        Runner runner = options.wantsFewestMoves() ? bounded : bounded.withAnyMoves();

        return PageFile.fill(options.html, terminal, page -> solve(choice, runner, page));
    }

    private int solve(SolverChoice choice, Runner runner, PageFile page) {
        LoadedSolver solver = choice.solver();
        SolvedBoard last = null;
        int exitCode = ExitCode.DONE;
        try (Caveats caveats = new Caveats(terminal, solver, runner.memoryBytes());
                SearchScheduler searches = host.open(solver, runner, options.timeLimit);
                ReadAhead input = new ReadAhead(files, options, searches, runner.threads())) {
            for (ReadAhead.InputEvent item = input.take(); item != null; item = input.take()) {
                if (item instanceof ReadAhead.NotedAnswer noted) {
                    Objects.requireNonNull(last).compareWith(noted.tile(), terminal);
                    continue;
                }
                ReadAhead.Task task = (ReadAhead.Task) item;
                Outcome outcome = task.job().await(new Progress(terminal));
                last = new SolvedBoard(task.input(), outcome, choice.name(), runner.depth(), options);
                if (options.html != null) {
                    page.add(last.game(caveats.heading(outcome)));
                }
                last.print(terminal, task.cuts());
                caveats.explain(task.input(), outcome);
                exitCode = Math.max(exitCode, outcome.ending().exitCode);
                if (outcome.ending() == EndReason.INTERRUPTED
                        || !outcome.fault().isEmpty()) {
                    page.endEarly(outcome.fault().isEmpty() ? "the run was interrupted" : "the solver failed");
                    return exitCode;
                }
            }
            page.complete();
            Optional<String> lateFault = searches.threadFault();
            if (lateFault.isPresent()) {
                throw new Failure(ExitCode.CRASHED, solver.label() + " " + lateFault.get() + ", after it had answered");
            }
        }
        return exitCode;
    }
}
