package dev.tilemax.judge.program;

import com.google.common.collect.Streams;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.stream.Stream;

/** What a language's runtime writes to standard error when a program crashes. */
public record CrashFormat(Declaration declared) {
    /** What the judge can tell from a runtime's words. */
    public enum Sign {
        OUT_OF_MEMORY,
        /** A thread crashed, which need not show in the exit code. */
        DEAD_THREAD,
        /** The exception that ended the program only wraps the one that starts here. */
        FIRST_CAUSE,
        MISSING_FILE,
        RECURSION,
        INDEX,
        IMPORT,
        /** A function ends without its return. The compiler's warning of that counts too. */
        RETURN
    }

    /** Returns the runtime's words for the fault that ended a program, or an empty text. */
    public String fault(String errorOutput) {
        return innermost(declared.pattern("crash.fault").matcher(errorOutput).results())
                .map(match -> match.group(1).strip())
                .orElse("");
    }

    /** Picks the one of several things in an error output that is nearest to the fault. */
    public <T> Optional<T> innermost(Stream<T> inOrder) {
        return Boolean.parseBoolean(declared.text("crash.innermostLast"))
                ? Streams.findLast(inOrder)
                : inOrder.findFirst();
    }

    public boolean shows(Sign sign, String text) {
        return from(sign, text).isPresent();
    }

    /** Returns the rest of a text from where it first shows a sign. */
    public Optional<String> from(Sign sign, String text) {
        Matcher words = declared.pattern("crash." + sign).matcher(text);
        return words.find() ? Optional.of(text.substring(words.start())) : Optional.empty();
    }
}
