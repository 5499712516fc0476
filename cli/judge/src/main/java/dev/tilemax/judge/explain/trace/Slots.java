package dev.tilemax.judge.explain.trace;

import com.google.common.collect.Maps;
import com.google.common.collect.Sets;
import dev.tilemax.judge.explain.probe.Call;
import dev.tilemax.judge.explain.probe.CallLog;
import dev.tilemax.judge.explain.probe.Value;
import java.util.EnumMap;
import java.util.EnumSet;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Finds the boards of one size among the variables of calls. */
final class Slots {
    /** The ways in which a value can hold a board. */
    enum BoardShape {
        ROWS,
        /** Rows and columns count from 1. */
        PADDED_ROWS,
        FLAT
    }

    /**
     * Picks an item: of a call's variables, or of what the outer index has picked. It is fixed, or rises or falls with
     * the depth of the stack, as in {@code boards[depth]}.
     */
    record Index(@Nullable Index outer, int base, int perDepth) {
        Value in(Value variables, int depth) {
            return (outer == null ? variables : outer.in(variables, depth)).item(base + perDepth * depth);
        }

        boolean isFixed() {
            return perDepth == 0 && (outer == null || outer.isFixed());
        }
    }

    /**
     * A place among a function's variables that may hold a board.
     *
     * @param path picks a variable, then one of its members or items, and so on
     */
    record Slot(Index path, BoardShape shape, Slots slots) {
        Optional<RawBoard> atStart(Call call) {
            return slots.read(path.in(call.atStart(), call.depth()), shape);
        }

        Optional<RawBoard> atEnd(Call call) {
            return slots.read(path.in(call.atEnd(), call.depth()), shape);
        }
    }

    private static final int CALLS_THAT_SHOW_THE_INPUT = 30;
    private static final int FEWEST_BOARDS_BY_DEPTH = 5;

    private final int size;
    private final IdentityHashMap<Value, Map<BoardShape, Optional<RawBoard>>> readings = new IdentityHashMap<>();
    private Set<BoardShape> shapes = EnumSet.allOf(BoardShape.class);

    /**
     * Looks only for the shapes in which a run shows its board. That board must be full: with empty cells, a wrong
     * shape can show it by chance.
     */
    Slots(CallLog run) {
        size = run.board().size();
        shapes = run.byFunction().asMap().values().stream()
                .flatMap(calls -> calls.stream().limit(CALLS_THAT_SHOW_THE_INPUT))
                .flatMap(call -> Maps.filterValues(atStart(call), RawBoard.of(run.board())::equals).keySet().stream())
                .map(Slot::shape)
                .collect(Sets.toImmutableEnumSet());
    }

    /** Returns the slots that hold a tile when a call starts, each with its board. */
    Map<Slot, RawBoard> atStart(Call call) {
        return filled(call.atStart(), call);
    }

    Map<Slot, RawBoard> atEnd(Call call) {
        return filled(call.atEnd(), call);
    }

    private Map<Slot, RawBoard> filled(Value variables, Call call) {
        Map<Slot, RawBoard> filled = new LinkedHashMap<>();
        for (int at = 0; at < variables.items().size(); at++) {
            collect(variables.item(at), new Index(null, at, 0), call.depth(), filled);
        }
        return filled;
    }

    private void collect(Value value, Index path, int depth, Map<Slot, RawBoard> filled) {
        for (BoardShape shape : shapes) {
            read(value, shape)
                    .filter(board -> board.largest() >= 2)
                    .ifPresent(board -> filled.put(new Slot(path, shape, this), board));
        }
        boolean mayGoByDepth = value.items().size() >= FEWEST_BOARDS_BY_DEPTH && path.isFixed();
        for (int at = 0; at < value.items().size(); at++) {
            if (value.item(at).items().isEmpty()) {
                continue;
            }
            for (int perDepth : mayGoByDepth ? List.of(0, 1, -1) : List.of(0)) {
                collect(value.item(at), new Index(path, at - perDepth * depth, perDepth), depth, filled);
            }
        }
    }

    private Optional<RawBoard> read(Value value, BoardShape shape) {
        return readings.computeIfAbsent(value, fresh -> new EnumMap<>(BoardShape.class))
                .computeIfAbsent(shape, fresh -> cellsIn(value, shape));
    }

    private Optional<RawBoard> cellsIn(Value value, BoardShape shape) {
        if (shape == BoardShape.FLAT) {
            return value.item(0).isNumber() && value.item(size * size - 1).isNumber()
                    ? Optional.of(RawBoard.of(
                            size,
                            (row, column) -> value.item(row * size + column).number()))
                    : Optional.empty();
        }
        int border = shape == BoardShape.ROWS ? 0 : 1;
        for (int row = border; row < size + border; row++) {
            if (value.item(row).items().size() < size + border) {
                return Optional.empty();
            }
        }
        return Optional.of(RawBoard.of(
                size,
                (row, column) -> value.item(row + border).item(column + border).number()));
    }
}
