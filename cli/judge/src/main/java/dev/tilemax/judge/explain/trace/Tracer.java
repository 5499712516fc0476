package dev.tilemax.judge.explain.trace;

import dev.tilemax.board.Board;
import dev.tilemax.host.failure.Failure;
import dev.tilemax.judge.explain.probe.CallLog;
import dev.tilemax.judge.explain.probe.ProbedCopy;
import dev.tilemax.judge.problem.Boards;
import dev.tilemax.judge.program.process.Execution;
import dev.tilemax.judge.program.process.Execution.Trace;
import dev.tilemax.judge.verdict.Solution;
import dev.tilemax.judge.verdict.Trial;
import dev.tilemax.judge.verdict.TrialRunner;
import dev.tilemax.judge.verdict.Verdict;
import dev.tilemax.message.Message;
import dev.tilemax.message.Messages;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;

/** Runs a program once more on its counterexample, to find the step at which it goes wrong. */
public record Tracer(Solution solution, TrialRunner runner) {
    private static final Board JAMMED = Board.of(new long[][] {{8, 2}, {2, 4}});

    /**
     * Returns what a copy with probes shows, or else the program's own trace lines. Only the copy can name a function.
     */
    public TraceResult trace(Trial counterexample) {
        TraceResult probed = solution.built().isPresent() ? probe(onSeveralCells(counterexample)) : TraceResult.NOTHING;
        if (probed.reading().isPresent()
                || !counterexample.traced()
                || solution.program().isEmpty()) {
            return probed;
        }
        Board start = counterexample.board();
        Execution run = solution.program().get().keepingTrace().run(start, runner.timeLimit());
        Trace trace = run.succeeded()
                ? run.trace()
                : new Trace(run.trace().count(), run.trace().lines(), false);
        return probed.with(printed(trace, start, readerOf(counterexample)));
    }

    /** In a single cell no move shows, and any number looks like the board. A board that cannot move is as simple. */
    private Trial onSeveralCells(Trial counterexample) {
        if (counterexample.board().size() > 1) {
            return counterexample;
        }
        Iterator<Board> images = Boards.imagesOf(JAMMED).stream().distinct().iterator();
        return runner.findFirst(images, trial -> trial.verdict() == Verdict.WA, trial -> {})
                .orElse(counterexample);
    }

    /** Shows nothing if the probes change what the program prints. */
    private TraceResult probe(Trial trial) {
        Board start = trial.board();
        int depth = runner.problem().depth();
        Optional<ProbedCopy> copy =
                ProbedCopy.build(solution.built().orElseThrow(), start.size(), depth, solution.limits());
        Optional<CallLog> log = copy.flatMap(probed -> probed.run(start));
        if (log.isEmpty() || !Trial.lastNumberOr(log.get().output()).equals(Trial.lastNumberOr(trial.output()))) {
            return TraceResult.NOTHING;
        }
        Optional<CallLog> control = copy.orElseThrow().run(Boards.filled(start.size(), 2));
        return new CallReader(log.get(), control).read(readerOf(trial));
    }

    /** If the output is not a number, only the moves can be checked. */
    private TraceReader readerOf(Trial trial) {
        long right = trial.expected().best();
        return new TraceReader(
                runner.oracle(),
                trial.answer().orElse(right),
                right,
                runner.problem().depth());
    }

    /** Reads the program's own trace lines, if it prints any. */
    static Optional<TraceReading> printed(Trace trace, Board start, TraceReader reader) {
        if (trace.count() == 0) {
            return Optional.empty();
        }
        List<Visit> visits;
        try {
            visits = TraceParser.parse(trace, start, reader.depth());
        } catch (Failure unclear) {
            return unclear(unclear.inOneLine());
        }
        boolean canMove = RawBoard.of(start).withinOneMove().distinct().count() > 1;
        boolean tileGrows = Math.max(reader.answer(), reader.right()) > start.maxTile();
        if (canMove && tileGrows && visits.stream().map(Visit::board).distinct().count() == 1) {
            // Either no move works on this board, or the line prints the wrong variable.
            return unclear(Messages.get("trace.unclear.constant"));
        }
        Optional<FalseStep> illegal = IllegalMoves.first(visits);
        return Optional.of(illegal.isPresent() ? illegal.get() : reader.read(visits, trace.complete()));
    }

    private static Optional<TraceReading> unclear(Message reason) {
        return Optional.of(new TraceReading.NoFalseStep(Messages.get("trace.unclear", reason)));
    }
}
