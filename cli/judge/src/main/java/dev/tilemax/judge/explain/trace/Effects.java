package dev.tilemax.judge.explain.trace;

import com.google.common.collect.LinkedHashMultiset;
import com.google.common.collect.Maps;
import com.google.common.collect.Multiset;
import dev.tilemax.judge.explain.probe.Call;
import dev.tilemax.judge.explain.probe.CallLog;
import dev.tilemax.judge.explain.probe.Function;
import dev.tilemax.judge.explain.trace.Slots.Slot;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** What each function does to boards, as some runs show: the slot from which it takes one, and the slot that it fills. */
final class Effects {
    private static final int SAMPLED_CALLS = 30;

    /** One call that made a board of a board. */
    record Change(Call call, RawBoard before, RawBoard after) {}

    private record Effect(Slot from, Slot to) {
        Optional<Change> of(Call call) {
            return from.atStart(call).flatMap(before -> to.atEnd(call).map(after -> new Change(call, before, after)));
        }
    }

    private record Sample(Call call, RawBoard start) {}

    private final List<CallLog> runs;
    private final Slots slots;
    private final Map<Function, Optional<Effect>> effects = new HashMap<>();
    private final Map<Function, Boolean> merges = new HashMap<>();

    Effects(List<CallLog> runs, Slots slots) {
        this.runs = runs;
        this.slots = slots;
    }

    /** Tells whether a function ever ends with a board that it did not see at its start, however turned. */
    boolean changesBoards(Function function) {
        return effect(function).isPresent();
    }

    /** Tells whether a function has made a larger tile, in a board or in a line. */
    boolean merges(Function function) {
        return merges.computeIfAbsent(
                function,
                fresh -> changesBy(function).anyMatch(change -> change.after.largest() > change.before.largest())
                        || callsOf(function).anyMatch(LineBlame::mergesALine));
    }

    boolean changesTiles(Function function) {
        return changesBoards(function) || merges(function);
    }

    Stream<Change> changeBy(Call call) {
        return effect(call.function()).flatMap(effect -> effect.of(call)).stream();
    }

    /** Returns what a function did in all the runs, without the calls that repeat others. */
    Stream<Change> changesBy(Function function) {
        return callsOf(function).flatMap(this::changeBy);
    }

    Stream<Call> callsOf(Function function) {
        return runs.stream().flatMap(run -> run.callsOf(function).stream()).filter(call -> !call.repeats());
    }

    private Optional<Effect> effect(Function function) {
        return effects.computeIfAbsent(function, this::learn);
    }

    /** Of all pairs of slots, takes the one by which the calls look most like moves. A tie goes to a change in place. */
    private Optional<Effect> learn(Function function) {
        List<Sample> samples =
                runs.stream().flatMap(run -> sample(run, function)).toList();
        Set<Slot> sources = new LinkedHashSet<>();
        Multiset<Slot> written = LinkedHashMultiset.create();
        for (Sample sample : samples) {
            Map<Slot, RawBoard> seen = slots.atStart(sample.call);
            sources.addAll(Maps.filterValues(seen, board -> board.sum() == sample.start.sum())
                    .keySet());
            slots.atEnd(sample.call).forEach((slot, board) -> {
                if (seen.values().stream().noneMatch(board::isLike)) {
                    written.add(slot);
                }
            });
        }
        // A queue in sight gets a new board now and then, but the true target does so most of the time.
        int most = written.stream().mapToInt(written::count).max().orElse(0);
        List<Slot> targets = written.elementSet().stream()
                .filter(slot -> 4 * written.count(slot) >= most)
                .toList();
        return sources.stream()
                .flatMap(from -> targets.stream().map(to -> new Effect(from, to)))
                .map(effect -> Map.entry(effect, score(effect, samples)))
                .max(Comparator.comparingInt(Map.Entry::getValue))
                .map(Map.Entry::getKey);
    }

    /** Takes the first calls, which no earlier fault can have misled, and as many from all over the run. */
    private static Stream<Sample> sample(CallLog run, Function function) {
        List<Call> calls =
                run.callsOf(function).stream().filter(call -> !call.repeats()).toList();
        int stride = calls.size() / SAMPLED_CALLS | 1; // odd, so as to meet all four directions
        return IntStream.range(0, calls.size())
                .filter(at -> at < SAMPLED_CALLS || at % stride == 0)
                .mapToObj(at -> new Sample(calls.get(at), RawBoard.of(run.board())));
    }

    private static int score(Effect effect, List<Sample> samples) {
        int likeness = samples.stream()
                .flatMap(sample ->
                        effect.of(sample.call).filter(change -> change.before.sum() == sample.start.sum()).stream())
                .mapToInt(change -> change.before.likenessToAMove(change.after))
                .sum();
        return 2 * likeness + (effect.from.equals(effect.to) ? 1 : 0);
    }
}
