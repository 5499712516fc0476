package dev.tilemax.cli.command;

import dev.tilemax.host.failure.Failure;
import dev.tilemax.host.plugin.SolverChoice;
import dev.tilemax.spi.Runner;
import dev.tilemax.spi.Search;
import dev.tilemax.spi.Solver;
import java.time.Duration;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Model.PositionalParamSpec;
import picocli.CommandLine.Option;

/** A command that searches the boards of some files, within the bounds that its options set. */
public abstract class SearchCommand extends Subcommand {
    private @Nullable PositionalParamSpec files;

    @Option(names = "--depth", paramLabel = "N|all", converter = Converters.Depth.class)
    private @Nullable Integer depth;

    @Option(names = "--time-limit", paramLabel = "TIME", converter = Converters.Time.class)
    public @Nullable Duration timeLimit;

    @Option(names = "--threads", paramLabel = "N", converter = Converters.Count.class)
    private @Nullable Integer threads;

    @Option(names = "--memory", paramLabel = "SIZE", converter = Converters.Bytes.class)
    private @Nullable Long memoryBytes;

    @Option(names = "--any-moves")
    public boolean anyMoves;

    @Option(names = "--json")
    public boolean json;

    protected SearchCommand(String name, Class<? extends Action> action) {
        super(name, action);
    }

    /** Declares FILE in code, because {@code @Parameters} would make Java generate one more class at every start. */
    @Override
    protected final void configure(CommandLine parser) {
        files = PositionalParamSpec.builder()
                .paramLabel("FILE")
                .descriptionKey("file")
                .arity("0..1")
                .type(List.class)
                .auxiliaryTypes(String.class)
                .initialValue(List.of())
                .build();
        parser.getCommandSpec().addPositional(files);
    }

    /** Returns the files as the user named them. None means standard input. */
    public List<String> files() {
        return files == null ? List.of() : files.getValue();
    }

    /**
     * Returns a runner with the depth, threads and memory that were asked for.
     *
     * @throws Failure if the solver cannot search without a depth limit but is asked to
     */
    public Runner runner(SolverChoice choice) {
        Solver solver = choice.solver();
        Runner runner = choice.runner();
        if (depth != null) {
            if (depth == Search.UNLIMITED && !solver.supportsUnlimitedDepth()) {
                throw Failure.badInput("the solver '" + solver.name()
                        + "' cannot do --depth=all: give a number, or use --solver=hard");
            }
            runner = runner.withDepth(depth);
        }
        if (threads != null) {
            runner = runner.withThreads(Math.min(threads, runner.threads())); // more than cores would only queue
        }
        return memoryBytes == null ? runner : runner.withMemoryBytes(memoryBytes);
    }
}
