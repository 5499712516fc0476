package dev.tilemax.cli.command.judge;

import static dev.tilemax.judge.program.process.FilePaths.absolute;

import com.google.common.primitives.Booleans;
import dev.tilemax.cli.command.Converters;
import dev.tilemax.cli.command.OutputFile;
import dev.tilemax.cli.command.problem.ProblemCommand;
import dev.tilemax.cli.io.Terminal;
import dev.tilemax.cli.submission.Workspace;
import dev.tilemax.host.failure.Failure;
import dev.tilemax.judge.problem.Case;
import dev.tilemax.judge.problem.Problem;
import dev.tilemax.judge.program.BuildDirectory;
import dev.tilemax.judge.program.Language;
import dev.tilemax.judge.program.process.FilePaths;
import dev.tilemax.judge.program.process.Sandbox;
import dev.tilemax.judge.verdict.Limits;
import dev.tilemax.judge.verdict.Plan;
import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.ITypeConverter;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.TypeConversionException;

/** {@code tilemax judge} and its options. */
public final class JudgeCommand extends ProblemCommand {
    private static final Duration RANDOM_TIME = Duration.ofSeconds(2);
    private static final Duration SHRINK_TIME = Duration.ofSeconds(20);
    private static final Duration SHRINK_TIME_WHEN_MARKING = Duration.ofSeconds(8);

    @Parameters(paramLabel = "SOURCE", descriptionKey = "source")
    List<String> operands = new ArrayList<>();

    @Option(names = "--problem", paramLabel = "easy|hard")
    private @Nullable Problem problem;

    @Option(names = "--depth", paramLabel = "N|all", converter = Converters.Depth.class)
    @Nullable
    Integer depth;

    @Option(names = "--solver", paramLabel = "NAME[:KEY=VALUE,...]")
    @Nullable
    String solver;

    @Option(names = "--cases", paramLabel = "PATH")
    @Nullable
    Path cases;

    @Option(names = "--random-time", paramLabel = "TIME", converter = Converters.TimeOrZero.class)
    private @Nullable Duration randomTime;

    @Option(names = "--seed", paramLabel = "S")
    long seed = 1;

    @Option(names = "--time-limit", paramLabel = "TIME|official", converter = TimeLimitConverter.class)
    private @Nullable Duration timeLimit = Duration.ofSeconds(10);

    @Option(names = "--memory-limit", paramLabel = "SIZE", converter = Converters.Bytes.class)
    private @Nullable Long memoryBytes;

    @Option(names = "--shrink-time", paramLabel = "TIME", converter = Converters.TimeOrZero.class)
    private @Nullable Duration shrinkTime;

    @Option(names = "--pypy")
    boolean pypy;

    @Option(names = "--save", paramLabel = "DIR")
    @Nullable
    Path save;

    @Option(names = "--html", paramLabel = "FILE")
    @Nullable
    Path html;

    @Option(names = "--csv", paramLabel = "FILE")
    @Nullable
    Path csv;

    @Option(names = "--per-learner")
    boolean perLearner;

    @Option(names = "--reports", paramLabel = "DIR")
    @Nullable
    Path reports;

    @Option(names = "--no-sandbox")
    private boolean noSandbox;

    @Option(names = "--full")
    boolean full;

    @Option(names = "--lang", paramLabel = "en|ko")
    @Nullable
    Locale locale;

    @Option(names = "--json")
    boolean json;

    public JudgeCommand() {
        super("judge", JudgeAction.class);
    }

    @Override
    protected void configure(CommandLine parser) {
        super.configure(parser);
        parser.registerConverter(
                Locale.class, Converters.oneOf(List.of(Locale.ENGLISH, Locale.KOREAN), Locale::getLanguage));
    }

    /** Returns the words after {@code --}, which picocli does not tell apart from those before it. */
    List<String> command() {
        List<String> arguments = parsed().originalArgs();
        int dashes = arguments.indexOf("--");
        return dashes < 0 ? List.of() : arguments.subList(dashes + 1, arguments.size());
    }

    /** Returns the files and folders to judge. */
    List<String> sources() {
        return operands.subList(0, operands.size() - command().size());
    }

    /** Throws a {@link Failure} unless the options go together. */
    void validate() {
        require(problem != null || depth != null, "usage.problem");
        int solutions = Booleans.countTrue(
                !sources().isEmpty(), solver != null, !command().isEmpty());
        require(solutions == 1, "usage.solution");
        require(save == null || !Files.exists(save) || Files.isDirectory(save), "usage.save", String.valueOf(save));
        require(cases == null || randomTime == null, "usage.cases");
        for (String option : List.of("--pypy", "--csv", "--per-learner", "--reports")) {
            require(!given(option) || !sources().isEmpty(), "usage.sourcesOnly", option);
        }
        boolean oneFile = csv != null && html != null && absolute(csv).equals(absolute(html));
        require(!oneFile, "usage.oneFile", String.valueOf(csv));
        if (!perLearner && sources().size() == 1) {
            String only = sources().get(0);
            require(!only.matches("(?i).*\\.zip") || !new File(only).isFile(), "usage.archive", only);
        }
        require(solver == null || memoryBytes == null, "usage.solverMemory");
    }

    private static void require(boolean holds, String faultKey, Object... arguments) {
        if (!holds) {
            throw Failure.of(faultKey, arguments);
        }
    }

    /** Tells whether a file or folder is one that this run writes, and holds only what an earlier run has left. */
    boolean isOutput(Path path) {
        Path entry = absolute(path);
        return Stream.of(csv, html, reports, save)
                        .filter(Objects::nonNull)
                        .map(FilePaths::absolute)
                        .anyMatch(output -> output.equals(entry)
                                || (Files.isRegularFile(entry) && output.startsWith(entry.resolveSibling(""))))
                && isFromEarlierRun(entry.toFile());
    }

    private static boolean isFromEarlierRun(File file) {
        File[] inside = file.listFiles();
        return inside != null
                ? Stream.of(inside).allMatch(JudgeCommand::isFromEarlierRun)
                : file.getName().matches("\\..*|counterexample-\\d+\\.(in|ans)")
                        || OutputFile.Format.PAGE.includes(file.toPath())
                        || MarkCsv.FORMAT.includes(file.toPath());
    }

    /** Tells whether the result is a table, and not the report on one solution. */
    boolean marking() {
        return perLearner
                || csv != null
                || reports != null
                || sources().size() > 1
                || sources().stream().anyMatch(operand -> new File(operand).isDirectory());
    }

    Sandbox sandbox() {
        return noSandbox ? Sandbox.NONE : Sandbox.find();
    }

    Workspace newWorkspace(Terminal terminal) {
        return new Workspace(new BuildDirectory(sandbox(), terminal::warn), pypy, this::limits);
    }

    Problem problem() {
        Problem named = Objects.requireNonNullElse(problem, Problem.HARD);
        return depth == null ? named : named.withDepth(depth);
    }

    Limits limits(Optional<Language> language) {
        return Limits.of(problem(), language, Optional.ofNullable(timeLimit), Optional.ofNullable(memoryBytes));
    }

    /** A class gets no random boards unless they are asked for, so that all its members meet the same cases. */
    Plan plan(List<Case> chosen) {
        boolean marking = marking();
        return new Plan(
                problem(),
                chosen,
                seed,
                Objects.requireNonNullElse(randomTime, marking || cases != null ? Duration.ZERO : RANDOM_TIME),
                Objects.requireNonNullElse(shrinkTime, marking ? SHRINK_TIME_WHEN_MARKING : SHRINK_TIME),
                !marking && !json,
                marking);
    }

    /** Gives null for the official time, which depends on the solution's language. */
    static final class TimeLimitConverter implements ITypeConverter<@Nullable Duration> {
        @Override
        public @Nullable Duration convert(String text) {
            try {
                return text.equalsIgnoreCase("official") ? null : new Converters.Time().convert(text);
            } catch (TypeConversionException e) {
                throw Converters.refusal(text, "a positive time such as 500ms or 2s, or 'official'");
            }
        }
    }
}
