package dev.tilemax.cli.command.solvers;

import dev.tilemax.cli.command.Action;
import dev.tilemax.cli.command.Table;
import dev.tilemax.cli.io.Json;
import dev.tilemax.cli.io.Terminal;
import dev.tilemax.cli.io.Text;
import dev.tilemax.host.failure.ExitCode;
import dev.tilemax.host.plugin.LoadedSolver;
import dev.tilemax.host.plugin.SolverCatalog;
import dev.tilemax.spi.SolverOption;
import jakarta.inject.Inject;
import java.util.List;

/** {@code tilemax solvers}: what was found, and from where. */
public record SolversAction(SolversCommand options, SolverCatalog catalog, Terminal terminal) implements Action {
    @Inject
    public SolversAction {}

    @Override
    public int run() {
        List<LoadedSolver> solvers = catalog.loadAll(options.plugins);
        List<String> failures = catalog.failures();
        if (options.json) {
            solvers.forEach(solver -> terminal.print(json(solver) + "\n"));
            failures.forEach(failure -> terminal.warn("failed to load " + failure));
        } else {
            Table table = new Table("NAME", "DEPTH", "ORIGIN", "DESCRIPTION");
            for (LoadedSolver solver : solvers) {
                String description = solver.description() + (solver.exact() ? "" : " (not exact)");
                table.add(solver.name(), String.valueOf(solver.defaultDepth()), solver.origin(), description.strip());
            }
            terminal.print(table + optionTable(solvers) + (failures.isEmpty() ? "" : "\nFailed to load:\n"));
            failures.forEach(failure -> terminal.print(Text.visible("  " + failure) + "\n"));
        }
        return ExitCode.DONE;
    }

    private static Json json(LoadedSolver solver) {
        return new Json()
                .add("name", solver.name())
                .add("defaultDepth", solver.defaultDepth())
                .add("origin", solver.origin())
                .add("description", solver.description())
                .add("exact", solver.exact())
                .add(
                        "options",
                        solver.options().stream().map(SolversAction::json).toList());
    }

    private static Json json(SolverOption<?> option) {
        return new Json()
                .add("key", option.key())
                .add("default", option.defaultValue())
                .add("range", option.range())
                .add("help", option.help());
    }

    private static String optionTable(List<LoadedSolver> solvers) {
        Table table = new Table("OPTION AND DEFAULT", "RANGE", "HELP");
        for (LoadedSolver solver : solvers) {
            for (SolverOption<?> option : solver.options()) {
                table.add(
                        solver.name() + ":" + option.key() + "=" + option.defaultValue(),
                        option.range(),
                        option.help());
            }
        }
        return "\n" + table;
    }
}
