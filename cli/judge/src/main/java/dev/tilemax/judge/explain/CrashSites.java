package dev.tilemax.judge.explain;

import com.google.common.base.Ascii;
import com.google.common.collect.HashMultiset;
import com.google.common.collect.Lists;
import com.google.common.collect.Multiset;
import dev.tilemax.board.Board;
import dev.tilemax.judge.explain.Locator.Located;
import dev.tilemax.judge.explain.place.CodeRange;
import dev.tilemax.judge.explain.place.Outline;
import dev.tilemax.judge.explain.place.SourceLine;
import dev.tilemax.judge.program.BuiltProgram;
import dev.tilemax.judge.program.CrashFormat;
import dev.tilemax.judge.program.CrashFormat.Sign;
import dev.tilemax.judge.program.Sources;
import dev.tilemax.judge.verdict.Trial;
import dev.tilemax.message.Message;
import dev.tilemax.message.Messages;
import java.time.Duration;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** Finds the line at which a program crashed. */
final class CrashSites {
    private static final int KEPT_CHARACTERS = 200;

    /** Sanitisers make a program several times slower and larger. */
    private static final Duration SANITIZED_TIME = Duration.ofSeconds(10);

    private static final long SANITIZED_MEMORY_BYTES = 2L << 30;

    /** A function that lacks its return shows that the first time it ends. */
    private static final Duration FIRST_CALLS_TIME = Duration.ofSeconds(2);

    /** The signs that have a hint in the bundle, as "crash.recursion" and so on. */
    private static final List<Sign> HINTED = List.of(Sign.RECURSION, Sign.INDEX, Sign.IMPORT, Sign.RETURN);

    /** How the place of a library's code starts, though its file may be named as one of the solution's is. */
    private static final Pattern LIBRARY = Pattern.compile("\\(?(?:[/~]|\\.\\.\\./|\\w+:|(?:java|jdk)\\.\\w+/)");

    /** Group 1 is the warning's text. Group 2, if there is one, is a note on where the unset variable is declared. */
    private static final Pattern WARNING = Pattern.compile(
            "(?m)^.*?warning: (.*) \\[-W(?:array-bounds|aggressive-loop|(?:maybe-|sometimes-)?uninit).*(?:(?:\\R .*)*\\R(.*note: .* declared here))?");

    private CrashSites() {}

    /**
     * Reads the place from the error output. C and C++ write none, so they are built again with sanitisers, and run on
     * the trial's board. An overflow is run again too, since a trial keeps only the ends of a long stack trace.
     */
    static Located locate(BuiltProgram built, Trial trial) {
        Optional<BuiltProgram> checked = built.withSanitizers();
        CrashFormat format = built.language().crashFormat();
        String crash = checked.isPresent() || format.shows(Sign.RECURSION, trial.errorOutput())
                ? errorOutput(checked.orElse(built), trial.board(), SANITIZED_TIME)
                : trial.errorOutput();
        // A stack ends on any line of a recursion, so the place of an overflow is its whole functions.
        Optional<CodeRange> recursion = format.shows(Sign.RECURSION, format.fault(uncaught(format, crash)))
                ? new Outline(built.sources())
                        .recursionsAround(Lists.transform(
                                frames(built.sources(), crash, Message.verbatim("")), SourceLine::range))
                : Optional.empty();
        Located crashed = Located.atLine("crash", read(built.sources(), crash));
        return new Located(crashed.line(), crashed.place().map(recursion::orElse));
    }

    /** Returns the line at which the sanitisers stop a program that was built with them. */
    static Optional<SourceLine> stoppedAt(BuiltProgram checked, Board board) {
        String errorOutput = errorOutput(checked, board, SANITIZED_TIME);
        return read(checked.sources(), errorOutput)
                .filter(line ->
                        !checked.language().crashFormat().fault(errorOutput).isEmpty());
    }

    /** Returns the first line of which the compiler warns that it leaves an array, or reads a variable that is unset. */
    static Optional<SourceLine> warning(BuiltProgram built) {
        return WARNING.matcher(built.warnings())
                .results()
                .flatMap(match -> frames(
                        built.sources(),
                        Objects.requireNonNullElse(match.group(2), match.group()),
                        Message.verbatim(match.group(1)))
                        .stream())
                .findFirst();
    }

    /**
     * Finds a function that ends without its return, if the compiler warned of one and a run confirms it. Optimised,
     * such a program may as well loop or answer wrongly as crash.
     */
    static Optional<SourceLine> missingReturn(BuiltProgram built, Board board) {
        Predicate<String> showsIt = text -> built.language().crashFormat().shows(Sign.RETURN, text);
        return (showsIt.test(built.warnings()) ? built.withSanitizers() : Optional.<BuiltProgram>empty())
                .map(checked -> errorOutput(checked, board, FIRST_CALLS_TIME))
                .filter(showsIt)
                .flatMap(crash -> read(built.sources(), crash));
    }

    private static String errorOutput(BuiltProgram checked, Board board, Duration time) {
        return checked.program(SANITIZED_MEMORY_BYTES).run(board, time).err();
    }

    /** Returns the innermost line of the solution's own files, or for a stack overflow the line that recurs. */
    static Optional<SourceLine> read(Sources sources, String errorOutput) {
        CrashFormat format = sources.language().crashFormat();
        String crash = uncaught(format, errorOutput);
        return format.from(Sign.FIRST_CAUSE, crash)
                .flatMap(cause -> ownLine(sources, cause))
                .or(() -> ownLine(sources, crash));
    }

    private static Optional<SourceLine> ownLine(Sources sources, String crash) {
        CrashFormat format = sources.language().crashFormat();
        Message explanation = explain(format, Ascii.truncate(format.fault(crash), KEPT_CHARACTERS, "..."));
        List<SourceLine> frames = frames(sources, crash, explanation);
        Multiset<SourceLine> counts = HashMultiset.create(frames);
        int least = format.shows(Sign.RECURSION, format.fault(crash))
                ? counts.stream().mapToInt(counts::count).max().orElse(0)
                : 0;
        return format.innermost(frames.stream().filter(frame -> counts.count(frame) >= least));
    }

    /** Returns the lines of the solution's own files that a text names, in its order. */
    private static List<SourceLine> frames(Sources sources, String text, Message explanation) {
        String names = sources.texts().keySet().stream()
                .map(name -> Pattern.quote(Sources.baseName(name)))
                .collect(Collectors.joining("|"));
        return Pattern.compile("(?<![^\\s\"])((?:[^\\s\"]*[/\\\\(])?)(" + names + ")(?::|\", line )(\\d{1,9})")
                .matcher(text)
                .results()
                .filter(match -> !LIBRARY.matcher(match.group(1)).lookingAt())
                .flatMap(match ->
                        SourceLine.of(sources, fileAt(match, sources), Integer.parseInt(match.group(3)), explanation)
                                .stream())
                .toList();
    }

    /** Leaves out what a program caught and printed before it crashed. */
    static String uncaught(CrashFormat format, String errorOutput) {
        return format.from(Sign.DEAD_THREAD, errorOutput).orElse(errorOutput);
    }

    /** Of files with the same name, the one is meant whose folders match most of the path. */
    private static String fileAt(MatchResult place, Sources sources) {
        String path = (place.group(1) + place.group(2)).replace('\\', '/');
        return sources.texts().keySet().stream()
                .filter(name -> Sources.baseName(name).equals(place.group(2)))
                .max(Comparator.comparingInt(name -> path.endsWith(name) ? name.length() : 0))
                .orElseThrow();
    }

    private static Message explain(CrashFormat format, String fault) {
        String hint = HINTED.stream()
                .filter(sign -> format.shows(sign, fault))
                .map(sign -> sign.name().toLowerCase(Locale.ROOT))
                .findFirst()
                .orElse(fault.isEmpty() ? "unnamed" : "named");
        return Messages.get("crash." + hint, fault);
    }
}
