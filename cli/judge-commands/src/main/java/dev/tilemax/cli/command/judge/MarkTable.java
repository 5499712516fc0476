package dev.tilemax.cli.command.judge;

import dev.tilemax.cli.command.Table;
import dev.tilemax.cli.io.Terminal;
import dev.tilemax.cli.io.Text;
import dev.tilemax.cli.submission.Submission;
import dev.tilemax.judge.verdict.CasesRun;
import dev.tilemax.judge.verdict.Verdict;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The table of a class. Its columns are sized beforehand, so that each row can be printed as soon as it is known. */
final class MarkTable {
    private static final String NONE = "-";

    /** Holds "1234/1234", "10.00 s" and "1024 MB". */
    private static final int NUMBER_WIDTH = 9;

    private final Terminal terminal;
    private final int planned;
    private final List<String> headings;
    private final int[] widths;

    MarkTable(List<Submission> submissions, int planned, Terminal terminal) {
        this.terminal = terminal;
        this.planned = planned;
        String first = submissions.get(0).learner().isPresent() ? "learner" : "source";
        this.headings = Stream.of(first, "verdict", "passed", "slowest", "memory", "score", "mistake")
                .map(column -> terminal.text("heading." + column))
                .toList();
        Stream<String> verdicts = Stream.concat(Stream.of(Verdict.values()), Stream.of("notJudged"))
                .map(verdict -> terminal.text("mark." + verdict));
        int names = widest(submissions.stream().map(Submission::name));
        int[] cells = {names, widest(verdicts), NUMBER_WIDTH, NUMBER_WIDTH, NUMBER_WIDTH, "100".length(), 0};
        this.widths = IntStream.range(0, cells.length)
                .map(column -> Math.max(cells[column], Table.width(headings.get(column))))
                .toArray();
    }

    String heading() {
        return Table.line(headings, widths);
    }

    String row(Mark mark, Optional<String> page) {
        Optional<CasesRun> cases = mark.cases();
        return Table.line(
                List.of(
                        mark.submission().name(),
                        mark.verdict().in(terminal.locale()),
                        cases.map(run -> run.passed() + "/" + mark.caseCount(planned))
                                .orElse(NONE),
                        cases.map(run -> Text.time(run.slowestTime())).orElse(NONE),
                        mark.peakMemory().map(Text::bytes).orElse(NONE),
                        mark.score().map(String::valueOf).orElse(NONE),
                        (mark.mistake(terminal)
                                        + page.map(name -> " [" + name + "]").orElse(""))
                                .strip()),
                widths);
    }

    private static int widest(Stream<String> cells) {
        return cells.mapToInt(Table::width).max().orElse(0);
    }
}
