package dev.tilemax.cli.command.solve;

import dev.tilemax.cli.command.SearchCommand;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The default command and its options. */
public final class SolveCommand extends SearchCommand {
    @Option(names = "--solver", paramLabel = "NAME[:KEY=VALUE,...]")
    String solver = "hard";

    @Option(names = "--moves")
    boolean moves;

    @Option(names = "--show")
    boolean show;

    @Option(names = "--html", paramLabel = "FILE")
    @Nullable
    Path html;

    @Option(names = "--stats")
    boolean stats;

    @Option(names = "--cuts")
    boolean cuts;

    public SolveCommand() {
        super("", SolveAction.class);
    }

    /** Tells whether the search must go on until its sequence is known to be a shortest one. */
    boolean wantsFewestMoves() {
        return !anyMoves && (moves || show || json || html != null);
    }
}
