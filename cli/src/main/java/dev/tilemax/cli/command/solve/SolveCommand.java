package dev.tilemax.cli.command.solve;

import dev.tilemax.cli.command.SearchCommand;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** The default command and its options. */
public final class SolveCommand extends SearchCommand {
    @Parameters(paramLabel = "FILE", descriptionKey = "file")
    List<String> files = new ArrayList<>();

    @Option(names = "--solver", paramLabel = "NAME[:KEY=VALUE,...]")
    String solver = "hard";

    @Option(names = "--moves")
    boolean moves;

    @Option(names = "--show")
    boolean show;

    @Option(names = "--html", paramLabel = "FILE")
    @Nullable
    Path html;

    @Option(names = "--json")
    boolean json;

    @Option(names = "--stats")
    boolean stats;

    @Option(names = "--cuts")
    boolean cuts;

    @Option(names = "--any-moves")
    boolean anyMoves;

    public SolveCommand() {
        super("", SolveAction.class);
    }

    /** Tells whether the search must go on until its sequence is known to be a shortest one. */
    boolean wantsFewestMoves() {
        return !anyMoves && (moves || show || json || html != null);
    }
}
