package dev.tilemax.cli.command.judge;

import dev.tilemax.cli.io.Json;
import dev.tilemax.cli.io.Terminal;
import dev.tilemax.cli.submission.Submission;
import dev.tilemax.judge.Report;
import dev.tilemax.judge.verdict.CasesRun;
import dev.tilemax.message.Message;
import dev.tilemax.message.Messages;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * How one submission did.
 *
 * @param source the file that was judged, or else what was handed in
 * @param reason why it could not be judged, if there is no report
 * @param faultOfMachine that reason is nothing that the learner did, such as a missing compiler
 * @param notes say which other programs there were, or what was left out
 */
record Mark(
        Submission submission,
        String source,
        Optional<Report> report,
        Message reason,
        boolean faultOfMachine,
        List<Message> notes) {
    static Mark notJudged(Submission submission, Message reason, boolean faultOfMachine) {
        return new Mark(submission, submission.source(), Optional.empty(), reason, faultOfMachine, List.of());
    }

    List<Message> warnings() {
        return Stream.concat(notes.stream(), report.stream().flatMap(given -> given.warnings().stream()))
                .toList();
    }

    Message verdict() {
        return Messages.get(report.map(given -> "mark." + given.verdict()).orElse("mark.notJudged"));
    }

    /** Returns the cases, unless the source never ran. */
    Optional<CasesRun> cases() {
        return report.map(Report::cases).filter(cases -> cases.count() > 0);
    }

    /** Returns how many cases there were: those planned, or more if random boards followed them. */
    long caseCount(int planned) {
        return Math.max(planned, cases().map(CasesRun::count).orElse(0L));
    }

    Optional<Integer> score() {
        return report.flatMap(Report::score);
    }

    Optional<Long> peakMemory() {
        return cases().flatMap(run -> run.peakMemory().stream().boxed().findAny());
    }

    /** Says in a few words what is wrong, or nothing if that is not known. */
    String mistake(Terminal terminal) {
        if (report.isEmpty()) {
            return reason.in(terminal.locale());
        }
        return Stream.concat(report.get().causes().stream().flatMap(cause -> cause.label().stream()), notes.stream())
                .map(part -> part.in(terminal.locale()))
                .collect(Collectors.joining(", "));
    }

    /** Returns the line of JSON. A submission that got no verdict, such as one whose compiler is missing, has only the reason. */
    String json(JsonReport format, Optional<String> page) {
        Json json = new Json();
        submission.learner().ifPresent(name -> json.add("learner", name).add("id", submission.id()));
        json.add("source", source).add("score", score()).add("page", page);
        if (report.isPresent()) {
            return format.of(json, report.get(), warnings());
        }
        return json.add("verdict", null).add("error", reason) + "\n";
    }
}
