package dev.tilemax.judge.explain.trace;

import com.google.common.collect.Lists;
import com.google.common.collect.Streams;
import dev.tilemax.board.Direction;
import dev.tilemax.judge.explain.probe.Call;
import dev.tilemax.judge.explain.probe.Value;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Finds the helper that spoiled one line of a board: a function that is handed lines, or one pass of several. */
record LineBlame(Effects effects, MeantMove meant, RawBoard made) {
    /** A line before and after. */
    private record LineChange(List<Long> before, List<Long> after) {
        LineChange withoutGaps() {
            return new LineChange(tiles(before), tiles(after));
        }

        /** Returns the same with either line read from either end. */
        Stream<LineChange> images() {
            return Stream.of(before, Lists.reverse(before))
                    .flatMap(
                            from -> Stream.of(new LineChange(from, after), new LineChange(from, Lists.reverse(after))));
        }

        boolean mergesRightly() {
            return withoutGaps().images().anyMatch(image -> merged(image.before).equals(image.after));
        }

        boolean keepsTheTiles() {
            return withoutGaps().images().anyMatch(image -> image.before.equals(image.after));
        }

        /** Tells whether the tiles end up at neither wall. */
        boolean leavesAGap() {
            return Stream.of(after, Lists.reverse(after))
                    .allMatch(line -> line.subList(0, tiles(line).size()).contains(0L));
        }

        private static List<Long> merged(List<Long> tiles) {
            List<Long> merged = new ArrayList<>(tiles);
            for (int at = 0; at + 1 < merged.size(); at++) {
                if (merged.get(at).equals(merged.get(at + 1))) {
                    merged.set(at, 2 * merged.remove(at + 1));
                }
            }
            return merged;
        }
    }

    /** Returns the innermost call, among or below these calls, that turned a line just as the false step does. */
    Optional<Call> spoilerAmong(List<Call> calls) {
        return calls.stream()
                .filter(call -> spoilsItsLine(call) || effects.changeBy(call).anyMatch(this::spoilsALine))
                .findFirst()
                .map(call -> spoilerAmong(call.calls()).orElse(call));
    }

    /** To leave a pair or a gap is a fault only in a function that is meant to make the whole move. */
    private boolean spoilsItsLine(Call call) {
        return changeOfALine(call)
                .filter(line -> effects.merges(call.function())
                        ? hasItsWrongTiles(line)
                                || (line.leavesAGap() && linesOfTheStep().anyMatch(line::equals))
                        : hasItsWrongTiles(line) && !line.keepsTheTiles())
                .isPresent();
    }

    /** Across the direction of a move any line changes, so only the direction with fewer false lines is looked at. */
    private boolean spoilsALine(Effects.Change pass) {
        List<List<LineChange>> falseLines = Stream.of(Direction.LEFT, Direction.UP)
                .map(axis -> lines(pass.before(), pass.after(), axis))
                .map(lines -> lines.filter(line -> !line.keepsTheTiles() && !line.mergesRightly())
                        .toList())
                .toList();
        // A helper that changes the sum of one line at a time only takes its tiles out, or puts them back.
        boolean isAPass = effects.changesBy(pass.call().function())
                .anyMatch(other -> other.before().differsInSeveralLines(other.after())
                        || (!other.before().equals(other.after())
                                && other.before().sum() == other.after().sum()));
        return isAPass
                && !pass.before().leadsTo(pass.after())
                && falseLines.stream().noneMatch(List::isEmpty)
                && falseLines.stream().flatMap(List::stream).anyMatch(this::hasItsWrongTiles);
    }

    /** Tells whether a line gets the wrong tiles, and the false step gives one of its lines the same. */
    private boolean hasItsWrongTiles(LineChange line) {
        return !line.mergesRightly()
                && linesOfTheStep().map(LineChange::withoutGaps).anyMatch(line.withoutGaps()::equals);
    }

    private Stream<LineChange> linesOfTheStep() {
        return lines(meant.before(), made, meant.move()).flatMap(LineChange::images);
    }

    /** Tells whether a call was handed a line, and made a larger tile in it. */
    static boolean mergesALine(Call call) {
        return changeOfALine(call)
                .filter(line -> Collections.max(line.before) >= 2
                        && line.after.stream().anyMatch(tile -> tile > Collections.max(line.before)))
                .isPresent();
    }

    /** Tells whether a call returned or altered a list of numbers, which may be a line. */
    static boolean mayMakeALine(Call call) {
        return IntStream.range(0, call.atEnd().items().size())
                .anyMatch(at -> call.atEnd().item(at).item(0).isNumber()
                        && !call.atEnd().item(at).equals(call.atStart().item(at)));
    }

    private static List<Long> tiles(List<Long> line) {
        return line.stream().filter(cell -> cell != 0).toList();
    }

    /** Takes the first argument that is a list of numbers, and the result or else what has become of that argument. */
    private static Optional<LineChange> changeOfALine(Call call) {
        for (int at = 0; at < call.function().parameters(); at++) {
            Value given = call.atStart().item(at);
            if (given.item(0).isNumber()) {
                Value made = call.result().item(0).isNumber()
                        ? call.result()
                        : call.atEnd().item(at);
                return Optional.of(new LineChange(numbers(given), numbers(made)));
            }
        }
        return Optional.empty();
    }

    private static Stream<LineChange> lines(RawBoard before, RawBoard after, Direction move) {
        return Streams.zip(before.lines(move).stream(), after.lines(move).stream(), LineChange::new);
    }

    private static List<Long> numbers(Value line) {
        return line.items().stream().map(Value::number).toList();
    }
}
