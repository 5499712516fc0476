package dev.tilemax.cli.solve;

import dev.tilemax.board.MoveEngine;
import dev.tilemax.cli.catalog.Catalog;
import dev.tilemax.cli.catalog.LoadedSolver;
import dev.tilemax.cli.command.Action;
import dev.tilemax.cli.command.ExitCode;
import dev.tilemax.cli.input.BoardFiles;
import dev.tilemax.cli.show.PageFile;
import dev.tilemax.cli.supervise.ExitGuard;
import dev.tilemax.cli.supervise.Outcome;
import dev.tilemax.cli.supervise.Searches;
import dev.tilemax.cli.terminal.Terminal;
import dev.tilemax.spi.Runner;
import jakarta.inject.Inject;

/** The default command: solves boards as they arrive, and prints the answers in the same order. */
public final class SolveCommand implements Action<SolveOptions> {
    private final Catalog catalog;
    private final BoardFiles files;
    private final Terminal terminal;
    private final ExitGuard guard;
    private final MoveEngine engine;

    @Inject
    SolveCommand(Catalog catalog, BoardFiles files, Terminal terminal, ExitGuard guard, MoveEngine engine) {
        this.catalog = catalog;
        this.files = files;
        this.terminal = terminal;
        this.guard = guard;
        this.engine = engine;
    }

    @Override
    public int run(SolveOptions options) throws InterruptedException {
        LoadedSolver solver = catalog.find(options.solver, options.plugins());
        Runner runner = options.runner(solver);
        AnswerPrinter printer = new AnswerPrinter(terminal, engine, options, solver.name(), runner.depth());
        Caveats caveats = new Caveats(terminal, solver, runner.memoryBytes());
        int exitCode = ExitCode.DONE;
        try (PageFile page = options.html == null ? null : new PageFile(options.html, options.files, engine, terminal);
                Searches searches = new Searches(solver, runner, options.timeLimit(), guard);
                Feed feed = Feed.start(files, options.files, searches, runner.threads())) {
            for (Feed.Item item = feed.take(); item != null; item = feed.take()) {
                if (item instanceof Feed.NotedAnswer noted) {
                    printer.compareLastWith(noted.tile());
                    continue;
                }
                Feed.Task task = (Feed.Task) item;
                Outcome outcome = task.job().await(new Progress(terminal));
                if (page != null) {
                    page.add(task.input(), outcome.result().moves(), printer.credit(outcome.result()));
                }
                printer.print(task.input(), outcome.result());
                exitCode = Math.max(exitCode, caveats.explain(task.input(), outcome));
                if (outcome.kind() != Outcome.Kind.RETURNED) {
                    break;
                }
            }
        }
        return exitCode;
    }
}
