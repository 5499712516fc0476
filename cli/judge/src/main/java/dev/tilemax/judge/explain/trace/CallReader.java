package dev.tilemax.judge.explain.trace;

import dev.tilemax.judge.explain.probe.CallLog;
import dev.tilemax.judge.explain.trace.FalseStep.StepKind;
import dev.tilemax.judge.explain.trace.Steps.LoggedMove;
import java.util.List;
import java.util.Optional;

/** Finds the search in the logs of a probed copy, its first false step, and the function that made it. */
final class CallReader {
    private final Slots slots;
    private final CallLog run;
    private final CallLog control;
    private final Effects effects;

    /**
     * Takes the logs on the counterexample, and for control on a board full of equal tiles. A counterexample is often so
     * sparse that little moves on it, and that a wrong variable looks like the board.
     */
    CallReader(CallLog run, Optional<CallLog> onEqualTiles) {
        this.run = run;
        this.control = onEqualTiles.orElse(run);
        this.slots = new Slots(control);
        this.effects = new Effects(onEqualTiles.isPresent() ? List.of(run, control) : List.of(run), slots);
    }

    TraceResult read(TraceReader reader) {
        return steps(reader.depth())
                .map(steps -> new TraceResult(read(reader, steps), steps.search(), Optional.of(steps.deepest())))
                .orElse(TraceResult.NOTHING);
    }

    /** Returns nothing unless the log shows why the program printed its answer. */
    private Optional<TraceReading> read(TraceReader reader, Steps steps) {
        if (steps.firstIllegal().isPresent()) {
            return steps.firstIllegal().map(step -> illegalMove(steps, step));
        }
        TraceReading reading = reader.read(steps.toVisits(), steps.complete());
        if (reading instanceof FalseStep drawn) {
            SearchBlame blame = new SearchBlame(run, steps, effects, slots);
            RawBoard before = RawBoard.of(drawn.before());
            if (drawn.kind() == StepKind.WRONG_MAXIMUM) {
                return Optional.of(drawn.in(blame.forWrongMaximum(before)));
            }
            if (steps.moveAfterTheCall() && steps.deepest() == reader.depth() - 1) {
                return Optional.empty(); // the last move may be there, unseen
            }
            return Optional.of(drawn.in(
                    blame.forMissingMove(before, before.moved(drawn.move().orElseThrow()))));
        }
        boolean tooDeep = reader.answer() > reader.right()
                && steps.recursive()
                && steps.all().stream().anyMatch(step -> step.after().largest() >= reader.answer());
        return tooDeep ? Optional.of(reading) : Optional.empty();
    }

    private FalseStep illegalMove(Steps steps, LoggedMove step) {
        Blame blame = new Blame(run, steps, effects, slots);
        Optional<MeantMove> meant = blame.meant(step);
        RawBoard before = meant.map(MeantMove::before).orElse(step.before());
        String key = before.equals(step.before()) ? "trace.illegal" : "trace.illegal.turned";
        // To find a spoiled line, it is enough to know which way the lines run.
        MeantMove roughly = meant.orElseGet(() -> MeantMove.nearest(step.after(), List.of(before), steps.turnBoards())
                .get(0));
        return FalseStep.illegal(before, meant.map(MeantMove::move), new Visit(step.moves(), step.after()), key)
                .in(blame.forIllegalMove(step, roughly));
    }

    /** Prefers a recursion, which shows how boards are handed on, unless the calls that make moves show more of them. */
    private Optional<Steps> steps(int depth) {
        Optional<Steps> recursion = RecursiveSearch.find(run, control, slots, depth);
        int deeper = recursion.map(Steps::deepest).orElse(0) + 1;
        return recursion
                .filter(steps -> steps.reachOrGoWrong(depth))
                .or(() -> ChainedMoves.find(run, control, effects).filter(steps -> steps.reachOrGoWrong(deeper)))
                .or(() -> recursion);
    }
}
