package dev.tilemax.cli.command.replay;

import dev.tilemax.cli.command.Subcommand;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code tilemax replay} and its options. */
public final class ReplayCommand extends Subcommand {
    @Parameters(index = "0", paramLabel = "MOVES", descriptionKey = "moves")
    String moves = "";

    @Parameters(index = "1", arity = "0..1", paramLabel = "FILE", descriptionKey = "file")
    List<String> files = new ArrayList<>();

    @Option(names = "--json")
    boolean json;

    @Option(names = "--html", paramLabel = "FILE")
    @Nullable
    Path html;

    public ReplayCommand() {
        super("replay", ReplayAction.class);
    }
}
