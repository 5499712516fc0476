package dev.tilemax.cli.submission;

import com.google.common.primitives.Longs;
import dev.tilemax.judge.program.BuildDirectory;
import dev.tilemax.judge.program.BuildFailed;
import dev.tilemax.judge.program.BuiltProgram;
import dev.tilemax.judge.program.Language;
import dev.tilemax.judge.program.process.Execution;
import dev.tilemax.judge.program.process.Program;
import dev.tilemax.judge.verdict.Limits;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Predicate;

/** The copies and the builds of one submission. Closing it removes them. */
public final class Workspace implements AutoCloseable {
    /** The problem's sample, on which even a wrong program has usually been tried by its author. */
    private static final String SAMPLE = "3\n2 2 2\n4 4 4\n8 8 8\n";

    /** What a program does with a tiny board, from most like a solution to least. */
    enum Reaction {
        ONE_NUMBER,
        /** It prints something else, crashes, passes a limit or does not compile. */
        OTHER,
        /** It prints nothing, or the same text as without a board, as a module and its demonstration do. */
        NONE
    }

    private final BuildDirectory directory;
    private final boolean pypy;
    private final Function<Optional<Language>, Limits> limits;
    private final Map<Path, BuiltProgram> built = new HashMap<>();

    /** @param pypy whether Python is to run on PyPy */
    public Workspace(BuildDirectory directory, boolean pypy, Function<Optional<Language>, Limits> limits) {
        this.directory = directory;
        this.pypy = pypy;
        this.limits = limits;
    }

    /**
     * Builds a source, unless that has been done.
     *
     * @param reach tells which further files it may use, if it is one of a class
     */
    public BuiltProgram build(Path entry, Optional<Predicate<Path>> reach) throws BuildFailed {
        BuiltProgram program = built.get(entry);
        if (program == null) {
            program = directory.compile(entry, pypy, reach);
            built.put(entry, program);
        }
        return program;
    }

    /** Builds a source and gives it a tiny board. Whether its number is the right one plays no part. */
    Reaction tryOut(Path entry, Predicate<Path> reach) {
        try {
            BuiltProgram program = build(entry, Optional.of(reach));
            Limits allowed = limits.apply(Optional.of(program.language()));
            Program runnable = program.program(allowed.memoryBytes());
            Execution run = runnable.run(SAMPLE, allowed.time(), /* beside= */ true);
            if (Longs.tryParse(run.out().strip()) != null) {
                return Reaction.ONE_NUMBER;
            } else if (!run.succeeded() || run.out().isBlank()) {
                return run.succeeded() ? Reaction.NONE : Reaction.OTHER;
            }
            Execution idle = runnable.run("", allowed.time(), /* beside= */ true);
            return idle.succeeded() && idle.out().equals(run.out()) ? Reaction.NONE : Reaction.OTHER;
        } catch (BuildFailed e) {
            return Reaction.OTHER;
        }
    }

    /** Returns the program that a source has been built into, if any. */
    Optional<BuiltProgram> builtOf(Path entry) {
        return Optional.ofNullable(built.get(entry));
    }

    Path newPlace() {
        return directory.newPlace();
    }

    @Override
    public void close() {
        directory.close();
    }
}
