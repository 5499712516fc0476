package dev.tilemax.judge.explain.trace;

import static java.util.stream.Collectors.counting;
import static java.util.stream.Collectors.groupingBy;

import com.google.common.collect.Maps;
import com.google.common.collect.Sets;
import com.google.common.collect.Streams;
import com.google.common.graph.Traverser;
import dev.tilemax.board.Direction;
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
import java.util.Comparator;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Finds the code behind a wrong answer whose moves were all legal: the search, unless a helper is shown to fail. */
record SearchBlame(CallLog run, Steps steps, Effects effects, Slots slots) {
    /** What a call was told to do: its function, and the numbers among its arguments, such as a direction. */
    private record Order(Function function, List<Long> numbers) {
        static Order of(Call call) {
            Stream<Value> arguments =
                    call.atStart().items().stream().limit(call.function().parameters());
            return new Order(
                    call.function(),
                    arguments.filter(Value::isNumber).map(Value::number).toList());
        }
    }

    /** Returns the code that was told to make the move and did not, or else the search. */
    Optional<Culprit> forMissingMove(RawBoard before, RawBoard expected) {
        List<Function> movers = helpers().filter(effects::changesTiles).toList();
        List<Change> attempts = movers.stream()
                .flatMap(mover -> run.callsOf(mover).stream())
                .flatMap(effects::changeBy)
                .filter(change -> change.before().isLike(before))
                .toList();
        Map<Order, Set<Direction>> aims = Maps.filterValues(directionsOf(movers), moves -> moves.size() == 1);
        Optional<Call> idler = attempts.stream()
                .filter(change -> aims.getOrDefault(Order.of(change.call()), Set.of()).stream()
                        .anyMatch(aim -> change.before().moved(aim).equals(expected)))
                .map(Change::call)
                .max(Comparator.comparingInt(Call::depth));
        List<Call> tried = attempts.stream().map(Change::call).toList();
        Set<Order> orders = tried.stream().map(Order::of).collect(Collectors.toSet());
        boolean fourOrders = orders.size() >= Steps.DIRECTIONS;
        boolean dropped = attempts.stream().anyMatch(change -> change.after().isLike(expected));
        if (dropped
                || (movers.isEmpty() && steps.changes().findAny().isPresent())
                || (idler.isEmpty() && !fourOrders && skipsAMove(before, tried))) {
            // A function that is called for each sequence plays what it is given: a move may be lost before it.
            return steps.search()
                    .filter(search ->
                            run.callsOf(search).size() <= 1 || run.recursive().contains(search))
                    .map(Culprit::whole)
                    .or(this::anyOfTheSearch);
        }
        // Of four orders, three that each move in a direction of their own leave the missing move to the fourth.
        Set<Order> aimless = Sets.difference(orders, aims.keySet());
        Stream<Call> fourth = tried.stream().filter(call -> fourOrders && aimless.equals(Set.of(Order.of(call))));
        return idler.or(fourth::findFirst)
                .map(call -> new Blame(run, steps, effects, slots).in(call))
                .or(() -> fourOrders ? withCallees(tried) : anyOfTheSearch());
    }

    /** Returns for each order the directions in which all its changes are true moves. */
    private Map<Order, Set<Direction>> directionsOf(List<Function> movers) {
        Map<Order, Set<Direction>> directions = new HashMap<>();
        for (Change change : movers.stream().flatMap(effects::changesBy).toList()) {
            if (!change.before().equals(change.after())) {
                directions
                        .computeIfAbsent(Order.of(change.call()), order -> EnumSet.allOf(Direction.class))
                        .removeIf(move -> !change.before().moved(move).equals(change.after()));
            }
        }
        return directions;
    }

    /** Tells whether the search tries fewer than four moves on a board, although it tries more than one kind. */
    private boolean skipsAMove(RawBoard before, List<Call> tried) {
        if (steps.recursive()) {
            Map<Optional<Call>, Long> ways = steps.all().stream()
                    .filter(step -> step.before().isLike(before))
                    .collect(groupingBy(LoggedMove::from, counting()));
            return ways.values().stream().allMatch(count -> count < Steps.DIRECTIONS);
        }
        Stream<Order> orders = steps.all().stream().map(LoggedMove::call).map(Order::of);
        return tried.isEmpty() || orders.distinct().count() > 1;
    }

    private static Optional<Culprit> withCallees(List<Call> calls) {
        Set<Function> called = calls.stream().map(Call::function).collect(Collectors.toSet());
        return Streams.stream(Traverser.forTree(Call::calls).breadthFirst(calls))
                .map(Call::function)
                .distinct()
                .map(Function::lines)
                .reduce(CodeRange::and)
                .map(lines -> new Culprit(called.stream().findAny().filter(only -> called.size() == 1), lines));
    }

    /** Returns the lines of the search and all its helpers, for when the log does not tell which has failed. */
    private Optional<Culprit> anyOfTheSearch() {
        Stream<Function> loopOverSequences = steps.lastCall().caller().stream()
                .filter(search -> run.recursive().isEmpty()
                        && run.callsOf(search.function()).size() > 1)
                .flatMap(search -> search.calledFrom().stream());
        return steps.search()
                .map(search -> Streams.concat(loopOverSequences, run.recursive().stream(), helpers())
                        .map(Function::lines)
                        .reduce(search.lines(), CodeRange::and))
                .map(Culprit::among);
    }

    /** Returns the functions that are called again and again, but are not the search or its callers. */
    private Stream<Function> helpers() {
        Set<Function> helpers = new LinkedHashSet<>(run.byFunction().keySet());
        steps.lastCall().callers().map(Call::function).forEach(helpers::remove);
        if (steps.recursive()) {
            helpers.remove(steps.lastCall().function());
        }
        return helpers.stream().filter(function -> run.callsOf(function).size() > 1);
    }

    /** Returns the helper that is asked for the largest tile and misses it, or else the code that keeps the answer. */
    Optional<Culprit> forWrongMaximum(RawBoard board) {
        return helpers()
                .filter(helper -> !effects.changesTiles(helper) && missesTheLargest(helper, board))
                .findFirst()
                .map(Culprit::whole)
                .or(this::keeperOfTheAnswer)
                .or(() -> steps.search().map(Culprit::whole));
    }

    private boolean missesTheLargest(Function function, RawBoard board) {
        // A function of two numbers only picks the larger.
        List<Call> asked = effects.callsOf(function)
                .filter(call ->
                        call.result().isNumber() && Order.of(call).numbers.size() < 2)
                .toList();
        long right = asked.stream()
                .filter(call -> slots.atStart(call).values().stream()
                        .anyMatch(seen -> seen.largest() == call.result().number()))
                .count();
        List<Call> onThisBoard = asked.stream()
                .filter(call -> slots.atStart(call).containsValue(board))
                .toList();
        return 4 * right > asked.size()
                && !onThisBoard.isEmpty()
                && onThisBoard.stream().allMatch(call -> call.result().number() < board.largest());
    }

    /** Returns the code that assigns to the variable that is printed: in the search if that does so, or else in a helper. */
    private Optional<Culprit> keeperOfTheAnswer() {
        Set<String> printed = Streams.findLast(run.prints().stream()).stream()
                .flatMap(print -> print.code().find("identifier"))
                .map(Node::text)
                .collect(Collectors.toSet());
        return steps.search()
                .flatMap(search ->
                        Streams.findLast(assignments(search.code(), printed)).map(update -> upTo(search, update)))
                .or(() -> helpers()
                        .flatMap(helper -> assignments(helper.code(), printed)
                                .limit(1)
                                .map(update -> inHelper(helper, update, printed)))
                        .min(Comparator.comparingInt(culprit ->
                                culprit.lines().last() - culprit.lines().first())));
    }

    /** The fault may be in all that comes before the statement that keeps the answer, such as an early return. */
    private static Culprit upTo(Function search, Node update) {
        List<Node> within = update.ancestorsWithin(search.code()).toList();
        Node statement = within.get(Math.max(0, within.size() - 2)); // the last is the body
        CodeRange head = search.lines();
        return new Culprit(
                search,
                new CodeRange(head.file(), head.first(), statement.lines().last()));
    }

    /** If the answer is kept where tiles merge, the fault is as likely in its first value, so the lines hold both. */
    private Culprit inHelper(Function helper, Node update, Set<String> printed) {
        if (!effects.changesTiles(helper) && !Outline.mayMerge(helper.code())) {
            return Culprit.whole(helper);
        }
        Node first = assignments(update.root(), printed)
                .filter(name -> name.ancestors().noneMatch(Node::isLoop))
                .findFirst()
                .orElse(update);
        return new Culprit(helper, first.lines().and(update.lines()));
    }

    /** Returns the names in some code where one of these variables is declared or assigned to. */
    private static Stream<Node> assignments(Node code, Set<String> variables) {
        return code.find("identifier")
                .filter(name -> variables.contains(name.text())
                        && name.parent()
                                .orElseThrow()
                                .type()
                                .matches("(?:init|variable)_declarator|declaration|assignment.*")
                        && !name.field().matches("right|value"));
    }
}
