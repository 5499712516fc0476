package dev.tilemax.judge.program;

import com.google.common.base.CharMatcher;
import com.google.common.base.Splitter;
import com.google.common.io.MoreFiles;
import dev.tilemax.judge.program.process.Program;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.apache.commons.lang3.SystemUtils;

/**
 * One language: its {@link Declaration}, and in a subclass the commands that build and start a solution. To add a
 * language, write both and list it in {@link Languages}.
 */
public abstract class Language {
    /** What a compiler is told to call the program. */
    static final String EXECUTABLE = SystemUtils.IS_OS_WINDOWS ? "Main.exe" : "Main.out";

    /** A string or a character in one line. It is matched so that a comment's mark inside it is passed over. */
    static final String LITERAL = "\"(?:[^\"\\\\\\n]|\\\\.)*+\"|'(?:[^'\\\\\\n]|\\\\.)*+'";

    final Declaration declared;

    Language(String declaration) {
        this.declared = Declaration.named(declaration);
    }

    /** Returns the line that prints a trace from the variables {@code depth}, {@code board} and, in C, {@code n}. */
    public String traceLine() {
        return declared.text("traceLine");
    }

    /** Tells how to read the error output of a program that crashed. */
    public CrashFormat crashFormat() {
        return new CrashFormat(declared);
    }

    /**
     * Returns the ways to build a solution, in the order to try them.
     *
     * @param supplied the sources that the compiler must be told besides the entry point
     */
    abstract List<Recipe> recipes(Sources sources, List<String> supplied, ToolFinder tools);

    /** Returns the parts of a text without comments in which the names of further files may stand. */
    String imports(String code) {
        return allMatches(declared.pattern("imports"), code);
    }

    /** Tells whether a program can start in a text without comments. */
    boolean canStart(String code) {
        return declared.pattern("main").matcher(code).find();
    }

    /** Tells whether a file is a source in this language. */
    boolean compiles(Path file) {
        return extensions().contains(MoreFiles.getFileExtension(file));
    }

    /** Tells whether an import may mean a file that is no source, such as a header. */
    boolean mayImport(Path file) {
        return declared.list("importable").contains(MoreFiles.getFileExtension(file));
    }

    /** Tells whether a file is not meant by an import that has its name without the extension. */
    boolean isUnrelated(Path file, String code) {
        return false;
    }

    /** Returns the path of a further file's copy. */
    String placeOf(String name, String text) {
        return name;
    }

    /** Returns all that a pattern finds, a line for each. */
    static String allMatches(Pattern pattern, String text) {
        return pattern.matcher(text).results().map(MatchResult::group).collect(Collectors.joining("\n"));
    }

    /** Puts spaces in place of comments, so that all else keeps its line and its offset. */
    public String withoutComments(String text) {
        return Pattern.compile("(" + declared.text("comment") + ")|" + LITERAL)
                .matcher(text)
                .replaceAll(match -> match.group(1) == null
                        ? "$0"
                        : CharMatcher.noneOf("\r\n").replaceFrom(match.group(), ' '));
    }

    /** Returns a source's text as it must read in a copy, which is always saved as UTF-8. */
    String inUtf8(String text) {
        return text;
    }

    /** Returns the options that turn a program's interpreter into a warm helper, or none if there is no helper. */
    List<String> warmHelperOptions() {
        return List.of();
    }

    public String title() {
        return declared.text("title");
    }

    /** Returns the official time limit in this language. */
    public Duration timeAllowed(Duration problemLimit) {
        return problemLimit.multipliedBy(declared.number("timeFactor")).plusSeconds(declared.number("extraSeconds"));
    }

    /** Returns the official memory limit in this language. */
    public long memoryAllowed(long problemBytes) {
        return problemBytes * declared.number("memoryFactor");
    }

    List<String> extensions() {
        return declared.list("extensions");
    }

    /**
     * Makes a command.
     *
     * @param flags with spaces between them
     * @param arguments follow as they are
     */
    Program command(Path tool, String flags, String... arguments) {
        List<String> words = new ArrayList<>(List.of(tool.toString()));
        Splitter.on(' ').omitEmptyStrings().split(flags).forEach(words::add);
        words.addAll(List.of(arguments));
        return Program.of(words);
    }
}
