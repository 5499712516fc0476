package dev.tilemax.cli.command.judge;

import dev.tilemax.cli.io.Terminal;
import dev.tilemax.cli.show.Game;
import dev.tilemax.cli.show.Page;
import dev.tilemax.cli.show.Paragraph;
import dev.tilemax.judge.Report;
import dev.tilemax.judge.explain.Finding;
import dev.tilemax.message.Message;
import dev.tilemax.message.Messages;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** A report on a page: all that the terminal shows, the learner's own code, and the winning moves to play. */
final class PageReport {
    private PageReport() {}

    /** A fault of the tutor's machine is left to the table, since its text may name the tutor's files. */
    static Page.Entry of(Mark mark, Terminal terminal) {
        String title = mark.submission().title();
        Message reason = mark.faultOfMachine() ? Messages.get("page.notLearnersFault") : mark.reason();
        List<Paragraph> notJudged = List.of(Paragraph.headed(mark.verdict()).say(reason));
        return mark.report()
                .map(report -> of(title, report, mark.warnings(), terminal))
                .orElse(new Page.Entry(title, notJudged, Optional.empty()));
    }

    static Page.Entry of(String title, Report report, List<Message> warnings, Terminal terminal) {
        List<Paragraph> text = new ArrayList<>(List.of(VerdictText.verdict(report)));
        report.finding().ifPresent(finding -> text.add(VerdictText.counterexample(finding)));
        text.addAll(new CauseText(report, CauseText.Detail.PAGE).paragraphs(false));
        warnings.forEach(warning -> text.add(Paragraph.of(Messages.get("page.warning", warning))));
        String credit = terminal.text("page.credit");
        Optional<Game> winningMoves = report.explained()
                .map(Finding::counterexample)
                .map(trial ->
                        new Game(title, credit, trial.board(), trial.expected().moves(), ""));
        return new Page.Entry(title, text, winningMoves);
    }
}
