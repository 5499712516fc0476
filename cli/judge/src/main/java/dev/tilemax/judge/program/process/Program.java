package dev.tilemax.judge.program.process;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.io.Files;
import dev.tilemax.board.Board;
import dev.tilemax.host.failure.Failure;
import dev.tilemax.judge.program.process.Execution.Termination;
import dev.tilemax.text.BoardText;
import java.io.File;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;
import java.util.regex.Pattern;
import org.apache.commons.lang3.SystemUtils;

/** An outside program with its arguments, which no shell ever expands. Any number of threads may run it at once. */
public record Program(
        List<String> command,
        Consumer<ProcessBuilder> setUp,
        OptionalLong memoryLimit,
        int traceRoom,
        Optional<Confinement> confinement) {
    /** A program that writes more than this to standard output is killed. */
    public static final int OUTPUT_LIMIT_BYTES = 1 << 20;

    /** Half of the memory limit, so that a recursion without end overflows the stack and is reported as a crash. */
    public static final long STACK_BYTES = 256 << 20;

    private static final int KEPT_TRACE_BYTES = 32 << 20;

    /** All that a confined program gets of the user's environment: the locale, and what tools need in order to start. */
    private static final Pattern ALLOWED_VARIABLES = Pattern.compile(
            "PATH|HOME|LANG|LC_\\w+|TMPDIR|LD_LIBRARY_PATH|PYTHONHOME|SDKROOT|DEVELOPER_DIR"
                    + "|SYSTEMROOT|WINDIR|PATHEXT|TEMP|TMP|USERPROFILE|(LOCAL)?APPDATA|PROGRAM(DATA|FILES.*)|LIB|INCLUDE",
            SystemUtils.IS_OS_WINDOWS ? Pattern.CASE_INSENSITIVE : 0);

    /** Where a program is confined to, and how its outputs are rewritten before anyone sees them. */
    record Confinement(Sandbox sandbox, Access access, UnaryOperator<String> rewrite) {}

    /**
     * Takes a program's name or path, followed by its arguments. It will run in the user's own environment.
     *
     * @throws Failure if there is no such program
     */
    public static Program of(List<String> command) {
        String name = command.get(0);
        Path executable = Executables.find(name).orElseThrow(() -> Failure.badInput(name + ": " + whyNotFound(name)));
        List<String> resolved = new ArrayList<>(command);
        resolved.set(0, executable.toString());
        Program program = new Program(List.copyOf(resolved), builder -> {}, OptionalLong.empty(), 0, Optional.empty());
        // The start script replaces LC_ALL for tilemax's own JVM, and says here what it was.
        String userLcAll = System.getProperty("tilemax.userLcAll");
        return userLcAll == null ? program : program.withVariable("LC_ALL", userLcAll);
    }

    /** Returns the same program with a folder to work in, which is also where it is told to put temporary files. */
    public Program in(Path folder) {
        Path absolute = folder.toAbsolutePath();
        return also(builder -> builder.directory(absolute.toFile())).withVariable("TMPDIR", absolute.toString());
    }

    /** Returns the same program with an environment variable set, or removed if the value is empty. */
    public Program withVariable(String name, String value) {
        return also(builder -> builder.environment().compute(name, (key, old) -> value.isEmpty() ? null : value));
    }

    /** Returns the same program, measured, and killed once it and all that it started hold more physical memory. */
    public Program withMemoryLimit(long bytes) {
        return new Program(command, setUp, OptionalLong.of(bytes), traceRoom, confinement);
    }

    /** Returns the same program, whose runs keep their first 32 MiB of trace lines instead of only counting them. */
    public Program keepingTrace() {
        return new Program(command, setUp, memoryLimit, KEPT_TRACE_BYTES, confinement);
    }

    /**
     * Returns the same program in a sandbox. Even if that confines nothing, the program gets only a few of the user's
     * environment variables and a large stack, and its outputs name no folder of this machine.
     *
     * @param rename gives the files in its outputs the names that their author knows
     */
    public Program confined(Sandbox sandbox, Access access, UnaryOperator<String> rename) {
        LocalPaths paths = new LocalPaths(access.folder(), Path.of(command.get(0)));
        Confinement chosen = new Confinement(sandbox, access, text -> rename.apply(paths.hide(text)));
        return new Program(command, setUp, memoryLimit, traceRoom, Optional.of(chosen)).in(access.folder());
    }

    /**
     * Runs the program once. However this method ends, the program and all that it started have ended too.
     *
     * @throws Failure if the system or its sandbox cannot start it, which is never the program's own fault
     */
    public Execution run(String input, Duration timeLimit) {
        return run(input, timeLimit, false);
    }

    /** Runs it once on a board in the problem's format. */
    public Execution run(Board board, Duration timeLimit) {
        return run(BoardText.format(board), timeLimit);
    }

    /** Runs it once. If that is beside other programs, it goes on until it has also had the processor for the limit. */
    public Execution run(String input, Duration timeLimit, boolean beside) {
        try {
            // As on an online judge, the input is a file: a program may map it into memory, or never read it.
            File inputFile = File.createTempFile("tilemax-", ".in");
            try {
                Files.asCharSink(inputFile, UTF_8).write(input);
                ProcessTree tree = new ProcessTree(builder(List.of()).redirectInput(inputFile), isInSandbox());
                Execution run = new RunningProgram(tree, memoryLimit, traceRoom).await(timeLimit, beside);
                if (isInSandbox()
                        && run.ending() == Termination.EXITED
                        && !run.err().startsWith(Sandbox.READY)) {
                    throw new IOException(run.err().strip());
                }
                return confinement
                        .map(known -> run.rewritten(text -> known.rewrite().apply(text.replace(Sandbox.READY, ""))))
                        .orElse(run);
            } finally {
                inputFile.delete();
            }
        } catch (IOException e) {
            throw cannotRun(e);
        }
    }

    /** Returns the same program with further arguments before its last, which for an interpreter is what it runs. */
    public Program withOptions(List<String> options) {
        return also(builder -> builder.command().addAll(builder.command().size() - 1, options));
    }

    /**
     * Starts a program that behaves as a {@link WarmHelper} expects.
     *
     * @throws Failure if the system cannot start it
     */
    public WarmHelper startAsHelper() {
        try {
            return new WarmHelper(input -> builder(List.of(input)), isInSandbox(), memoryLimit);
        } catch (IOException e) {
            throw cannotRun(e);
        }
    }

    private ProcessBuilder builder(List<Path> alsoReadable) {
        ProcessBuilder builder = new ProcessBuilder(new ArrayList<>(command));
        if (confinement.isPresent()) {
            builder.environment()
                    .keySet()
                    .removeIf(ALLOWED_VARIABLES.asMatchPredicate().negate());
        }
        setUp.accept(builder);
        confinement.ifPresent(
                known -> known.sandbox().enclose(builder, known.access().reading(alsoReadable)));
        return builder;
    }

    private boolean isInSandbox() {
        return confinement.filter(known -> known.sandbox().confines()).isPresent();
    }

    private Failure cannotRun(IOException e) {
        String message =
                "cannot run " + command.get(0) + ": " + Failure.reason(e).english();
        return Failure.badInput(
                confinement.map(known -> known.rewrite().apply(message)).orElse(message));
    }

    private Program also(Consumer<ProcessBuilder> step) {
        return new Program(command, setUp.andThen(step), memoryLimit, traceRoom, confinement);
    }

    private static String whyNotFound(String name) {
        File file = new File(name);
        if (!file.isFile()) {
            return "no such program";
        }
        return file.canExecute() ? "not on PATH; for the file in this folder, write ./" + name : "not executable";
    }
}
