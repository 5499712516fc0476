package dev.tilemax.text;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Takes a line of source text apart into lines that the grammar can read. Each keeps the line's number and its comment
 * marks. This line has six pieces:
 *
 * <pre>
 * {"id":7,"input":"2\n8 2\n0 16","output":"32"}
 * └──┬──┘ └──┬───┘ │  └┬┘  └┬─┘  └─────┬──────┘
 *  label   label  size row row        note
 * </pre>
 */
final class SourceLineSplitter {
    /** The code between two strings of one board: a call that appends, a name that is added, or punctuation. */
    private static final Pattern BETWEEN_ROWS =
            Pattern.compile("(?:\\w*+ ?+(?:\\.(?:append|add|push|push_back)\\(|\\+=|<<)"
                    + "|\\+ ?+[A-Za-z_][\\w.]*+|endl\\b|[ +,;()\\[\\]\\\\])*+");

    /** The size as the first of a list of strings, and the answer as the argument after a string. */
    private static final Pattern SIZE_AT_END = Pattern.compile("[\"'](\\d++)[\"'] *+, *+$");

    private static final Pattern ANSWER = Pattern.compile("[\\])]*+ *+(?:,|===?+) *+[\"']?+(\\d++)[\"']?+[\\])}; ,]*+");

    /** Code is cut before each member of an object, at an object's end, after a literal, and before a long comment. */
    private static final Pattern CUT = Pattern.compile("(?<=[,{])(?= ?[\"']\\w++[\"'] *+:)"
            + "|(?=\\}, ?\\{ ?[\"']\\w++[\"'] *+:)"
            + "|(?<=[\\]}][\\]}][,;)]? ?)(?=[^\\[\\]{}()\\d,; /#*])"
            + "|(?<=\\S )(?=(?://|#) ?(?:\\d++ ){9})");

    /** What only Java, Kotlin, Rust and the like put before a row of a literal. */
    private static final Pattern CONSTRUCTOR = Pattern.compile(
            "(?:new (?:int|long|Integer) ?\\[\\] ?|\\b(?:List\\.of|Arrays\\.asList|listOf|mutableListOf|(?:int|long)ArrayOf|vec!))"
                    + "(?=[\\[{(] *+\\d)");

    private final Line line;

    /** What follows the comment marks that start the line. */
    private final String body;

    private final List<Line> pieces = new ArrayList<>();

    private SourceLineSplitter(Line line) {
        this.line = line;
        this.body = line.text().substring(Math.min(line.start(), StringLiteral.firstQuote(line.text())));
    }

    static List<Line> of(Line line) {
        SourceLineSplitter pieces = new SourceLineSplitter(line);
        pieces.split(pieces.body, line.place().origin());
        return pieces.pieces;
    }

    /**
     * Splits text into its strings of rows and the code around them. The text may itself be a line of a string: a notebook
     * is JSON whose strings hold code with strings, so that is how deep strings are searched.
     */
    private void split(String source, Origin origin) {
        String text = StringLiteral.join(source);
        int codeStart = 0;
        for (StringLiteral string : StringLiteral.findAll(text)) {
            if (string.mayHoldRows()) {
                addBetweenStrings(text.substring(codeStart, string.start()), origin);
                for (String inner : string.lines()) {
                    if (origin == Origin.STRING) {
                        add(inner, Origin.STRING);
                    } else {
                        split(inner, Origin.STRING);
                    }
                }
                codeStart = string.end();
            }
        }
        if (codeStart > 0) {
            addBetweenStrings(text.substring(codeStart), origin);
        } else {
            addCode(text, origin);
        }
    }

    private void addBetweenStrings(String code, Origin origin) {
        Matcher answer = ANSWER.matcher(code);
        Matcher size = SIZE_AT_END.matcher(code);
        if (size.find()) {
            addUnlessItJoinsRows(code.substring(0, size.start()), origin);
            add(size.group(1), Origin.STRING);
        } else if (answer.matches()) {
            add(answer.group(1), Origin.STRING);
        } else {
            addUnlessItJoinsRows(code, origin);
        }
    }

    private void addUnlessItJoinsRows(String code, Origin origin) {
        if (!BETWEEN_ROWS.matcher(code).matches()) {
            addCode(code, origin);
        }
    }

    private void addCode(String code, Origin origin) {
        for (String part : CUT.split(CONSTRUCTOR.matcher(code).replaceAll(""), -1)) {
            if (part.equals(body)) {
                pieces.add(line);
            } else {
                add(part, origin);
            }
        }
    }

    private void add(String text, Origin origin) {
        Place place = line.place();
        pieces.add(Line.of(place.line(), place.marks() + " " + text).with(origin));
    }
}
