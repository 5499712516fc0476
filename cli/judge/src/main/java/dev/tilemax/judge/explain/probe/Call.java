package dev.tilemax.judge.explain.probe;

import dev.tilemax.judge.explain.place.Node;
import dev.tilemax.judge.explain.place.Outline;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** One call in the log. */
public final class Call {
    private final Function function;
    private final @Nullable Call caller;
    private final int depth;
    private final boolean repeats;
    private final Value atStart;
    private Value atEnd = Value.NOTHING;
    private final List<Call> calls = new ArrayList<>();
    private final List<Node> loops = new ArrayList<>();
    private final int loopsOfCallerBefore;

    Call(Function function, @Nullable Call caller, boolean repeats, Value atStart) {
        this.function = function;
        this.caller = caller;
        this.depth = caller == null ? 0 : caller.depth + 1;
        this.loopsOfCallerBefore = caller == null ? 0 : caller.loops.size();
        this.repeats = repeats;
        this.atStart = atStart;
    }

    void end(Value variables) {
        atEnd = variables;
    }

    public Function function() {
        return function;
    }

    public Optional<Call> caller() {
        return Optional.ofNullable(caller);
    }

    /** Returns the caller's function or, in a script, the last loop outside all functions that leads to this one. */
    public Optional<Function> calledFrom() {
        return caller().map(Call::function)
                .or(() -> Outline.scriptLoopThatCalls(function.code()).map(Function::unnamed));
    }

    /** Returns the caller, its caller, and so on. */
    public Stream<Call> callers() {
        return Stream.iterate(caller, Objects::nonNull, call -> call.caller);
    }

    /** Returns the nearest of its {@link #callers} that is one of these functions. */
    public Optional<Call> callerAmong(Set<Function> functions) {
        return callers().filter(call -> functions.contains(call.function)).findFirst();
    }

    /** Returns the number of its {@link #callers}. */
    public int depth() {
        return depth;
    }

    /** Tells whether it starts as an earlier call did. The log then lacks the calls that it makes. */
    public boolean repeats() {
        return repeats;
    }

    /** Returns the list of its variables when it starts. */
    public Value atStart() {
        return atStart;
    }

    /** Returns the list of the same variables when it ends, followed by its result. */
    public Value atEnd() {
        return atEnd;
    }

    public Value result() {
        return atEnd.item(atStart.items().size());
    }

    /** Returns the loops that it enters itself, in order. A loop is listed at most once between two calls. */
    public List<Node> loops() {
        return loops;
    }

    /** Returns the loops that its caller entered before it, and since another of that caller's calls began. */
    public List<Node> loopsOfCallerSince(Optional<Call> earlier) {
        return caller == null
                ? List.of()
                : caller.loops.subList(
                        earlier.map(call -> call.loopsOfCallerBefore).orElse(0), loopsOfCallerBefore);
    }

    /** Returns the calls that it makes itself. */
    public List<Call> calls() {
        return calls;
    }
}
