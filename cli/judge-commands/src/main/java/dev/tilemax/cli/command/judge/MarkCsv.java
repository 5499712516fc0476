package dev.tilemax.cli.command.judge;

import com.google.common.base.CharMatcher;
import dev.tilemax.cli.command.OutputFile;
import dev.tilemax.cli.io.Terminal;
import dev.tilemax.cli.io.Text;
import dev.tilemax.host.failure.Failure;
import dev.tilemax.judge.verdict.CasesRun;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The file of {@code --csv}. Learners choose their files' names, so no cell may be more than text to a spreadsheet. */
final class MarkCsv {
    /** Without it, Excel reads the file in the system's code page and garbles Korean. */
    private static final String BYTE_ORDER_MARK = "\uFEFF";

    /** A start that no formula has, and an extension that no number or date has. */
    private static final Pattern PLAIN_PATH = Pattern.compile("[\\p{L}\\p{Nd}_.].*\\.[a-zA-Z][a-zA-Z+]*|[/\\\\].*");

    private static final Pattern NOT_PLAIN_NAME = Pattern.compile(
            "(?is)[^\\p{L}\\p{Nd}_].*|\\d[\\d\\p{Punct} e년월일]*|true|false|(jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]*[-/ ]?\\d+");

    static final OutputFile.Format FORMAT = new OutputFile.Format("table", MarkCsv::isUnchanged);

    /** The headings of this and of each earlier release, in English and in Korean. */
    private static final Pattern HEADING = Pattern.compile(BYTE_ORDER_MARK
            + "((learner,)?source,verdict,passed,cases,slowest \\(ms\\),memory \\(KB\\),mistake((,id)?,score,page)?"
            + "|(학습자,)?소스,결과,통과,케이스 수,(최장|최대 실행) 시간\\(ms\\),메모리\\(KB\\),실수((,ID)?,점수,보고서)?)");

    /** A row with Q for each quoted cell. A spreadsheet that saves the table quotes other cells, or none. */
    private static final Pattern ROW = Pattern.compile("(Q,)?Q,[^,]+,\\d+,\\d+,\\d*,\\d*,Q((,Q)?,\\d*,Q)?");

    private final OutputFile file;
    private final int planned;
    private final Terminal terminal;
    private final StringBuilder table = new StringBuilder();

    /** Throws a {@link Failure} now, before minutes of marking, if the file must not or cannot be written. */
    MarkCsv(Path file, int planned, Terminal terminal) {
        this.file = new OutputFile(file, FORMAT, terminal);
        this.planned = planned;
        this.terminal = terminal;
    }

    /** Tells whether a text is a table as tilemax writes it, with no column that the tutor has added. */
    private static boolean isUnchanged(String text) {
        String heading = text.lines().findFirst().orElse("");
        CharMatcher comma = CharMatcher.is(',');
        return HEADING.matcher(heading).matches()
                && text.lines()
                        .skip(1)
                        .map(row -> row.replaceAll("(\"[^\"]*+\")++", "Q"))
                        .allMatch(row -> ROW.matcher(row).matches() && comma.countIn(row) == comma.countIn(heading));
    }

    /** Writes the table, if it has a row. */
    void write(boolean whole) {
        if (!table.isEmpty()) {
            file.write(whole, out -> out.append(table));
        }
    }

    /** Cases passed and cases in all are two columns, because a spreadsheet takes 8/12 for a date. */
    void add(Mark mark, Optional<String> page) {
        Optional<String> learner = mark.submission().learner();
        Optional<CasesRun> cases = mark.cases();
        String id = mark.submission().id().map(MarkCsv::idAsText).orElse("");
        Map<String, String> row = new LinkedHashMap<>();
        learner.ifPresent(name -> row.put("learner", quoted(nameAsText(name))));
        row.put("source", quoted(asText(mark.source())));
        row.put("verdict", mark.report().map(given -> given.verdict().name()).orElse(terminal.text("mark.notJudged")));
        row.put("passed", String.valueOf(cases.map(CasesRun::passed).orElse(0L)));
        row.put("cases", String.valueOf(mark.caseCount(planned)));
        row.put("slowestMillis", number(cases.map(run -> run.slowestTime().toMillis())));
        row.put("memoryKB", number(mark.peakMemory().map(bytes -> bytes >> 10)));
        row.put("mistake", quoted(mark.mistake(terminal).replaceFirst("^[^\\p{L}/]", "'$0")));
        learner.ifPresent(name -> row.put("id", quoted(id)));
        row.put("score", number(mark.score()));
        row.put("page", quoted(page.map(MarkCsv::asText).orElse("")));
        if (table.isEmpty()) {
            Stream<String> headings = row.keySet().stream().map(column -> terminal.text("heading." + column));
            table.append(headings.collect(Collectors.joining(",", BYTE_ORDER_MARK, "\r\n")));
        }
        table.append(String.join(",", row.values())).append("\r\n");
    }

    private static String number(Optional<? extends Number> number) {
        return number.map(String::valueOf).orElse("");
    }

    /** With "./" in front, a name such as {@code =1+1.py} or {@code 3-1} is text, and still the path of its file. */
    private static String asText(String path) {
        return PLAIN_PATH.matcher(path).matches() ? path : "./" + path;
    }

    /** A name that a spreadsheet would read as a formula, a number, a date or a truth value gets an apostrophe. */
    private static String nameAsText(String name) {
        return NOT_PLAIN_NAME.matcher(name).matches() ? "'" + name : name;
    }

    /** An id that is a number stays one, as in the site's own gradebook, unless a spreadsheet would round it. */
    private static String idAsText(String id) {
        return id.matches("[1-9]\\d{0,14}") ? id : nameAsText(id);
    }

    private static String quoted(String text) {
        return '"' + Text.visible(text).replace("\"", "\"\"") + '"';
    }
}
