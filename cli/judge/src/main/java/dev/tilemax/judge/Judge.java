package dev.tilemax.judge;

import com.google.common.collect.Range;
import dev.tilemax.host.failure.Interrupted;
import dev.tilemax.judge.explain.Cause;
import dev.tilemax.judge.explain.Explainer;
import dev.tilemax.judge.explain.Finding;
import dev.tilemax.judge.explain.LoweredCopy;
import dev.tilemax.judge.explain.place.CodeRange;
import dev.tilemax.judge.problem.Case;
import dev.tilemax.judge.problem.Cases;
import dev.tilemax.judge.problem.Oracle;
import dev.tilemax.judge.problem.Problem;
import dev.tilemax.judge.program.BuildFailed;
import dev.tilemax.judge.program.BuiltProgram;
import dev.tilemax.judge.verdict.CaseRunner;
import dev.tilemax.judge.verdict.CasesRun;
import dev.tilemax.judge.verdict.Limits;
import dev.tilemax.judge.verdict.Plan;
import dev.tilemax.judge.verdict.Solution;
import dev.tilemax.judge.verdict.Survey;
import dev.tilemax.judge.verdict.Trial;
import dev.tilemax.judge.verdict.TrialRunner;
import dev.tilemax.judge.verdict.Verdict;
import dev.tilemax.judge.verdict.WarmContestant;
import dev.tilemax.message.Messages;
import dev.tilemax.spi.Search;
import jakarta.inject.Inject;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Takes a solution through its cases up to the first that fails, and then has the verdict explained. */
public record Judge(Oracle oracle) {
    /** At these depths a slow program cannot be diagnosed in time, so a copy with a lower limit of moves is tried. */
    private static final Range<Integer> DEEP = Range.closed(8, Search.MAX_DEPTH);

    private static final int LARGEST_FOR_A_COPY = 6;

    /** The report on a fault that slowness or extra output has hidden, and the cause that says how it was found. */
    private record Behind(Report report, Cause how) {}

    @Inject
    public Judge {}

    /**
     * Judges one solution. Several threads may do so at once, and share the oracle's answers.
     *
     * @throws Interrupted on Ctrl-C, unless the verdict is settled by then
     */
    public Report judge(Solution solution, Plan plan, JudgeListener listener) {
        Limits limits = solution.limits();
        TrialRunner runner = new TrialRunner(solution.contestant(), oracle, plan.problem(), limits.time());
        CaseRunner cases = new CaseRunner(runner, plan, limits, listener);
        Explainer explainer = new Explainer(solution, plan, runner, listener::progress);

        Optional<Trial> failure;
        try {
            if (plan.adviseEarly()
                    && solution.program().isPresent()
                    && cases.runUntilOverLimit()
                    && !explainer.hasRootCause(cases.trials())) {
                explainer.advise(cases.slowTrial()).ifPresent(advice -> listener.advised(advice, limits));
            }
            failure = cases.finish();
        } catch (Interrupted e) {
            throw new Interrupted(Messages.get("interrupted", cases.soFar().passed()));
        }
        failure.ifPresent(trial -> listener.failed(cases.soFar(), trial, limits));

        Verdict verdict = failure.map(Trial::verdict).orElse(Verdict.AC);
        boolean tooSlow = limits.tooSlow(verdict, cases.soFar());
        boolean deep =
                solution.built().isPresent() && DEEP.contains(plan.problem().depth());
        Optional<WarmContestant> warm = failure.flatMap(any -> solution.warmed(cases.trials()));
        Optional<Behind> behind = Optional.empty();
        Optional<Survey> survey = Optional.empty();
        boolean interrupted = false;
        try {
            if (plan.scored() || !solution.contestant().exact()) {
                listener.progress(Messages.get("progress.survey"));
                survey = Optional.of(Survey.of(warm.map(runner::with).orElse(runner), cases, limits.time()));
            }
            tooSlow |= deep && verdict == Verdict.WA && cases.isAlsoTooSlow();
            if (deep && tooSlow && failure.isPresent() && !explainer.hasRootCause(cases.trials())) {
                behind = atLowerDepth(solution, plan, listener);
            }
            if (failure.isPresent() && behind.isEmpty()) {
                explainer.explain(cases, warm, listener::shrunk);
                if (verdict == Verdict.WA && failure.get().endsWithANumber()) {
                    behind = byLastNumber(solution, plan, listener);
                }
            }
            if (tooSlow) {
                explainer.advise(cases.slowTrial());
            }
        } catch (Interrupted e) {
            interrupted = true;
        } finally {
            warm.ifPresent(WarmContestant::close);
        }

        List<Cause> causes = new ArrayList<>(explainer.causes());
        behind.ifPresent(found -> {
            causes.add(found.how());
            causes.addAll(found.report().causes());
        });
        if (tooSlow) {
            explainer
                    .slowness(verdict == Verdict.AC && limits.nearOfficialTime(cases.soFar()))
                    .ifPresent(causes::add);
        }
        Optional<CodeRange> ownPlace = explainer.place(tooSlow && behind.isEmpty());
        return new Report(
                cases.soFar(),
                limits,
                explainer.finding().or(() -> failure.map(trial -> Finding.unexplained(trial, Finding.Shrinking.NONE))),
                Optional.empty(),
                solution.built().map(BuiltProgram::sources),
                solution.built().map(BuiltProgram::tool),
                causes,
                behind.flatMap(found -> found.report().place()).or(() -> ownPlace),
                survey.filter(any -> !solution.contestant().exact()),
                survey.filter(any -> plan.scored())
                        .map(all -> all.percentOf(plan.cases().size())),
                cases.soFar().leadingSpace() ? List.of(Messages.get("warning.leadingSpace")) : List.of(),
                interrupted);
    }

    /** Returns the report on a source that does not compile. */
    public Report notCompiled(BuildFailed refusal, Limits limits) {
        return new Report(
                CasesRun.NONE,
                limits,
                Optional.empty(),
                Optional.of(refusal.explanation()),
                Optional.empty(),
                Optional.of(refusal.tool()),
                List.of(),
                Optional.empty(),
                Optional.empty(),
                Optional.of(0),
                List.of(),
                false);
    }

    /** Returns the report on a copy that makes fewer moves, or nothing if there is no such copy or it is right. */
    private Optional<Behind> atLowerDepth(Solution solution, Plan plan, JudgeListener listener) {
        listener.progress(Messages.get("progress.lowering"));
        return LoweredCopy.of(solution.built().orElseThrow(), plan.problem().depth())
                .flatMap(copy -> {
                    Report report = onSmallBoards(solution.with(copy.program()), Problem.EASY, plan, listener);
                    return report.finding()
                            .filter(found ->
                                    report.verdict() == Verdict.WA && !copy.mayHaveCaused(found.counterexample()))
                            .map(found -> new Behind(
                                    report, new Cause.AtLowerDepth(LoweredCopy.DEPTH, copy.constant(), found)));
                });
    }

    /** Returns the report on a program that prints more than its answer, if that answer is wrong too. */
    private Optional<Behind> byLastNumber(Solution solution, Plan plan, JudgeListener listener) {
        Report report = onSmallBoards(solution.byLastNumber(), plan.problem(), plan, listener);
        // If it was never right, the last number may be no answer at all, but a time or a count.
        return report.finding()
                .filter(found -> found.counterexample().answer().isPresent())
                .filter(found -> report.cases().passed() > 0
                        || !found.diagnosis().mistakes().isEmpty())
                .map(found -> new Behind(report, new Cause.ByLastNumber(found)));
    }

    private Report onSmallBoards(Solution solution, Problem problem, Plan plan, JudgeListener listener) {
        List<Case> small = Cases.suite(problem).stream()
                .filter(each -> each.board().size() <= LARGEST_FOR_A_COPY)
                .toList();
        Report report = judge(
                solution,
                new Plan(problem, small, plan.seed(), Duration.ZERO, plan.shrinkTime(), false, false),
                listener::progress);
        if (report.interrupted()) {
            throw new Interrupted();
        }
        return report;
    }
}
