package dev.tilemax.text;

import java.io.IOException;
import java.util.ArrayDeque;
import java.util.Queue;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * Finds the text that may hold boards in source code and JSON, and passes it on as lines that keep their numbers.
 *
 * <p>It goes by the look of each line and knows no language, because code arrives under any name: on standard input,
 * within a post, or commented out in other code. Text is plain until a line shows otherwise, and again after a fence.
 */
final class SourceLines {
    /** A class of their own, so that they are compiled only once a line has words or quotes. */
    private static final class Patterns {
        /** Opens or closes a block of code in Markdown. */
        static final Pattern FENCE = Pattern.compile("(?:```|~~~)[`~]*+ *+(?:[A-Za-z][\\w+#-]*+)?");

        /** A call, an index, or a keyword. */
        static final Pattern PROGRAM = Pattern.compile(
                "(?<!\\w)[A-Za-z_]\\w*+[(\\[]"
                        + "|^(?:import|from \\S++ import|package|def|using|(?:#|# )?include|const|let|var|return|class) |\\b(?:if|for|while) \\(");

        /** The assignment of a list or string, a member of a JSON object, or the start of a comment or long string. */
        static final Pattern DATA = Pattern.compile("= *+[\\[{(\"'`]|[\"'] *+:|\\d\\\\+[rn]|/\\*|R\"\\(|\"\"\"|'''");

        /** A line such as {@code ["2", "8 2", "0 16"]}, which has a string for each row. */
        static final Pattern STRINGS_OF_ROWS = Pattern.compile("\\d ++\\d++[\"'] *+,? *+[\"']\\d");

        static final Pattern STATEMENT = Pattern.compile(PROGRAM.pattern() + "|^[A-Za-z_][\\w ,.<>]*+=(?!>)");
    }

    private final LineReader lines;
    private final Queue<Line> pieces = new ArrayDeque<>();

    /** PLAIN, DATA or COMMENT: the origin of a line that does not show its own. */
    private Origin context = Origin.PLAIN;

    SourceLines(LineReader lines) {
        this.lines = lines;
    }

    /** Returns the next line, or null after the last. */
    @Nullable
    Line next() throws IOException {
        while (pieces.isEmpty()) {
            Line line = lines.next();
            if (line == null) {
                return null;
            } else if (line.isAllData() && !hasQuote(line.text())) {
                if (context == Origin.PLAIN && line.text().startsWith("/*")) {
                    context = Origin.DATA;
                }
                return withContext(line);
            } else if (Patterns.FENCE.matcher(line.text()).matches()) {
                context = Origin.PLAIN;
            } else {
                takeApart(line);
            }
        }
        return pieces.remove();
    }

    private void takeApart(Line line) {
        // A comment after a row says nothing about the text around it.
        String evidence = line.hasCell() && line.endsAfterData() ? line.text().substring(0, line.end()) : line.text();
        if (Patterns.PROGRAM.matcher(evidence).find()) {
            context = Origin.COMMENT;
        } else if (context == Origin.PLAIN && Patterns.DATA.matcher(evidence).find()) {
            context = Origin.DATA;
        }
        Line whole = withContext(line);
        if (whole.place().isPlain()
                && !Patterns.STRINGS_OF_ROWS.matcher(line.text()).find()) {
            pieces.add(whole);
            return;
        }
        for (Line piece : SourceLineSplitter.of(whole)) {
            boolean statement = context == Origin.COMMENT
                    && piece.place().origin() != Origin.STRING
                    && !piece.endsAfterData()
                    && Patterns.STATEMENT
                            .matcher(piece.text().substring(piece.start()))
                            .find();
            pieces.add(statement ? piece.with(Origin.CODE) : piece);
        }
    }

    private Line withContext(Line line) {
        if (context != Origin.PLAIN) {
            return line.with(context);
        }
        String marks = line.place().marks();
        return marks.startsWith("//") || marks.startsWith("#") ? line.with(Origin.DATA) : line;
    }

    private static boolean hasQuote(String text) {
        return text.indexOf('"') >= 0 || text.indexOf('\'') >= 0 || text.indexOf('`') >= 0;
    }
}
