package dev.tilemax.cli.catalog;

import dev.tilemax.cli.command.Action;
import dev.tilemax.cli.command.ExitCode;
import dev.tilemax.cli.terminal.Json;
import dev.tilemax.cli.terminal.Table;
import dev.tilemax.cli.terminal.Terminal;
import dev.tilemax.cli.terminal.Text;
import jakarta.inject.Inject;

/** {@code tilemax solvers}: what was found, and from where. */
public final class SolversCommand implements Action<SolversOptions> {
    private final Catalog catalog;
    private final Terminal terminal;

    @Inject
    SolversCommand(Catalog catalog, Terminal terminal) {
        this.catalog = catalog;
        this.terminal = terminal;
    }

    @Override
    public int run(SolversOptions options) throws InterruptedException {
        Findings findings = catalog.loadAll(options.plugins());
        if (options.json) {
            findings.solvers().forEach(solver -> terminal.print(json(solver) + "\n"));
            findings.failures().forEach(failure -> terminal.warn("failed to load " + failure));
        } else {
            Table table = new Table("NAME", "DEPTH", "ORIGIN", "DESCRIPTION");
            for (LoadedSolver solver : findings.solvers()) {
                String description = solver.description() + (solver.exact() ? "" : " (not exact)");
                table.add(solver.name(), String.valueOf(solver.defaultDepth()), solver.origin(), description.strip());
            }
            terminal.print(table + (findings.failures().isEmpty() ? "" : "\nFailed to load:\n"));
            findings.failures().forEach(failure -> terminal.print(Text.visible("  " + failure) + "\n"));
        }
        return ExitCode.DONE;
    }

    private static Json json(LoadedSolver solver) {
        Json json = new Json();
        json.add("name", solver.name());
        json.add("defaultDepth", solver.defaultDepth());
        json.add("origin", solver.origin());
        json.add("description", solver.description());
        json.add("exact", solver.exact());
        return json;
    }
}
