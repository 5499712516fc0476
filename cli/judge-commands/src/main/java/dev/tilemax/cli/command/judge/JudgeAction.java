package dev.tilemax.cli.command.judge;

import dev.tilemax.cli.cases.CaseReader;
import dev.tilemax.cli.cases.CaseSet;
import dev.tilemax.cli.cases.CaseWriter;
import dev.tilemax.cli.cases.Layout;
import dev.tilemax.cli.command.Action;
import dev.tilemax.cli.command.PageFile;
import dev.tilemax.cli.command.judge.CauseText.Detail;
import dev.tilemax.cli.io.Json;
import dev.tilemax.cli.io.Terminal;
import dev.tilemax.cli.io.Text;
import dev.tilemax.cli.submission.Refusal;
import dev.tilemax.cli.submission.Submission;
import dev.tilemax.cli.submission.Submissions;
import dev.tilemax.host.failure.ExitCode;
import dev.tilemax.host.failure.Failure;
import dev.tilemax.host.failure.Interrupted;
import dev.tilemax.judge.JudgeListener;
import dev.tilemax.judge.Report;
import dev.tilemax.judge.problem.Case;
import dev.tilemax.judge.problem.Cases;
import dev.tilemax.judge.program.Languages;
import dev.tilemax.judge.verdict.CasesRun;
import dev.tilemax.judge.verdict.Limits;
import dev.tilemax.judge.verdict.Plan;
import dev.tilemax.judge.verdict.Trial;
import dev.tilemax.judge.verdict.Verdict;
import dev.tilemax.message.Message;
import dev.tilemax.message.Messages;
import jakarta.inject.Inject;
import java.io.IOException;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;

/** {@code tilemax judge}: gathers the cases and the solutions, and reports on one or marks them all. */
public record JudgeAction(JudgeCommand options, Solutions solutions, CaseReader caseReader, Terminal terminal)
        implements Action {
    @Inject
    public JudgeAction {}

    @Override
    public int run() {
        terminal.useLanguage(options.locale);
        options.validate();
        try (Submissions submissions = new Submissions()) {
            gather(submissions);
            return PageFile.fill(options.html, terminal, page -> {
                CaseSet cases = options.cases == null
                        ? new CaseSet(List.of(), List.of())
                        : caseReader.read(options.cases, options.problem());
                cases.warnings().forEach(terminal::warn);
                Plan plan = options.plan(options.cases == null ? Cases.suite(options.problem()) : cases.cases());
                JsonReport json = new JsonReport(cases.warnings());
                return options.marking()
                        ? mark(submissions, plan, json, page)
                        : judgeOne(submissions.all().stream().findFirst(), plan, json, page);
            });
        }
    }

    private void gather(Submissions submissions) {
        for (String operand : options.sources()) {
            try {
                if (operand.isEmpty()) { // as a path, it would be the current folder
                    throw new NoSuchFileException(operand);
                } else if (options.perLearner) {
                    requireSandbox(); // finding the learners may run their programs
                    submissions.addLearners(
                            Path.of(operand),
                            options.problem(),
                            () -> options.newWorkspace(terminal),
                            options::isOutput);
                } else {
                    submissions.addSources(Path.of(operand));
                }
            } catch (Refusal refusal) {
                throw Failure.of("about", operand, refusal.inOneLine());
            } catch (IOException e) {
                throw Failure.ofFile(operand, e);
            }
        }
        int count = submissions.all().size();
        if (count > 1) {
            requireSandbox();
        } else if (count == 0 && !options.sources().isEmpty()) {
            submissions.passedOver().ifPresent(terminal::warn);
            throw Failure.of("usage.noSources", String.join(", ", options.sources()), Languages.extensionList());
        }
    }

    private void requireSandbox() {
        Optional<Message> problem = options.sandbox().problem();
        if (problem.isPresent()) {
            throw Failure.of("usage.sandbox", problem.get());
        }
    }

    private int judgeOne(Optional<Submission> source, Plan plan, JsonReport json, PageFile page) {
        TextReport text = new TextReport(terminal, options.full ? Detail.FULL : Detail.SHORT);
        Report report = solutions.judgeOne(source, plan, options.json ? progressOnly() : text);
        if (options.json) {
            terminal.print(
                    json.of(new Json().add("source", source.map(Submission::source)), report, report.warnings()));
        } else {
            text.finish(report);
        }
        report.warnings().forEach(terminal::warn);
        String title = source.map(Submission::title).orElse(terminal.text("page.title"));
        page.add(PageReport.of(title, report, report.warnings(), terminal));
        page.complete();
        save(report).ifPresent(file -> terminal.warn(Messages.get("saved", file)));
        return report.exitCode();
    }

    /**
     * However it ends, the files hold the rows that were printed. A run in which this machine is at fault for most rows,
     * as with a mistyped folder or a missing compiler, has failed, and so does not replace an earlier table.
     */
    private int mark(Submissions found, Plan plan, JsonReport json, PageFile page) {
        List<Submission> submissions = found.all();
        int planned = plan.cases().size();
        Optional<MarkCsv> csv = Optional.ofNullable(options.csv).map(file -> new MarkCsv(file, planned, terminal));
        Optional<ReportFolder> reports = Optional.ofNullable(options.reports)
                .map(folder -> new ReportFolder(folder, submissions, Optional.ofNullable(options.html), terminal));
        MarkTable table = new MarkTable(submissions, planned, terminal);
        int marked = 0;
        int accepted = 0;
        int faults = 0;
        boolean fileLost = false;
        boolean whole = false;
        Marking.Marker marker = (submission, alone, listener) -> solutions.mark(submission, plan, alone, listener);
        int cores = Runtime.getRuntime().availableProcessors();
        try (Marking marking = new Marking(submissions, marker, terminal, cores)) {
            terminal.print(options.json ? "" : table.heading());
            for (Mark next = marking.next(); next != null; next = marking.next()) {
                Mark mark = next;
                marked++;
                accepted += mark.report().map(Report::verdict).equals(Optional.of(Verdict.AC)) ? 1 : 0;
                faults += mark.faultOfMachine() ? 1 : 0;
                page.add(PageReport.of(mark, terminal));
                Optional<String> pageName = Optional.empty();
                try {
                    pageName = reports.map(folder -> folder.write(mark));
                    mark.report()
                            .flatMap(report -> save(report))
                            .ifPresent(file -> terminal.warn(Messages.get("saved.of", file, mark.source())));
                } catch (Failure unwritten) {
                    unwritten.lines().forEach(terminal::warn);
                    fileLost = true;
                }
                if (csv.isPresent()) {
                    csv.get().add(mark, pageName);
                }
                terminal.print(options.json ? mark.json(json, pageName) : table.row(mark, pageName));
                for (Message warning : mark.report().map(Report::warnings).orElse(List.of())) {
                    terminal.warn(Messages.get("about", mark.submission().name(), warning));
                }
            }
            whole = 2 * faults <= marked;
        } catch (Interrupted e) {
            throw new Interrupted(Messages.get("marking.interrupted", marked, submissions.size()));
        } finally {
            reports.ifPresent(ReportFolder::warnOfOldPages);
            if (csv.isPresent()) {
                csv.get().write(whole);
            }
        }
        if (whole) {
            page.complete();
        }
        if (options.json) {
            found.passedOver().ifPresent(terminal::warn);
        } else {
            String key = reports.isPresent() ? "marking.summary.reports" : "marking.summary";
            terminal.print(
                    "\n" + Text.visible(terminal.text(key, accepted, marked, String.valueOf(options.reports))) + "\n");
            found.passedOver().ifPresent(names -> terminal.print(Text.visible(names.in(terminal.locale())) + "\n"));
        }
        return accepted < marked ? ExitCode.WRONG : fileLost ? ExitCode.BAD_INPUT : ExitCode.DONE;
    }

    /** Keeps the user informed on standard error, while standard output waits for the one JSON object. */
    private JudgeListener progressOnly() {
        return new JudgeListener() {
            @Override
            public void progress(Message step) {
                terminal.showProgress(step.in(terminal.locale()));
            }

            @Override
            public void overLimit(Case slow, Trial trial, CasesRun soFar, Limits limits) {
                terminal.warn(VerdictText.overLimit(slow, soFar, limits));
            }
        };
    }

    /** Writes the counterexample, if there is one and the options ask for it, and returns the board's file. */
    private Optional<Path> save(Report report) {
        if (options.save == null || report.finding().isEmpty()) {
            return Optional.empty();
        }
        Trial trial = report.finding().get().counterexample();
        Path name = CaseWriter.freeName(options.save.resolve("counterexample"));
        return Optional.of(new CaseWriter()
                .write(name, Layout.ANS, trial.board(), trial.expected().best()));
    }
}
