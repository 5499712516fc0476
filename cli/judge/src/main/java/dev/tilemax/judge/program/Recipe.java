package dev.tilemax.judge.program;

import dev.tilemax.judge.program.ToolFinder.Tool;
import dev.tilemax.judge.program.process.Execution;
import dev.tilemax.judge.program.process.Program;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Map;
import java.util.Optional;
import java.util.function.UnaryOperator;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * One way to build and run a solution, with flags like the online judge's. It works in any folder.
 *
 * @param entryCopy the path of the entry point's copy
 * @param extras the files to write beside the copies, by name
 * @param sanitized the same recipe with run-time checks, in a language that has them
 */
record Recipe(
        Tool tool, String entryCopy, Map<String, String> extras, Build build, Start start, Optional<Recipe> sanitized) {
    private static final long BUILD_MEMORY_BYTES = 4L << 30;
    static final Duration BUILD_LIMIT = Duration.ofMinutes(2);

    /** Compiles or checks the copies in a folder. */
    @FunctionalInterface
    interface Build {
        /** Takes the folder, and what puts a command into the sandbox there. */
        Execution run(Path folder, UnaryOperator<Program> confine);

        static Build by(Program compiler) {
            return (folder, confine) ->
                    confine.apply(compiler).withMemoryLimit(BUILD_MEMORY_BYTES).run("", BUILD_LIMIT);
        }
    }

    /** Gives the command that starts what was built. It works in another folder, so its paths must be absolute. */
    @FunctionalInterface
    interface Start {
        Program command(Path folder, long memoryLimitBytes);
    }

    Recipe(Tool tool, String entryCopy, Map<String, String> extras, Build build, Start start) {
        this(tool, entryCopy, extras, build, start, Optional.empty());
    }

    /** Gives the entry point its own name in a message, in place of its copy's. */
    String withOwnName(String text, Sources sources) {
        String copy = Sources.baseName(entryCopy);
        String word = "(?<![\\p{L}\\d_])" + Pattern.quote(copy) + "\\b";
        String own = Matcher.quoteReplacement(Sources.baseName(sources.entry()));
        return text.contains(copy) ? text.replaceAll(word, own) : text;
    }
}
