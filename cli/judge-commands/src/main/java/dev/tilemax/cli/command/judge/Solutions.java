package dev.tilemax.cli.command.judge;

import dev.tilemax.cli.io.Terminal;
import dev.tilemax.cli.submission.Submission;
import dev.tilemax.cli.submission.Workspace;
import dev.tilemax.host.failure.Failure;
import dev.tilemax.host.plugin.SolverCatalog;
import dev.tilemax.host.plugin.SolverChoice;
import dev.tilemax.host.run.SolverHost;
import dev.tilemax.judge.Judge;
import dev.tilemax.judge.JudgeListener;
import dev.tilemax.judge.Report;
import dev.tilemax.judge.program.BuildFailed;
import dev.tilemax.judge.program.BuiltProgram;
import dev.tilemax.judge.program.Languages;
import dev.tilemax.judge.program.process.Program;
import dev.tilemax.judge.verdict.Limits;
import dev.tilemax.judge.verdict.Plan;
import dev.tilemax.judge.verdict.Solution;
import dev.tilemax.judge.verdict.SolverContestant;
import dev.tilemax.message.Message;
import dev.tilemax.message.Messages;
import dev.tilemax.spi.Search;
import dev.tilemax.spi.Solver;
import jakarta.inject.Inject;
import java.util.List;
import java.util.Optional;

/** Gets a solver, a command or a source ready, has it judged, and cleans up after it. */
record Solutions(Judge judge, SolverCatalog catalog, SolverHost host, JudgeCommand options, Terminal terminal) {
    @Inject
    Solutions {}

    /** Judges a source, or else the command or solver that the options name. */
    Report judgeOne(Optional<Submission> source, Plan plan, JudgeListener listener) {
        List<String> command = options.command();
        if (!command.isEmpty()) {
            Limits limits = options.limits(Languages.ofCommand(command));
            return judge.judge(Solution.ofCommand(Program.of(command), limits), plan, listener);
        }
        if (options.solver != null) {
            return judgeSolver(options.solver, plan, listener);
        }
        return mark(source.orElseThrow(), plan, true, listener).report().orElseThrow();
    }

    /** @param alone whether it has all cores, or one while other submissions are judged on the rest */
    Mark mark(Submission submission, Plan plan, boolean alone, JudgeListener listener) {
        try (Workspace workspace = options.newWorkspace(terminal)) {
            Submission.Opened program = submission.opener().open(workspace);
            listener.progress(Messages.get("progress.building"));
            Report report;
            try {
                BuiltProgram built = workspace.build(
                        program.entry(), Optional.of(program.reach()).filter(any -> options.marking()));
                report = judge.judge(
                        Solution.ofSource(built, options.limits(Optional.of(built.language())), alone), plan, listener);
            } catch (BuildFailed e) {
                report = judge.notCompiled(e, options.limits(Languages.of(program.entry())));
            }
            return new Mark(
                    submission, program.source(), Optional.of(report), Message.verbatim(""), false, program.notes());
        }
    }

    private Report judgeSolver(String name, Plan plan, JudgeListener listener) {
        SolverChoice choice = catalog.choose(name, options.plugins);
        Solver solver = choice.solver();
        int depth = plan.problem().depth();
        if (depth == Search.UNLIMITED && !solver.supportsUnlimitedDepth()) {
            throw Failure.of("usage.unlimited", solver.name());
        }
        if (options.depth == null && solver.defaultDepth() != depth) {
            terminal.warn(Messages.get("warning.depth", solver.name(), depth, solver.defaultDepth()));
        }
        Limits limits = options.limits(Optional.empty());
        try (SolverContestant contestant = new SolverContestant(host, choice, depth, limits.time())) {
            return judge.judge(new Solution(contestant, limits, Optional.empty()), plan, listener);
        }
    }
}
