package dev.tilemax.judge.explain.trace;

import com.google.common.collect.Lists;
import com.google.common.collect.Maps;
import dev.tilemax.judge.explain.place.CodeRange;
import dev.tilemax.judge.explain.place.Node;
import dev.tilemax.judge.explain.place.Outline;
import dev.tilemax.judge.explain.probe.Call;
import dev.tilemax.judge.explain.probe.CallLog;
import dev.tilemax.judge.explain.probe.Function;
import dev.tilemax.judge.explain.probe.Value;
import dev.tilemax.judge.explain.trace.Effects.Change;
import dev.tilemax.judge.explain.trace.FalseStep.Culprit;
import dev.tilemax.judge.explain.trace.Steps.LoggedMove;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** Finds the code behind an illegal move, and which move it was meant to be. Where the log leaves a doubt between functions, the lines hold them all. */
record Blame(CallLog run, Steps steps, Effects effects, Slots slots) {
    private static final int MOST_STEPS_COMPARED = 400;

    /** Returns the innermost code that made the false board of the true one, or that spoiled a line of it. */
    Optional<Culprit> forIllegalMove(LoggedMove step, MeantMove meant) {
        LineBlame lines = new LineBlame(effects, meant, step.after());
        if (!steps.recursive()) {
            return Optional.of(in(culpritAmong(step.call().calls(), step, lines).orElse(step.call())));
        }
        List<Call> helpers = helpersBefore(step);
        Optional<Function> search = step.call().caller().map(Call::function);
        if (startsFromAnotherBranch(helpers, step)) {
            return search.map(Culprit::whole);
        } else if (movesItself(helpers, step)) {
            return search.map(function -> in(function, loopsOfItsDirection(step), helpers));
        }
        return culpritAmong(helpers, step, lines)
                .map(this::in)
                .or(() -> suspects(helpers).reduce(CodeRange::and).map(Culprit::among));
    }

    /**
     * Returns the move that the same code made in its legal steps. Another step counts as made by the same code if it
     * calls the same function with the same arguments; failing that, if it has the same rank among four steps from one
     * board; and failing that, if it runs the same loops.
     */
    Optional<MeantMove> meant(LoggedMove step) {
        List<LoggedMove> siblings = steps.siblingsOf(step);
        Set<List<Object>> orders = ordersOf(step);
        orders.removeIf(order -> siblings.stream().map(this::ordersOf).allMatch(theirs -> theirs.contains(order)));
        List<Node> loops = loopsOfItsDirection(step);
        List<Predicate<LoggedMove>> likenesses = List.of(
                other -> (!orders.isEmpty() || (!steps.recursive() && loops.isEmpty()))
                        && ordersOf(other).containsAll(orders),
                other -> steps.recursive()
                        && siblings.size() == Steps.DIRECTIONS
                        && steps.siblingsOf(other).size() == siblings.size()
                        && steps.siblingsOf(other).indexOf(other) == siblings.indexOf(step),
                other -> !loops.isEmpty() && loopsOf(other).containsAll(loops));
        List<LoggedMove> legal = steps.all().stream()
                .filter(other -> !other.before().equals(other.after()) && other.isLegal())
                .limit(MOST_STEPS_COMPARED)
                .toList();
        boolean turned = steps.turnBoards();
        return likenesses.stream()
                .flatMap(alike -> MeantMove.of(step, legal, alike, turned).stream())
                .findFirst();
    }

    /**
     * Returns each function that changed the board in a step, alone and with each argument that is not a board. Only its
     * last call counts, as earlier ones may be idle moves that the search has skipped.
     */
    private Set<List<Object>> ordersOf(LoggedMove step) {
        Set<List<Object>> orders = new HashSet<>();
        for (Call call : steps.recursive() ? Lists.reverse(helpersBefore(step)) : List.of(step.call())) {
            if (effects.changesBoards(call.function()) && orders.add(List.of(call.function()))) {
                for (int at = 0; at < call.function().parameters(); at++) {
                    Value argument = call.atStart().item(at);
                    if (argument.item(0).items().isEmpty()) {
                        orders.add(List.of(call.function(), at, argument));
                    }
                }
            }
        }
        return orders;
    }

    private List<Node> loopsOfItsDirection(LoggedMove step) {
        Stream<LoggedMove> moves =
                steps.all().stream().filter(other -> other.moves() > 0).limit(MOST_STEPS_COMPARED);
        return DirectionCode.loops(loopsOf(step), moves.map(this::loopsOf).toList());
    }

    /** Returns the loops that made a step: in a recursion, those that the search entered since it last called itself. */
    private List<Node> loopsOf(LoggedMove step) {
        if (!steps.recursive()) {
            return step.call().loops();
        }
        Optional<Call> previous = run.callsBefore(step.call()).stream()
                .filter(call -> steps.shownBy().contains(call.function()))
                .findFirst();
        return step.call().loopsOfCallerSince(previous);
    }

    Culprit in(Call call) {
        List<Node> loops = DirectionCode.loops(
                call.loops(),
                run.callsOf(call.function()).stream().map(Call::loops).toList());
        return in(call.function(), loops, call.calls());
    }

    private Culprit in(Function function, List<Node> loops, List<Call> helpers) {
        return new Culprit(function, suspects(helpers).reduce(DirectionCode.lines(function, loops), CodeRange::and));
    }

    /** Returns the lines of the calls that take part in a move, and that the log cannot clear as it can one that is handed a line. */
    private Stream<CodeRange> suspects(List<Call> helpers) {
        return helpers.stream()
                .filter(call -> effects.changesBoards(call.function())
                        || (!effects.merges(call.function())
                                && Outline.mayMerge(call.function().code())))
                .map(call -> in(call).lines());
    }

    /** Tells whether the search made the move in its own code: no helper changes tiles, makes a line or empties the board. */
    private boolean movesItself(List<Call> helpers, LoggedMove step) {
        boolean emptied = step.after().sum() == 0 && step.after().largest() == 0;
        return helpers.stream()
                .noneMatch(call -> effects.changesTiles(call.function())
                        || LineBlame.mayMakeALine(call)
                        || (emptied && makesInPlace(call, step)));
    }

    private boolean makesInPlace(Call call, LoggedMove step) {
        return Maps.filterValues(slots.atStart(call), step.before()::isLike).keySet().stream()
                .anyMatch(slot -> slot.atEnd(call).equals(Optional.of(step.after())));
    }

    /** Tells whether helpers made the step's board by a true move, but of a board from elsewhere in the search. */
    private boolean startsFromAnotherBranch(List<Call> helpers, LoggedMove step) {
        return helpers.stream()
                .flatMap(effects::changeBy)
                .limit(1)
                .map(Change::before)
                .filter(given -> given.leadsTo(step.after()))
                .anyMatch(given -> steps.all().stream()
                        .takeWhile(earlier -> !earlier.equals(step))
                        .anyMatch(earlier -> earlier.after().isLike(given)));
    }

    /** Returns the calls that the search made since it last called itself, or earlier if it made all moves first. */
    private List<Call> helpersBefore(LoggedMove step) {
        List<Call> helpers = new ArrayList<>();
        for (Call call : run.callsBefore(step.call())) {
            if (!steps.shownBy().contains(call.function())) {
                helpers.add(0, call);
            } else if (helpers.stream().map(Call::function).anyMatch(effects::changesTiles)) {
                break;
            }
        }
        return helpers;
    }

    /** Returns the innermost call, among or below these calls, that made the whole step or spoiled a line of it. */
    private Optional<Call> culpritAmong(List<Call> calls, LoggedMove step, LineBlame lines) {
        // One pass of several may seem to make the whole step, when it is another that failed to do its part.
        boolean wholeMovesOnly = calls.stream()
                .filter(call -> effects.changesTiles(call.function()))
                .allMatch(call -> (calls.size() == 1 || effects.merges(call.function()))
                        && effects.changeBy(call).map(Change::before).anyMatch(step.before()::isLike));
        return calls.stream()
                .filter(call -> wholeMovesOnly
                        && effects.changeBy(call).map(Change::after).anyMatch(step.after()::isLike))
                .findFirst()
                .map(maker -> culpritAmong(maker.calls(), step, lines).orElse(maker))
                .or(() -> lines.spoilerAmong(calls));
    }
}
