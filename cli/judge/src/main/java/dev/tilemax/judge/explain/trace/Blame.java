package dev.tilemax.judge.explain.trace;

import com.google.common.collect.Lists;
import com.google.common.collect.Maps;
import com.google.common.collect.Streams;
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
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Finds the code behind an illegal move, and which move it was meant to be. Where the log leaves a doubt between functions, the lines hold them all. */
record Blame(CallLog run, Steps steps, Effects effects, Slots slots) {
    private static final int MOST_STEPS_COMPARED = 400;

    /** Returns the innermost code that made the false board of the true one, or that spoiled a line of it. */
    Optional<Culprit> forIllegalMove(LoggedMove step, MeantMove meant) {
        LineBlame lines = new LineBlame(effects, meant, step.after());
        if (!steps.recursive()) {
            return Optional.of(in(innermost(step.call(), step, lines)));
        }
        List<Call> helpers = helpersBefore(step);
        Optional<Function> search = step.call().caller().map(Call::function);
        if (startsFromAnotherBranch(helpers, step)) {
            return search.map(Culprit::whole);
        } else if (movesItself(helpers, step)) {
            return search.map(function -> new Culprit(
                    function, withHelpers(DirectionCode.lines(function, loopsOfItsDirection(step)), helpers)));
        }
        return culpritAmong(helpers, step, lines)
                .map(this::in)
                .or(() -> suspects(helpers)
                        .map(this::linesOf)
                        .reduce(CodeRange::and)
                        .map(Culprit::among));
    }

    /**
     * Returns the move that the same code made in its legal steps. Another step counts as made by the same code if it
     * calls the same function with the same arguments; failing that, if it has the same rank among four steps from one
     * board; and failing that, if it runs the same loops.
     */
    Optional<MeantMove> meant(LoggedMove step) {
        List<LoggedMove> siblings = steps.siblingsOf(step);
        Set<List<Object>> orders = ordersOf(step)
                .filter(order ->
                        !siblings.stream().allMatch(other -> ordersOf(other).anyMatch(order::equals)))
                .collect(Collectors.toSet());
        List<Node> loops = loopsOfItsDirection(step);
        List<Predicate<LoggedMove>> likenesses = List.of(
                other -> (!orders.isEmpty() || (!steps.recursive() && loops.isEmpty()))
                        && ordersOf(other).toList().containsAll(orders),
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
    private Stream<List<Object>> ordersOf(LoggedMove step) {
        Map<Function, Call> last = new HashMap<>();
        for (Call call : steps.recursive() ? helpersBefore(step) : List.of(step.call())) {
            last.put(call.function(), call);
        }
        List<List<Object>> orders = new ArrayList<>();
        Maps.filterKeys(last, effects::changesBoards).forEach((function, call) -> {
            orders.add(List.of(function));
            for (int at = 0; at < function.parameters(); at++) {
                Value argument = call.atStart().item(at);
                if (argument.item(0).items().isEmpty()) {
                    orders.add(List.of(function, at, argument));
                }
            }
        });
        return orders.stream();
    }

    private List<Node> loopsOfItsDirection(LoggedMove step) {
        return DirectionCode.loops(
                loopsOf(step),
                steps.all().stream()
                        .filter(other -> other.moves() > 0)
                        .limit(MOST_STEPS_COMPARED)
                        .map(this::loopsOf)
                        .toList());
    }

    /** Returns the loops that made a step: in a recursion, those that the search entered since it last called itself. */
    private List<Node> loopsOf(LoggedMove step) {
        if (!steps.recursive()) {
            return step.call().loops();
        }
        List<Call> before = step.call().caller().map(Call::calls).orElse(List.of());
        return step.call()
                .loopsOfCallerSince(Streams.findLast(before.stream()
                        .takeWhile(call -> !call.equals(step.call()))
                        .filter(call -> steps.shownBy().contains(call.function()))));
    }

    Culprit in(Call call) {
        return new Culprit(call.function(), linesOf(call));
    }

    private CodeRange linesOf(Call call) {
        List<Node> loops = DirectionCode.loops(
                call.loops(),
                run.callsOf(call.function()).stream().map(Call::loops).toList());
        return withHelpers(DirectionCode.lines(call.function(), loops), call.calls());
    }

    private CodeRange withHelpers(CodeRange lines, List<Call> helpers) {
        return suspects(helpers).map(this::linesOf).reduce(lines, CodeRange::and);
    }

    /** Returns the calls that take part in a move, and that the log cannot clear as it can one that is handed a line. */
    private Stream<Call> suspects(List<Call> helpers) {
        return helpers.stream()
                .filter(call -> effects.changesBoards(call.function())
                        || (!effects.merges(call.function())
                                && Outline.mayMerge(call.function().code())));
    }

    /** Tells whether the search made the move in its own code: no helper changes tiles, makes a line or empties the board. */
    private boolean movesItself(List<Call> helpers, LoggedMove step) {
        return helpers.stream()
                .noneMatch(call -> effects.changesTiles(call.function())
                        || LineBlame.mayMakeALine(call)
                        || slots.atStart(call).entrySet().stream()
                                .anyMatch(held -> held.getValue().isLike(step.before())
                                        && held.getKey()
                                                .atEnd(call)
                                                .filter(step.after()::equals)
                                                .filter(wiped -> wiped.tiles() == 0)
                                                .isPresent()));
    }

    /** Tells whether helpers made the step's board by a true move, but of a board from elsewhere in the search. */
    private boolean startsFromAnotherBranch(List<Call> helpers, LoggedMove step) {
        return helpers.stream()
                .flatMap(call -> effects.changeBy(call).stream())
                .limit(1)
                .map(Change::before)
                .filter(given -> given.leadsTo(step.after()))
                .anyMatch(given -> steps.all().stream()
                        .takeWhile(earlier -> !earlier.equals(step))
                        .anyMatch(earlier -> earlier.after().isLike(given)));
    }

    /** Returns the calls that the search made since it last called itself, or earlier if it made all moves first. */
    private List<Call> helpersBefore(LoggedMove step) {
        List<Call> siblings = step.call()
                .caller()
                .map(Call::calls)
                .orElseGet(() ->
                        run.calls().stream().filter(call -> call.depth() == 0).toList());
        List<Call> helpers = new ArrayList<>();
        for (Call call : Lists.reverse(siblings.subList(0, siblings.indexOf(step.call())))) {
            if (!steps.shownBy().contains(call.function())) {
                helpers.add(0, call);
            } else if (helpers.stream().map(Call::function).anyMatch(effects::changesTiles)) {
                break;
            }
        }
        return helpers;
    }

    private Call innermost(Call call, LoggedMove step, LineBlame lines) {
        return culpritAmong(call.calls(), step, lines).orElse(call);
    }

    private Optional<Call> culpritAmong(List<Call> calls, LoggedMove step, LineBlame lines) {
        // One pass of several may seem to make the whole step, when it is another that failed to do its part.
        boolean wholeMovesOnly = calls.stream()
                .filter(call -> effects.changesTiles(call.function()))
                .allMatch(call -> (calls.size() == 1 || effects.merges(call.function()))
                        && effects.changeBy(call)
                                .filter(change -> change.before().isLike(step.before()))
                                .isPresent());
        return calls.stream()
                .filter(call -> wholeMovesOnly
                        && effects.changeBy(call)
                                .filter(change -> change.after().isLike(step.after()))
                                .isPresent())
                .findFirst()
                .map(maker -> innermost(maker, step, lines))
                .or(() -> lines.spoilerAmong(calls));
    }
}
