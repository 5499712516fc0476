package dev.tilemax.cli.command;

import com.google.inject.Module;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParseResult;

/**
 * A command of tilemax. picocli fills in the annotated fields of a subclass, and those here, which every command
 * has. Its help comes from the bundle {@code help} of the messages, or else from the annotations.
 *
 * <p>{@link java.util.ServiceLoader} finds the subclasses that are named in {@code META-INF/services}, as it finds
 * solvers. Each is created whenever commands are looked up, so its constructor must do no work. Unlike solvers, commands
 * are not public API.
 */
public abstract class Subcommand {
    @Option(names = "--plugins", paramLabel = "DIR")
    public List<Path> plugins = new ArrayList<>();

    @Option(
            names = {"-h", "--help"},
            usageHelp = true)
    boolean help;

    @Option(
            names = {"-V", "--version"},
            versionHelp = true)
    boolean version;

    private @Nullable CommandLine parser;

    /** The word that chooses the command. It has no dot, and does not start with a dash. */
    public final String name;

    /** The class that Guice builds to do the work. */
    public final Class<? extends Action> action;

    protected Subcommand(String name, Class<? extends Action> action) {
        this.name = name;
        this.action = action;
    }

    /** Returns the Guice modules that the action needs besides the terminal and the host, which every command gets. */
    public List<Module> modules() {
        return List.of();
    }

    /** Returns the parser that fills in this command's options. It replaces any earlier one, and what that has read. */
    public final CommandLine newParser() {
        parser = new CommandLine(this)
                .registerConverter(Path.class, new Converters.FilePath())
                .setExpandAtFiles(false) // a file may be called @home
                .setCaseInsensitiveEnumValuesAllowed(true);
        configure(parser);
        return parser;
    }

    /** Tells the parser what the annotations do not, such as how to read a type that is the command's own. */
    protected void configure(CommandLine parser) {}

    /** Tells whether the command line has any of these options. */
    public final boolean given(String... options) {
        return Stream.of(options).anyMatch(parsed()::hasMatchedOption);
    }

    protected final ParseResult parsed() {
        return Objects.requireNonNull(parser).getParseResult();
    }
}
