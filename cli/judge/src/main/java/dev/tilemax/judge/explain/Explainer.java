package dev.tilemax.judge.explain;

import com.google.common.util.concurrent.Uninterruptibles;
import dev.tilemax.board.Board;
import dev.tilemax.host.failure.Background;
import dev.tilemax.host.failure.Interrupted;
import dev.tilemax.judge.explain.Finding.Shrinking;
import dev.tilemax.judge.explain.Locator.Located;
import dev.tilemax.judge.explain.diagnosis.Diagnosis;
import dev.tilemax.judge.explain.diagnosis.NamedMistake;
import dev.tilemax.judge.explain.place.CodeRange;
import dev.tilemax.judge.explain.place.Outline;
import dev.tilemax.judge.explain.place.SourceLine;
import dev.tilemax.judge.explain.trace.FalseStep;
import dev.tilemax.judge.explain.trace.TraceReading;
import dev.tilemax.judge.explain.trace.TraceResult;
import dev.tilemax.judge.explain.trace.Tracer;
import dev.tilemax.judge.problem.Problem;
import dev.tilemax.judge.program.BuiltProgram;
import dev.tilemax.judge.program.Languages;
import dev.tilemax.judge.verdict.CaseRunner;
import dev.tilemax.judge.verdict.Plan;
import dev.tilemax.judge.verdict.Solution;
import dev.tilemax.judge.verdict.Trial;
import dev.tilemax.judge.verdict.TrialRunner;
import dev.tilemax.judge.verdict.Verdict;
import dev.tilemax.judge.verdict.WarmContestant;
import dev.tilemax.message.Message;
import dev.tilemax.message.Messages;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.function.Consumer;
import java.util.stream.Stream;

/** Finds out why one solution failed. It keeps each piece of evidence as it comes, so that Ctrl-C loses none. */
public final class Explainer {
    private final Solution solution;
    private final Plan plan;
    private final TrialRunner runner;
    private final Tracer tracer;
    private final Consumer<Message> progress;
    /** A fault from which any other failure follows, so that nothing else is said. */
    private Optional<Cause> rootCause = Optional.empty();

    private Located located = Located.NOWHERE;
    private long furtherRuns;
    private Optional<Finding> finding = Optional.empty();

    private Optional<TraceReading> trace = Optional.empty();
    private Optional<Future<TraceResult>> earlyTrace = Optional.empty();
    private Optional<Advice> advice = Optional.empty();
    private Optional<CodeRange> slowSearch = Optional.empty();

    public Explainer(Solution solution, Plan plan, TrialRunner runner, Consumer<Message> progress) {
        this.solution = solution;
        this.plan = plan;
        this.runner = runner;
        this.tracer = new Tracer(solution, runner);
        this.progress = progress;
    }

    /** Tells, before there is a verdict, whether a program is slow for a fault that no pruning would cure. */
    public boolean hasRootCause(List<Trial> trials) {
        findRootCause(trials, Board.of(new long[] {2, 2}, new long[] {4, 8}), "");
        return rootCause.isPresent();
    }

    /**
     * Shrinks the failing board, names the mistakes that the answers show, and runs the smallest board once more, to
     * see where it crashes or what its trace says.
     *
     * @param warm answers the questions in place of fresh processes, and is closed after the last
     * @param onShrunk is given the smallest board before the diagnosis starts
     */
    public void explain(CaseRunner cases, Optional<WarmContestant> warm, Consumer<Finding> onShrunk) {
        Investigation investigation = new Investigation(
                warm.map(runner::with).orElse(runner),
                cases.trials(),
                () -> progress.accept(
                        Messages.get("progress.failed", cases.soFar().count(), ++furtherRuns)),
                solution.built().map(built -> built.sources().text()).orElse(""),
                plan.shrinkTime());
        // The diagnosis keeps little more than one core busy, and the trace does not depend on it.
        ExecutorService otherCore = Executors.newSingleThreadExecutor();
        try {
            Finding found = investigation.run(onShrunk.andThen(shrunk -> {
                if (shrunk.counterexample().answer().isPresent()
                        && solution.built().isPresent()
                        && runner.contestant().lanes() > 1) {
                    earlyTrace = Optional.of(otherCore.submit(() -> tracer.trace(shrunk.counterexample())));
                }
            }));
            warm.ifPresent(WarmContestant::close);
            finding = Optional.of(found);
            if (found.shrinking() == Shrinking.INTERRUPTED) {
                throw new Interrupted();
            }
            Trial smallest = found.counterexample();
            if (rootCause.isEmpty() && found.diagnosis().mistakes().isEmpty()) {
                findRootCause(
                        investigation.trials(),
                        smallest.board(),
                        smallest.verdict() == Verdict.RE ? smallest.errorOutput() : "");
            }
            if (rootCause.isEmpty() && solution.program().isPresent()) {
                examine(found, cases.trials());
            }
        } finally {
            otherCore.shutdownNow();
            Uninterruptibles.awaitTerminationUninterruptibly(otherCore);
        }
    }

    /** Looks for a line from which any other failure follows: a local file, or a function without its return. */
    private void findRootCause(List<Trial> trials, Board board, String crash) {
        if (solution.built().isEmpty()) {
            return;
        }
        BuiltProgram built = solution.built().get();
        // Two different right answers cannot both come from a file.
        Stream<Trial> right = trials.stream().filter(trial -> !trial.failed());
        if (right.map(Trial::answer).distinct().count() < 2) {
            LocalFiles.find(built, board, crash, solution.limits()).ifPresent(use -> settle(use, use.line()));
        }
        if (rootCause.isEmpty()) {
            CrashSites.missingReturn(built, board).ifPresent(line -> settle(new Cause.FaultyLine("crash", line), line));
        }
    }

    private void settleOnOtherProblem(SourceLine limit) {
        settle(new Cause.KnownMistake(NamedMistake.inEveryDirection("other-problem")), limit);
    }

    private void settle(Cause cause, SourceLine line) {
        rootCause = Optional.of(cause);
        located = Located.at(Optional.of(line.range()));
    }

    private void examine(Finding found, List<Trial> cases) {
        Trial counterexample = found.counterexample();
        Optional<TraceResult> traced = counterexample.answer().map(number -> trace(found));
        if (solution.built().isEmpty()) {
            return;
        }
        int depth = plan.problem().depth();
        List<Trial> passed = cases.stream().filter(trial -> !trial.failed()).toList();
        Locator locator = new Locator(solution.built().get(), solution.limits(), depth, passed);
        if (traced.isPresent()) {
            located = locator.wrongNumber(finding.orElseThrow(), traced.get());
            // With the moves of Hard, a program is often too slow for the diagnosis to end in time.
            if (depth == LoweredCopy.DEPTH
                    && traced.get().deepest().equals(Optional.of(Problem.HARD.depth()))
                    && finding.orElseThrow().diagnosis().mistakes().isEmpty()) {
                located.line()
                        .filter(line -> line.fault().equals("limit"))
                        .ifPresent(line -> settleOnOtherProblem(line.line()));
            }
        } else if (counterexample.verdict() == Verdict.RE) {
            progress.accept(Messages.get("progress.crash"));
            located = CrashSites.locate(locator.built(), counterexample);
        } else if (counterexample.verdict() == Verdict.WA || counterexample.verdict() == Verdict.OLE) {
            located = locator.extraOutput(counterexample);
        }
    }

    /** Traces the counterexample. Where the trace and the diagnosis tell different stories, only one is kept. */
    private TraceResult trace(Finding found) {
        progress.accept(Messages.get("progress.trace"));
        TraceResult result = earlyTrace.map(Background::await).orElseGet(() -> tracer.trace(found.counterexample()));
        Diagnosis diagnosis = found.diagnosis();
        if (result.falseStep().filter(step -> contradicts(step, diagnosis)).isPresent()) {
            finding = Optional.of(Finding.unexplained(found.counterexample(), found.shrinking()));
        } else if (!diagnosis.mistakes().isEmpty() && !diagnosis.blamesAMove() && result.blamesAMove()) {
            result = result.with(Optional.empty()); // a board that is not restored makes a right move look illegal
        }
        trace = result.reading();
        return result;
    }

    /** A name rests on answers alone, which different faults can share. So what a trace shows outweighs it. */
    private static boolean contradicts(FalseStep step, Diagnosis diagnosis) {
        return switch (step.kind()) {
            case ILLEGAL_MOVE -> diagnosis.rulesOutIllegalMoves();
            case MISSING_MOVE -> diagnosis.rulesOutMissingMove(step.before());
            case WRONG_MAXIMUM -> false;
        };
    }

    /**
     * Finds the prunings that a slow program lacks, once however often it is asked. A solution of Easy that is slow
     * because it makes the moves of Hard gets no advice, but that cause.
     */
    public Optional<Advice> advise(Optional<Trial> slow) {
        if (advice.isPresent() || rootCause.isPresent() || solution.program().isEmpty()) {
            return advice;
        }
        progress.accept(Messages.get("progress.advice"));
        int depth = plan.problem().depth();
        Optional<LoweredCopy> copy = solution.built()
                .filter(any -> depth == LoweredCopy.DEPTH)
                .flatMap(built -> LoweredCopy.of(built, Problem.HARD.depth()));
        if (copy.isPresent() && copy.get().makesItsMoves()) {
            settleOnOtherProblem(copy.get().constant());
            return advice;
        }
        advice = slow.flatMap(trial -> Adviser.beyondPruning(trial.board().size(), depth, trial.time()));
        if (advice.isEmpty()) {
            advice = Optional.of(new Adviser().advise(solution.program().get(), depth));
            slowSearch = solution.built().flatMap(built -> new Outline(built.sources()).search());
        }
        return advice;
    }

    /** Returns the smallest failing board, if {@link #explain} has got that far. */
    public Optional<Finding> finding() {
        return finding;
    }

    /** Returns the lines to mend: those of a fault, or else the search of a program that is too slow. */
    public Optional<CodeRange> place(boolean tooSlow) {
        return located.place()
                .or(() -> slowSearch.filter(search -> tooSlow
                        && finding.flatMap(found -> found.counterexample().answer())
                                .isEmpty()));
    }

    /** Returns all that has been found about a failure, in the order in which every report gives it. */
    public List<Cause> causes() {
        if (rootCause.isPresent() || finding.isEmpty()) {
            return rootCause.stream().toList();
        }
        Trial trial = finding.get().counterexample();
        List<Cause> causes = new ArrayList<>();
        finding.get().diagnosis().mistakes().forEach(mistake -> causes.add(new Cause.KnownMistake(mistake)));
        finding.get().clue().ifPresent(clue -> causes.add(new Cause.Clue(clue)));
        if (trial.verdict() == Verdict.RE
                && located.line().isEmpty()
                && trial.output().equals(Long.toString(trial.expected().best()))) {
            causes.add(new Cause.Clue(Messages.get("clue.rightButFailed")));
        }
        trace.ifPresent(reading -> causes.add(new Cause.Traced(reading)));
        located.line().ifPresent(causes::add);
        if (trial.answer().isPresent()
                && solution.program().isPresent()
                && causes.stream().allMatch(Cause.Clue.class::isInstance)) {
            causes.add(new Cause.TraceWanted(
                    solution.limits().language().orElse(Languages.PYTHON).traceLine()));
        }
        return causes;
    }

    /** Returns the cause for a program that time fails, unless another fault is why it is slow. */
    public Optional<Cause> slowness(boolean nearTheLimit) {
        return rootCause.isPresent() ? Optional.empty() : Optional.of(new Cause.Slow(advice, nearTheLimit));
    }
}
