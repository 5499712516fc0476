package dev.tilemax.cli.command.solve;

import dev.tilemax.cli.command.Action;
import dev.tilemax.cli.command.PageFile;
import dev.tilemax.cli.io.BoardFiles;
import dev.tilemax.cli.io.PlacedBoard;
import dev.tilemax.cli.io.Terminal;
import dev.tilemax.cli.show.Game;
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
        AnswerPrinter printer = new AnswerPrinter(terminal, options, choice.name(), runner.depth());
        int exitCode = ExitCode.DONE;
        try (Caveats caveats = new Caveats(terminal, solver, runner.memoryBytes());
                SearchScheduler searches = host.open(solver, runner, options.timeLimit);
                ReadAhead input = new ReadAhead(files, options, searches, runner.threads())) {
            for (ReadAhead.InputEvent item = input.take(); item != null; item = input.take()) {
                if (item instanceof ReadAhead.NotedAnswer noted) {
                    printer.compareLastWith(noted.tile());
                    continue;
                }
                ReadAhead.Task task = (ReadAhead.Task) item;
                PlacedBoard board = task.input();
                Outcome outcome = task.job().await(new Progress(terminal));
                if (options.html != null) {
                    page.add(new Game(
                            board.place(),
                            printer.credit(),
                            board.board(),
                            outcome.result().moves(),
                            caveats.heading(outcome)));
                }
                printer.print(board, outcome, task.cuts());
                caveats.explain(board, outcome);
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
