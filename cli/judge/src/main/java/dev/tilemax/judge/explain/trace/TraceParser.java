package dev.tilemax.judge.explain.trace;

import com.google.common.primitives.Longs;
import dev.tilemax.board.Board;
import dev.tilemax.host.failure.Failure;
import dev.tilemax.judge.problem.Problem;
import dev.tilemax.judge.program.process.Execution.Trace;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Turns trace lines into the boards that a program visited, and refuses lines that fit no search. */
final class TraceParser {
    /** Digits that are no number of their own: those of a type as in {@code np.int64(2)}, and the 0 of 2.0. */
    private static final Pattern NOISE = Pattern.compile("\\b(?:u?int|float)\\d+|(?<=\\d)\\.0(?=[\\s,\\])]|$)");

    /** A hyphen that directly follows a word or a number is punctuation, not a sign. */
    private static final Pattern NUMBER = Pattern.compile("(?:(?<!\\w)-)?\\d+");

    private TraceParser() {}

    /**
     * Returns the visits in the order of the lines. The first is the start, whether or not a line shows it.
     *
     * @throws Failure if the lines describe no search from this board, so that nothing may be concluded from them
     */
    static List<Visit> parse(Trace trace, Board board, int depth) {
        RawBoard start = RawBoard.of(board);
        List<long[]> lines = lines(trace);
        CellLayout layout = CellLayout.find(lines, start).orElseThrow(() -> Failure.of("trace.unclear.first-line"));
        List<Visit> visits = visits(lines, layout);
        requireSteadyCounter(visits, depth);
        List<Visit> firsts = visits.stream().filter(visit -> visit.moves() == 0).toList();
        if (!firsts.stream().map(Visit::board).allMatch(start::isLike)) {
            // The first moves were made before the search was called, so there is one such line for each direction.
            if (firsts.size() > Steps.DIRECTIONS) {
                throw Failure.of("trace.unclear.counter");
            }
            return Stream.concat(Stream.of(new Visit(0, start)), visits.stream().map(visit -> visit.after(1)))
                    .toList();
        }
        int idle = Visit.countsAnIdleCall(visits, depth) ? 1 : 0;
        return visits.stream()
                .filter(visit -> visit.moves() >= idle)
                .map(visit -> visit.after(-idle))
                .toList();
    }

    /** Returns the numbers of each line: first the counter, and then the cells with any padding around them. */
    private static List<long[]> lines(Trace trace) {
        // A trace that was cut off may end in the middle of a line.
        int whole = Math.max(0, trace.lines().size() - (trace.complete() ? 0 : 1));
        Map<String, long[]> parsed = new HashMap<>(); // most lines are repeats
        List<long[]> lines = trace.lines().subList(0, whole).stream()
                .map(text -> parsed.computeIfAbsent(text, TraceParser::numbersIn))
                .toList();
        if (lines.isEmpty() || lines.stream().anyMatch(line -> line.length < 2)) {
            throw Failure.of("trace.unclear.no-numbers");
        }
        for (int at = 1; at < whole; at++) {
            if (lines.get(at).length != lines.get(0).length) {
                throw Failure.of("trace.unclear.lengths", at + 1, lines.get(at).length - 1, lines.get(0).length - 1);
            }
        }
        return lines;
    }

    private static long[] numbersIn(String line) {
        return NUMBER.matcher(NOISE.matcher(line).replaceAll(""))
                .results()
                .mapToLong(number -> Objects.requireNonNullElse(Longs.tryParse(number.group()), Long.MAX_VALUE))
                .toArray();
    }

    /** The counter may start anywhere, and rise or fall: its first change shows which. */
    private static List<Visit> visits(List<long[]> lines, CellLayout layout) {
        long first = lines.get(0)[0];
        int sign = lines.stream()
                .mapToInt(line -> Long.compare(line[0], first))
                .filter(change -> change != 0)
                .findFirst()
                .orElse(1);
        return lines.stream()
                .map(line -> new Visit((int) (line[0] - first) * sign, layout.read(line)))
                .toList();
    }

    /** Refuses a number that counts something other than moves, such as calls. */
    private static void requireSteadyCounter(List<Visit> visits, int depth) {
        int deepest = 0;
        for (Visit visit : visits) {
            if (visit.moves() < 0 || visit.moves() > deepest + 1) {
                throw Failure.of("trace.unclear.counter");
            }
            deepest = Math.max(deepest, visit.moves());
        }
        boolean neverRepeats = deepest == visits.size() - 1 && deepest - 1 > depth;
        boolean neverChanges = deepest == 0 && visits.stream().distinct().count() > 1 && depth > 1;
        if (neverRepeats || neverChanges || deepest - 2 > Math.max(depth, Problem.HARD.depth())) {
            throw Failure.of("trace.unclear.counter");
        }
    }
}
