package dev.tilemax.judge.explain.probe;

import dev.tilemax.board.Board;
import dev.tilemax.judge.problem.Problem;
import dev.tilemax.judge.program.BuiltProgram;
import dev.tilemax.judge.program.Language;
import dev.tilemax.judge.program.Languages;
import dev.tilemax.judge.program.process.Execution;
import dev.tilemax.judge.program.process.Program;
import dev.tilemax.judge.verdict.Limits;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;

/** A solution that is built with probes, for boards of one size. */
public record ProbedCopy(Program program, File log, List<Function> functions, int mostCalls, Duration timeLimit) {
    private static final Map<Language, Supplier<Probes>> PROBES = Map.of(
            Languages.PYTHON, PythonProbes::new,
            Languages.PYPY, PythonProbes::new,
            Languages.JAVA, JavaProbes::new,
            Languages.JAVASCRIPT, JavaScriptProbes::new,
            Languages.CPP, CppProbes::new,
            Languages.C, CProbes::new);

    /** Lies in the copy's own folder, and goes when that does. */
    private static final String LOG = "tilemax-calls.log";

    /** Enough for all 1,024 sequences of five moves. A helper that is called for every cell soon falls silent. */
    private static final int MOST_CALLS_AT_FIVE_MOVES = 5_500;

    private static final int MOST_CALLS_AT_MORE_MOVES = 40_000;

    /** Returns nothing if the language has no probes, the parser cannot run here, or the copy does not compile. */
    public static Optional<ProbedCopy> build(BuiltProgram built, int size, int depth, Limits limits) {
        int mostCalls = depth <= Problem.EASY.depth() ? MOST_CALLS_AT_FIVE_MOVES : MOST_CALLS_AT_MORE_MOVES;
        int moves = Math.min(depth, Problem.HARD.depth()); // a list may have an item for each
        UnaryOperator<String> fillInHelper = text -> text.replace("$LOG_FILE", LOG)
                .replace("$BOARD_SIZE", Integer.toString(size))
                .replace("$MOST_NUMBERS", Integer.toString(Math.max(size * size, moves) + 2))
                .replace("$MOST_LISTS", Integer.toString(Math.max(size, moves) + 2))
                .replace("$MOST_CALLS", Integer.toString(mostCalls))
                .replace("$MOST_BYTES", Integer.toString(CallLog.MOST_BYTES));
        Supplier<Probes> kind = PROBES.get(built.language());
        if (kind == null) {
            return Optional.empty();
        }
        Probes probes = kind.get();
        return probes.addTo(built.sources(), fillInHelper)
                .flatMap(built::rebuild)
                .map(copy -> {
                    Path log = copy.folder().resolve(LOG);
                    Program program =
                            copy.program(2 * limits.memoryBytes(), List.of(log)).withOptions(probes.helper.options());
                    Duration timeLimit = limits.time().multipliedBy(2);
                    return new ProbedCopy(program, log.toFile(), probes.functions, mostCalls, timeLimit);
                });
    }

    /** Returns nothing if the copy logs nothing, or fails for another reason than too much output. */
    public Optional<CallLog> run(Board board) {
        try {
            Files.writeString(log.toPath(), "");
            Execution run = program.run(board, timeLimit);
            return (run.succeeded() || run.ending() == Execution.Termination.OUTPUT_LIMIT) && log.length() > 0
                    ? CallLog.read(board, log, functions, mostCalls, run.out().strip())
                    : Optional.empty();
        } catch (IOException unreadable) {
            return Optional.empty();
        }
    }
}
