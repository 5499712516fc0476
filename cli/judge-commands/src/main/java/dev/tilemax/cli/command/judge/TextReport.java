package dev.tilemax.cli.command.judge;

import dev.tilemax.cli.command.judge.CauseText.Detail;
import dev.tilemax.cli.io.Terminal;
import dev.tilemax.cli.show.Drawing;
import dev.tilemax.cli.show.Paragraph;
import dev.tilemax.judge.JudgeListener;
import dev.tilemax.judge.Report;
import dev.tilemax.judge.explain.Advice;
import dev.tilemax.judge.explain.Finding;
import dev.tilemax.judge.problem.Case;
import dev.tilemax.judge.verdict.CasesRun;
import dev.tilemax.judge.verdict.Limits;
import dev.tilemax.judge.verdict.Trial;
import dev.tilemax.judge.verdict.Verdict;
import dev.tilemax.message.Message;
import dev.tilemax.message.Messages;

/**
 * A report on the terminal, in paragraphs that are printed as soon as they are known. The cause and its place come
 * last, so that they stay on the screen.
 */
final class TextReport implements JudgeListener {
    private final Terminal terminal;
    private final Detail detail;
    private boolean begun;
    private boolean adviceShown;
    private boolean counterexampleShown;

    TextReport(Terminal terminal, Detail detail) {
        this.terminal = terminal;

        this.detail = detail;
    }

    @Override
    public void progress(Message step) {
        terminal.showProgress(step.in(terminal.locale()));
    }

    @Override
    public void overLimit(Case slow, Trial trial, CasesRun soFar, Limits limits) {
        Paragraph text = Paragraph.of(VerdictText.overLimit(slow, soFar, limits));
        print(trial.traced() ? text.say(Messages.get("slow.traced")) : text);
    }

    @Override
    public void advised(Advice advice, Limits limits) {
        adviceShown = true;
        CauseText.advice(advice).forEach(this::print);
        print(Paragraph.of(Messages.get("slow.goesOn", VerdictText.limit(limits.time()))));
    }

    @Override
    public void failed(CasesRun cases, Trial failure, Limits limits) {
        print(VerdictText.verdict(cases, failure.verdict(), limits));
        if (detail == Detail.FULL && (failure.verdict() == Verdict.WA || failure.verdict() == Verdict.RE)) {
            print(VerdictText.board("board.first", failure)); // no other verdict's board is shrunk
        }
    }

    @Override
    public void shrunk(Finding finding) {
        if (!counterexampleShown) {
            counterexampleShown = true;
            print(VerdictText.counterexample(finding));
        }
    }

    /** Prints what the listener has not heard. */
    void finish(Report report) {
        if (report.finding().isEmpty()) {
            print(VerdictText.verdict(report));
        } else if (detail == Detail.FULL
                || report.verdict() == Verdict.WA
                || report.explained().equals(report.finding())) {
            shrunk(report.finding().get());
        }
        new CauseText(report, detail).paragraphs(adviceShown).forEach(this::print);
    }

    private void print(Paragraph paragraph) {
        terminal.print((begun ? "\n" : "") + new Drawing(terminal.colour()).set(paragraph, terminal.locale()));
        begun = true;
    }
}
