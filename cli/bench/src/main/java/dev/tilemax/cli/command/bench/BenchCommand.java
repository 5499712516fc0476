package dev.tilemax.cli.command.bench;

import dev.tilemax.cli.command.Converters;
import dev.tilemax.cli.command.SearchCommand;
import dev.tilemax.host.failure.Failure;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** {@code tilemax bench} and its options. */
public final class BenchCommand extends SearchCommand {
    @Option(names = "--solver", paramLabel = "NAME[:KEY=VALUE,...]")
    List<String> solvers = new ArrayList<>();

    @Option(names = "--command", paramLabel = "CMD")
    List<String> commands = new ArrayList<>();

    @Option(names = "--size", paramLabel = "N", converter = Converters.Size.class)
    int size = 20;

    @Option(names = "--count", paramLabel = "K", converter = Converters.Count.class)
    int count = 1;

    @Option(names = "--seed", paramLabel = "S")
    long seed = 1;

    @Option(names = "--repeats", paramLabel = "N", converter = Converters.Count.class)
    private @Nullable Integer repeats;

    @Option(names = "--budget", paramLabel = "TIME", converter = Converters.Time.class)
    @Nullable
    Duration budget;

    @Option(names = "--per-board")
    boolean perBoard;

    public BenchCommand() {
        super("bench", BenchAction.class);
    }

    /** @throws Failure if two options contradict each other */
    void validate() {
        if (!files().isEmpty() && given("--size", "--count", "--seed")) {
            throw Failure.badInput("--size, --count and --seed choose seeded boards, so they do not go with files");
        }
        if (budget != null && timeLimit != null) {
            throw Failure.badInput("--budget is the time limit of a race for tiles, so it cannot go with --time-limit");
        }
    }

    List<String> solvers() {
        List<String> standard = commands.isEmpty() ? List.of("hard", "hard-classic") : List.of("hard");
        return solvers.isEmpty() ? standard : solvers;
    }

    int repeats() {
        return Objects.requireNonNullElse(repeats, budget == null ? 3 : 1);
    }

    Duration timePerRun() {
        return budget != null ? budget : Objects.requireNonNullElse(timeLimit, Duration.ofMinutes(1));
    }
}
