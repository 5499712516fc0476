package dev.tilemax.judge.explain.trace;

import static java.util.stream.Collectors.toSet;

import com.google.common.collect.LinkedHashMultimap;
import com.google.common.collect.Multimaps;
import com.google.common.collect.SetMultimap;
import com.google.common.collect.Sets;
import dev.tilemax.judge.explain.probe.Call;
import dev.tilemax.judge.explain.probe.CallLog;
import dev.tilemax.judge.explain.probe.Function;
import dev.tilemax.judge.explain.trace.Effects.Change;
import dev.tilemax.judge.explain.trace.Steps.LoggedMove;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/**
 * Reads a log by the calls that make moves, as a queue or a loop over sequences needs. A function makes whole moves if
 * every board that it takes is the input or one that it has made. That is untrue of a single pass, such as merging.
 */
final class ChainedMoves {
    private ChainedMoves() {}

    /** Tries each function alone, and four with the same caller as the four directions. */
    static Optional<Steps> find(CallLog run, CallLog control, Effects effects) {
        Set<Function> changers =
                Sets.filter(Sets.difference(run.byFunction().keySet(), run.recursive()), effects::changesBoards);
        SetMultimap<Optional<Function>, Function> byCaller = LinkedHashMultimap.create();
        for (Function function : changers) {
            run.callsOf(function).forEach(call -> byCaller.put(call.caller().map(Call::function), function));
        }
        Stream<Set<Function>> fours =
                Multimaps.asMap(byCaller).values().stream().filter(siblings -> siblings.size() == Steps.DIRECTIONS);
        // The reading with the smallest share of false moves, and of equals the outermost.
        return Stream.concat(fours, changers.stream().map(Set::of))
                .flatMap(functions -> chain(functions, run, effects).stream())
                .filter(steps -> chain(steps.shownBy(), control, effects).stream()
                        .anyMatch(other -> playsSingleMoves(steps, other)))
                .min(Comparator.comparingDouble(ChainedMoves::illegalShare)
                        .thenComparingInt(steps -> steps.all().get(0).call().depth()));
    }

    private static Optional<Steps> chain(Set<Function> functions, CallLog run, Effects effects) {
        RawBoard start = RawBoard.of(run.board());
        List<LoggedMove> steps = new ArrayList<>();
        Map<RawBoard, LoggedMove> soonest = new HashMap<>();
        for (Call call : run.callsOf(functions)) {
            if (call.callerAmong(functions).isPresent()) {
                continue; // one direction may turn the board and call another
            }
            Change change = effects.changeBy(call).findAny().orElse(null);
            if (change == null || !(change.before().isLike(start) || soonest.containsKey(change.before()))) {
                return Optional.empty();
            }
            Optional<LoggedMove> from =
                    Optional.ofNullable(change.before().isLike(start) ? null : soonest.get(change.before()));
            int moves = 1 + from.map(LoggedMove::moves).orElse(0);
            LoggedMove step = new LoggedMove(from.map(LoggedMove::call), moves, change.before(), change.after(), call);
            steps.add(step);
            for (RawBoard image : step.after().images()) {
                soonest.merge(image, step, (known, last) -> known.moves() <= moves ? known : last);
            }
        }
        return Optional.of(
                new Steps(start, steps, functions, /* recursive= */ false, isComplete(functions, steps, run)));
    }

    /** Rules out a function that plays a whole sequence, and one that moves a single line. */
    private static boolean playsSingleMoves(Steps steps, Steps control) {
        return Math.max(steps.deepest(), control.deepest()) > 1
                && Stream.concat(steps.changes(), control.changes())
                        .anyMatch(step -> step.before().differsInSeveralLines(step.after()));
    }

    /** Steps may be missing if the log was cut short, or left out the calls of a caller that seemed to repeat itself. */
    private static boolean isComplete(Set<Function> functions, List<LoggedMove> steps, CallLog run) {
        Set<Function> callers = steps.stream()
                .flatMap(step -> step.call().callers())
                .map(Call::function)
                .collect(toSet());
        return Collections.disjoint(functions, run.cutShort())
                && run.callsOf(callers).stream().noneMatch(Call::repeats);
    }

    private static double illegalShare(Steps steps) {
        return steps.changes()
                .mapToInt(step -> step.isLegal() ? 0 : 1)
                .average()
                .orElse(0);
    }
}
