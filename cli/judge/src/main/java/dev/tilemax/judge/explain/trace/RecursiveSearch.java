package dev.tilemax.judge.explain.trace;

import com.google.common.collect.ImmutableListMultimap;
import com.google.common.collect.Multimaps;
import com.google.common.collect.Sets;
import dev.tilemax.judge.explain.probe.Call;
import dev.tilemax.judge.explain.probe.CallLog;
import dev.tilemax.judge.explain.probe.Function;
import dev.tilemax.judge.explain.trace.Slots.Slot;
import dev.tilemax.judge.explain.trace.Steps.LoggedMove;
import dev.tilemax.judge.problem.Problem;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/**
 * Reads a log as a search that calls itself once for each move, and finds the slot in which it is handed the board.
 *
 * @param byParent the calls of the functions, each under the nearest such call that it runs in
 */
record RecursiveSearch(
        CallLog run, Set<Function> functions, int depth, ImmutableListMultimap<Optional<Call>, Call> byParent) {
    /** Four directions, and perhaps a call that makes no move. */
    private static final int MOST_BRANCHES = 5;

    private RecursiveSearch(CallLog run, Set<Function> functions, int depth) {
        this(run, functions, depth, Multimaps.index(run.callsOf(functions), call -> call.callerAmong(functions)));
    }

    /** Tries each recursive function, and then all as one: four directions may call each other. */
    static Optional<Steps> find(CallLog run, CallLog control, Slots slots, int depth) {
        Set<Function> recursive = Sets.union(run.recursive(), control.recursive());
        return Stream.concat(recursive.stream().map(Set::of), Stream.of(recursive))
                .distinct()
                .flatMap(functions -> new RecursiveSearch(run, functions, depth).likeliest(control, slots).stream())
                .findFirst();
    }

    /** A backup or the untouched input may hold boards too, but the true slot shows the most moves. */
    private Optional<Steps> likeliest(CallLog controlRun, Slots slots) {
        RecursiveSearch control = new RecursiveSearch(controlRun, functions, depth);
        int branches = Math.max(mostBranches(), control.mostBranches());
        if (branches < 2 || branches > MOST_BRANCHES) {
            return Optional.empty();
        }
        Set<Slot> candidates = new LinkedHashSet<>();
        roots().forEach(root -> candidates.addAll(slots.atStart(root).keySet()));
        Optional<Steps> likeliest = Optional.empty();
        long best = 0;
        for (Slot slot : candidates) {
            Optional<Steps> steps = steps(slot);
            long score = steps.flatMap(found -> control.steps(slot).map(other -> score(found) + score(other)))
                    .orElse(0L);
            if (score > best) {
                best = score;
                likeliest = steps;
            }
        }
        return likeliest;
    }

    /** Adds up how like moves the steps are. Of slots that score nothing so, one whose board changes at all wins. */
    private static long score(Steps steps) {
        boolean anyChange = steps.all().stream().anyMatch(step -> !step.before().equals(step.after()));
        long likeness = steps.changes()
                .mapToLong(step -> step.before().likenessToAMove(step.after()))
                .sum();
        return 100 * likeness + (anyChange ? 1 : 0);
    }

    private List<Call> roots() {
        return byParent.get(Optional.empty());
    }

    private int mostBranches() {
        return byParent.asMap().values().stream().mapToInt(Collection::size).reduce(0, Math::max);
    }

    /**
     * Tells whether the recursion only chooses a sequence, and plays it whole in its deepest call. Its slot then holds
     * what the sequence before left there, and shows no single move.
     */
    private boolean onlyPlaysAtTheEnd(Slot slot) {
        boolean playsInALeaf = false;
        for (Call call : byParent.values()) {
            List<Call> children = byParent.get(Optional.of(call));
            if (children.isEmpty()) {
                playsInALeaf |= !call.repeats() && !slot.atStart(call).equals(slot.atEnd(call));
            } else if (!slot.atStart(call).equals(slot.atStart(children.get(0)))) {
                return false;
            }
        }
        return playsInALeaf;
    }

    private Optional<Steps> steps(Slot slot) {
        RawBoard start = RawBoard.of(run.board());
        List<RawBoard> given =
                roots().stream().flatMap(root -> slot.atStart(root).stream()).toList();
        boolean startsUnmoved = given.size() == roots().size() && given.stream().allMatch(start::isLike);
        boolean startsMoved = roots().size() > 1 && given.stream().anyMatch(start::leadsTo);
        if ((!startsUnmoved && !startsMoved) || onlyPlaysAtTheEnd(slot)) {
            return Optional.empty();
        }
        Map<Call, LoggedMove> byCall = new LinkedHashMap<>();
        for (Call call : run.callsOf(functions)) {
            Optional<RawBoard> board = slot.atStart(call);
            if (board.isEmpty()) {
                break; // all that follows would lack its parent
            }
            Optional<Call> from = call.callerAmong(functions);
            int moves = from.map(byCall::get).map(parent -> parent.moves() + 1).orElse(startsUnmoved ? 0 : 1);
            RawBoard before = from.map(byCall::get).map(LoggedMove::after).orElse(start);
            byCall.put(call, new LoggedMove(from, moves, before, board.get(), call));
        }
        List<LoggedMove> steps = new ArrayList<>(byCall.values());
        boolean complete = steps.size() == byParent.size() && Collections.disjoint(functions, run.cutShort());
        Steps found = new Steps(start, steps, functions, /* recursive= */ true, complete);
        if (found.deepest() - 2 > Math.max(depth, Problem.HARD.depth())) {
            return Optional.empty();
        }
        if (Visit.countsAnIdleCall(found.toVisits(), depth)) {
            steps.replaceAll(step -> new LoggedMove(
                    step.from(), Math.max(0, step.moves() - 1), step.before(), step.after(), step.call()));
        }
        return Optional.of(found);
    }
}
