package dev.tilemax.cli.command.judge;

import dev.tilemax.board.Board;
import dev.tilemax.board.Direction;
import dev.tilemax.cli.io.Text;
import dev.tilemax.cli.show.Panel;
import dev.tilemax.cli.show.Paragraph;
import dev.tilemax.cli.show.Playback;
import dev.tilemax.judge.Report;
import dev.tilemax.judge.explain.Advice;
import dev.tilemax.judge.explain.Cause;
import dev.tilemax.judge.explain.Finding;
import dev.tilemax.judge.explain.diagnosis.NamedMistake;
import dev.tilemax.judge.explain.place.CodeRange;
import dev.tilemax.judge.explain.place.SourceLine;
import dev.tilemax.judge.explain.trace.FalseStep;
import dev.tilemax.judge.explain.trace.RawBoard;
import dev.tilemax.judge.verdict.Limits;
import dev.tilemax.judge.verdict.Trial;
import dev.tilemax.judge.verdict.Verdict;
import dev.tilemax.message.Message;
import dev.tilemax.message.Messages;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** The paragraphs of a report that say why a solution failed, or how to find out. They follow the failing board. */
record CauseText(Report report, Detail detail) {
    /** How much a report says. */
    enum Detail {
        /** What fits one screen. */
        SHORT,
        /** Every move is drawn. */
        FULL,
        /** As much, but the page plays the winning moves instead of drawing them. */
        PAGE
    }

    /** @param adviceShown the advice for a slow program has been given, so that it is only recalled */
    List<Paragraph> paragraphs(boolean adviceShown) {
        List<Paragraph> text = new ArrayList<>();
        if (report.verdict() == Verdict.CE || report.verdict() == Verdict.RE) {
            report.tool().ifPresent(tool -> text.add(Paragraph.of(Messages.get("tool", tool))));
        }
        if (report.explained().equals(report.finding())
                && report.causes(Cause.LocalFile.class).findAny().isEmpty()) {
            report.finding().ifPresent(finding -> text.addAll(moves(finding)));
        }
        boolean named = report.causes(Cause.KnownMistake.class).findAny().isPresent();
        for (Cause cause : report.causes()) {
            if (cause instanceof Cause.AtLowerDepth copy) {
                text.add(Paragraph.headed(Messages.get("lowered", copy.depth()))
                        .code(copy.constant().describe("line")));
                addHidden(copy.finding(), text);
            } else if (cause instanceof Cause.ByLastNumber last) {
                text.add(Paragraph.headed(Messages.get("byLastNumber")));
                addHidden(last.finding(), text);
            } else if (cause instanceof Cause.LocalFile file) {
                text.add(located(Messages.get("diagnosis", file.id()), file.line()));
            } else if (cause instanceof Cause.KnownMistake known) {
                NamedMistake mistake = known.mistake();
                text.add(Paragraph.headed(Messages.get("diagnosis", mistake.id()))
                        .detail(mistake.cause())
                        .detail(mistake.example())
                        .detail(mistake.lookFor()));
            } else if (cause instanceof Cause.Clue clue) {
                text.add(Paragraph.headed(Messages.get("clues")).detail(clue.text()));
            } else if (cause instanceof Cause.FaultyLine faulty) {
                text.add(located(Messages.get("where." + faulty.fault()), faulty.line()));
            } else if (cause instanceof Cause.Traced trace && !named) {
                Message heading = Messages.get("trace");
                if (trace.reading() instanceof FalseStep step) {
                    text.add(drawn(step));
                    heading = Messages.get("trace.step", step.kind().id());
                }
                text.add(Paragraph.headed(heading).detail(trace.reading().explanation()));
            } else if (cause instanceof Cause.TraceWanted wanted) {
                text.add(Paragraph.headed(Messages.get("trace.next"))
                        .detail(Messages.get("trace.request"))
                        .code(Message.verbatim(wanted.traceLine())));
            } else if (cause instanceof Cause.Slow slow) {
                text.add(tooSlow(slow));
                slow.advice()
                        .ifPresent(advice -> text.addAll(adviceShown ? List.of(reminder(advice)) : advice(advice)));
            }
        }
        report.survey()
                .ifPresent(all -> text.add(Paragraph.of(
                        Messages.get("optimal", Text.count(all.passed()), Text.count(all.run()), all.largestSize()))));
        if (report.interrupted()) {
            text.add(Paragraph.of(Messages.get("interrupted.explanation")));
        }
        report.place().map(this::place).ifPresent(text::add);
        return text;
    }

    static List<Paragraph> advice(Advice advice) {
        List<Paragraph> text = new ArrayList<>(List.of(Paragraph.of(advice.summary())));
        advice.missing()
                .forEach(pruning -> text.add(Paragraph.headed(Messages.get("advice", pruning.id()))
                        .detail(pruning.explanation())
                        .code(Message.verbatim(pruning.code()))));
        return text;
    }

    private static Paragraph reminder(Advice advice) {
        return Paragraph.of(advice.missing().isEmpty() ? advice.summary() : Messages.get("advice.above", advice.ids()));
    }

    private void addHidden(Finding finding, List<Paragraph> text) {
        text.add(VerdictText.counterexample(finding));
        report.explained().filter(finding::equals).map(this::moves).ifPresent(text::addAll);
    }

    /**
     * Gives the winning moves, and draws the step that a named mistake spoils. A false step without a named mistake is
     * drawn later, with its explanation. In a short report, either drawing takes the place of the winning moves.
     */
    private List<Paragraph> moves(Finding finding) {
        Optional<FalseStep> spoiled = report.falseStep()
                .filter(step -> finding.diagnosis().blamesAMove()
                        && step.after().isPresent()
                        && step.move().isPresent());
        boolean stepDrawn = (finding.diagnosis().mistakes().isEmpty() ? report.falseStep() : spoiled).isPresent();
        Trial trial = finding.counterexample();
        boolean notTooLarge = trial.answer()
                .filter(answer -> answer <= trial.expected().best())
                .isPresent();
        List<Paragraph> text = new ArrayList<>();
        if (notTooLarge && (detail != Detail.SHORT || !stepDrawn)) {
            text.add(winningMoves(trial));
        }
        spoiled.map(CauseText::drawn).ifPresent(text::add);
        return text;
    }

    /** Names the moves to the right answer, for a solution that gave a smaller one. */
    private Paragraph winningMoves(Trial trial) {
        List<Direction> moves = trial.expected().moves();
        Paragraph text = Paragraph.of(Messages.get(moves.isEmpty() ? "moves.none" : "moves", Direction.letters(moves)));
        if (detail == Detail.FULL && !moves.isEmpty()) {
            new Playback(trial.board(), moves).panels().forEach(text::draw);
        }
        return text;
    }

    /** Draws a board, what the program made of it and what it should have made, with the differences marked. */
    private static Paragraph drawn(FalseStep step) {
        String key = "trace.drawn."
                + (step.after().isPresent() && step.move().isEmpty()
                        ? "unknown"
                        : step.kind().id());
        Optional<long[][]> made = step.after().map(RawBoard::toRows);
        Optional<long[][]> right = step.expected().map(Board::toRows);
        Message first = Messages.get(made.isEmpty() && right.isEmpty() ? "panel.made" : "panel.before");
        Paragraph text = Paragraph.of(
                        Messages.get(key, step.move().map(Messages::nameOf).orElse(Message.verbatim(""))))
                .draw(Panel.of(first, step.before().toRows()));
        made.ifPresent(rows -> text.draw(Panel.comparing(Messages.get("panel.made"), rows, right.orElse(rows))));
        right.ifPresent(rows -> text.draw(Panel.comparing(Messages.get("panel.right"), rows, made.orElse(rows))));
        return text;
    }

    /** A line that is the place is shown at the end of the report, and not twice. */
    private Paragraph located(Message heading, SourceLine line) {
        Paragraph text = Paragraph.headed(heading);
        return (report.place().equals(Optional.of(line.range())) ? text : text.code(line.describe("line")))
                .detail(line.explanation());
    }

    private Paragraph place(CodeRange lines) {
        String key = lines.first() == lines.last() ? "place.one" : "place";
        return Paragraph.headed(Messages.get(key, lines.file(), lines.first(), lines.last()))
                .source(lines.file(), report.sources().orElseThrow().text(lines.file()), lines.first(), lines.last());
    }

    /** Says how many cases were right, and which limit was passed. */
    private Paragraph tooSlow(Cause.Slow slow) {
        Limits limits = report.limits();
        boolean stopped = report.verdict() == Verdict.TLE;
        Message passed = stopped && !limits.timeIsOfficial()
                ? Messages.get("limit.chosen", VerdictText.limit(limits.time()))
                : VerdictText.officialLimit(limits);
        String key = stopped
                ? "slow.stopped"
                : slow.nearTheLimit() ? "slow.near" : report.verdict() == Verdict.AC ? "slow.accepted" : "slow.also";
        Paragraph text =
                Paragraph.headed(Messages.get(key, Text.count(report.cases().passed()), passed));
        return report.cases().traced() ? text.say(Messages.get("slow.traced")) : text;
    }
}
