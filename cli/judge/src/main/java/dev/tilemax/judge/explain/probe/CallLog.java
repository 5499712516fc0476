package dev.tilemax.judge.explain.probe;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import com.google.common.base.Splitter;
import com.google.common.collect.ImmutableListMultimap;
import com.google.common.collect.ImmutableSet;
import com.google.common.collect.Lists;
import com.google.common.collect.Multimaps;
import com.google.common.primitives.Ints;
import dev.tilemax.board.Board;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/**
 * The calls that a solution made on one board.
 *
 * @param calls in the order in which they started
 * @param cutShort the functions of which later calls are left out
 * @param prints the statements that printed, in order
 * @param output what it printed, without the white space around it
 */
public record CallLog(
        Board board,
        List<Call> calls,
        ImmutableListMultimap<Function, Call> byFunction,
        Set<Function> cutShort,
        List<Function> prints,
        String output) {
    static final int MOST_BYTES = 24 << 20;

    public List<Call> callsOf(Function function) {
        return byFunction.get(function);
    }

    /** Returns the calls of these functions, in the order in which they started. */
    public List<Call> callsOf(Set<Function> functions) {
        return calls.stream()
                .filter(call -> functions.contains(call.function()))
                .toList();
    }

    /** Returns the calls that the same code made before one, the latest first. */
    public List<Call> callsBefore(Call call) {
        List<Call> siblings = call.caller()
                .map(Call::calls)
                .orElseGet(
                        () -> calls.stream().filter(other -> other.depth() == 0).toList());
        return Lists.reverse(siblings.subList(0, siblings.indexOf(call)));
    }

    /** Returns the functions that were called while they ran, in the order in which that first happened. */
    public ImmutableSet<Function> recursive() {
        return calls.stream()
                .filter(call -> call.callerAmong(Set.of(call.function())).isPresent())
                .map(Call::function)
                .collect(ImmutableSet.toImmutableSet());
    }

    static Optional<CallLog> read(Board board, File log, List<Function> functions, int mostCalls, String output)
            throws IOException {
        Map<String, Value> values = new HashMap<>();
        Set<String> starts = new HashSet<>();
        List<Call> calls = new ArrayList<>();
        List<Function> prints = new ArrayList<>();
        Deque<Call> stack = new ArrayDeque<>();
        for (String line : Files.readAllLines(log.toPath(), ISO_8859_1)) {
            List<String> fields = Splitter.on('\t').splitToList(line);
            Value variables = Value.listOf(fields.stream()
                    .skip(1)
                    .map(text -> values.computeIfAbsent(text, Value::parse))
                    .toList());
            String head = fields.get(0);
            Integer number = Ints.tryParse(head.replace("+", ""));
            if (head.equals("-") && !stack.isEmpty()) {
                stack.pop().end(variables);
            } else if (number == null || number < 0 || number >= functions.size()) {
                return Optional.empty(); // threads have written side by side
            } else if (head.startsWith("+") && !functions.get(number).code().isLoop()) {
                prints.add(functions.get(number));
            } else if (head.startsWith("+")) {
                stack.stream()
                        .limit(1)
                        .forEach(call -> call.loops().add(functions.get(number).code()));
            } else {
                Call call = new Call(
                        functions.get(number), stack.peek(), !starts.add(stack.size() + " " + line), variables);
                call.caller().ifPresent(caller -> caller.calls().add(call));
                calls.add(call);
                stack.push(call);
            }
        }
        ImmutableListMultimap<Function, Call> byFunction = Multimaps.index(calls, Call::function);
        Set<Function> cutShort = new HashSet<>(functions);
        cutShort.removeIf(function -> byFunction.get(function).size() < mostCalls && log.length() < MOST_BYTES);
        return Optional.of(new CallLog(board, calls, byFunction, cutShort, prints, output));
    }
}
