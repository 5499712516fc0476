package dev.tilemax.cli.command.judge;

import dev.tilemax.cli.io.Text;
import dev.tilemax.cli.show.Paragraph;
import dev.tilemax.judge.Report;
import dev.tilemax.judge.explain.Finding;
import dev.tilemax.judge.problem.Case;
import dev.tilemax.judge.problem.Problem;
import dev.tilemax.judge.verdict.CasesRun;
import dev.tilemax.judge.verdict.Limits;
import dev.tilemax.judge.verdict.Trial;
import dev.tilemax.judge.verdict.Verdict;
import dev.tilemax.message.Message;
import dev.tilemax.message.Messages;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;

/** The paragraphs of a report that say what happened: the verdict, its measurements and the failing board. */
final class VerdictText {
    private static final int QUOTED_LINES = 12;
    private static final int QUOTED_COMPILER_LINES = 40;

    private VerdictText() {}

    /** Returns the verdict of any report. */
    static Paragraph verdict(Report report) {
        return report.compilerOutput()
                .map(output -> Paragraph.headed(report.verdict().title())
                        .code(locale -> shortened(output.in(locale), QUOTED_COMPILER_LINES, 0)))
                .orElseGet(() -> verdict(report.cases(), report.verdict(), report.limits()));
    }

    /** Returns a verdict with its measurements. A program that was stopped at the time limit has no slowest time. */
    static Paragraph verdict(CasesRun cases, Verdict verdict, Limits limits) {
        Paragraph text = Paragraph.headed(
                verdict == Verdict.AC
                        ? accepted(cases, limits)
                        : Messages.get("failed", verdict.title(), cases.last()));
        String time = Text.time(cases.slowestTime());
        if (verdict != Verdict.TLE && limits.officialTime().isEmpty()) {
            text.say(Messages.get("slowest", time, cases.slowest()));
        } else if (verdict != Verdict.TLE) {
            String key = limits.officialTimePassedBy(cases.slowestTime()) ? "slowest.over" : "slowest.within";
            text.say(Messages.get(key, time, cases.slowest(), officialLimit(limits)));
        }
        if (limits.officialTime().isEmpty() && verdict == Verdict.AC && cases.largestSize() < Problem.MAX_SIZE) {
            text.say(Messages.get("largestSize", cases.largestSize()));
        }
        cases.peakMemory()
                .ifPresent(
                        bytes -> text.say(Messages.get("memory", Text.bytes(bytes), Text.bytes(limits.memoryBytes()))));
        return text;
    }

    private static Message accepted(CasesRun cases, Limits limits) {
        String key = !limits.tooSlow(Verdict.AC, cases)
                ? "accepted"
                : limits.nearOfficialTime(cases) ? "accepted.near" : "accepted.slow";
        Message count = Messages.get(cases.count() == 1 ? "cases.one" : "cases", Text.count(cases.count()));
        return Messages.get(key, Verdict.AC.title(), count);
    }

    /** Returns the smallest failing board, and how far it could be shrunk. */
    static Paragraph counterexample(Finding finding) {
        Trial trial = finding.counterexample();
        boolean minimal = finding.shrinking() == Finding.Shrinking.COMPLETE
                && trial.board().size() > 1;
        Paragraph text = board(minimal ? "board.minimal" : "board", trial);
        return finding.shrinking() == Finding.Shrinking.OUT_OF_TIME
                ? text.say(Messages.get("shrinking.outOfTime"))
                : text;
    }

    /** Returns a board with the right answer, and all that the solution printed on it. */
    static Paragraph board(String heading, Trial trial) {
        Paragraph text = Paragraph.of(Messages.get(heading))
                .input(trial.board())
                .say(Messages.get("expected", trial.expected().best()));
        String output = trial.output();
        if (output.lines().count() > 1) {
            text.say(Messages.get("got.lines"))
                    .code(Message.verbatim(shortened(output, QUOTED_LINES / 2, QUOTED_LINES / 2)));
        } else {
            text.say(Messages.get("got", output.isEmpty() ? Messages.get("got.nothing") : output));
        }
        trial.fault().ifPresent(fault -> text.say(Messages.get("fault", fault)));
        if (!trial.errorOutput().isBlank()) {
            text.say(Messages.get("errorOutput"))
                    .code(Message.verbatim(shortened(trial.errorOutput(), QUOTED_LINES / 2, QUOTED_LINES / 2)));
        }
        return text;
    }

    static Message overLimit(Case slow, CasesRun soFar, Limits limits) {
        return Messages.get("slow.first", slow.label(), officialLimit(limits), Text.count(soFar.passed()));
    }

    static Message officialLimit(Limits limits) {
        Message time = limit(limits.officialTime().orElseThrow());
        return limits.language()
                .map(language -> Messages.get("limit.language", time, language.title()))
                .orElse(Messages.get("limit.problem", time));
    }

    static Message limit(Duration time) {
        return time.toNanosPart() == 0 ? Messages.get("seconds", time.toSeconds()) : Message.verbatim(Text.time(time));
    }

    /** Keeps so many lines from the start and from the end. */
    private static String shortened(String text, int first, int last) {
        List<String> lines = new ArrayList<>(text.lines().toList());
        if (lines.size() > first + last) {
            lines.subList(first, lines.size() - last).clear();
            lines.add(first, "...");
        }
        return String.join("\n", lines);
    }
}
