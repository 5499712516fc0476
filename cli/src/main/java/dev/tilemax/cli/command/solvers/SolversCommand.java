package dev.tilemax.cli.command.solvers;

import dev.tilemax.cli.command.Subcommand;
import picocli.CommandLine.Option;

/** {@code tilemax solvers} and its options. */
public final class SolversCommand extends Subcommand {
    @Option(names = "--json")
    boolean json;

    public SolversCommand() {
        super("solvers", SolversAction.class);
    }
}
