package dev.tilemax.judge.explain.place;

import dev.tilemax.judge.program.Sources;
import dev.tilemax.message.Message;
import dev.tilemax.message.Messages;
import java.util.List;
import java.util.Optional;

/**
 * A line of a source, and what is wrong there.
 *
 * @param file the name among the solution's {@link Sources}
 * @param oneOfSeveral whether the solution has other files, so that a report must name this one
 * @param number counts from 1
 * @param text the line without the white space around it
 */
public record SourceLine(String file, boolean oneOfSeveral, int number, String text, Message explanation) {
    /** Returns nothing if the file has no such line. */
    public static Optional<SourceLine> of(Sources sources, String file, int number, Message explanation) {
        List<String> lines = sources.text(file).lines().map(String::strip).toList();
        return number < 1 || number > lines.size()
                ? Optional.empty()
                : Optional.of(
                        new SourceLine(file, sources.texts().size() > 1, number, lines.get(number - 1), explanation));
    }

    public CodeRange range() {
        return new CodeRange(file, number, number);
    }

    /** Returns the message for a key, which takes the number, the text and, if the key ends in ".inFile", the file. */
    public Message describe(String key) {
        return Messages.get(oneOfSeveral ? key + ".inFile" : key, number, text, file);
    }
}
