package dev.tilemax.host.plugin;

import dev.tilemax.spi.Runner;
import dev.tilemax.spi.Search;
import dev.tilemax.spi.Solver;
import dev.tilemax.spi.SolverOption;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.concurrent.CopyOnWriteArraySet;
import org.jspecify.annotations.Nullable;

/**
 * A solver and where it came from. It was asked about itself once, while loading, so that from then on only {@link
 * #solve} runs a plug-in's code. A test fails if {@link Solver} gains a method that is not answered here.
 *
 * @param origin the jar, or {@code built-in}
 */
public record LoadedSolver(
        String name,
        int defaultDepth,
        String description,
        boolean exact,
        boolean concurrent,
        boolean supportsUnlimitedDepth,
        List<SolverOption<?>> options,
        String origin,
        SolverState state)
        implements Solver {
    static final String BUILT_IN = "built-in";

    /**
     * The solver that a thread is running. Java calls {@code childValue} whenever that thread creates another, a virtual
     * one too, which is how the host learns that a solver has threads of its own.
     */
    private static final ThreadLocal<@Nullable LoadedSolver> RUNNING = new InheritableThreadLocal<>() {
        @Override
        protected @Nullable LoadedSolver childValue(@Nullable LoadedSolver running) {
            if (running != null) {
                running.state.startedThread = true;
            }
            return running;
        }
    };

    /** What changes as the solver runs. */
    static final class SolverState {
        private final Set<LoadedSolver> calledPlugins = new CopyOnWriteArraySet<>();

        /** Null once the solver is unloaded. */
        private volatile @Nullable Solver instance;

        private volatile boolean instanceAbandoned;
        private volatile boolean startedThread;
    }

    /** Asks the solver about itself, which may throw anything. */
    public static LoadedSolver of(Solver solver, String origin) {
        SolverState state = new SolverState();
        state.instance = solver;
        return new LoadedSolver(
                Objects.requireNonNullElse(solver.name(), ""),
                solver.defaultDepth(),
                Objects.requireNonNullElse(solver.description(), ""),
                solver.exact(),
                solver.concurrent(),
                solver.supportsUnlimitedDepth(),
                List.copyOf(Objects.requireNonNullElse(solver.options(), List.of())),
                origin,
                state);
    }

    /** Refuses a solver whose answers about itself would keep it from being chosen or run. */
    void requireUsable() throws LoadFailure {
        if (!name.matches("(?![._-])(\\w|[.-]){1,40}")) { // ranges such as [a-z] would slow the start
            throw new LoadFailure(
                    origin,
                    "a solver has the invalid name '" + name + "'",
                    "use 1 to 40 ASCII letters, digits, '.', '_' or '-', and start with a letter or digit");
        }
        try {
            Runner.of(this);
        } catch (IllegalArgumentException refused) {
            throw new LoadFailure(
                    origin, "'" + name + "': " + refused.getMessage(), "mend defaultDepth() or options()");
        }
    }

    @Override
    public void solve(Search search) {
        Solver solver = state.instance;
        if (solver == null) {
            throw new IllegalStateException("it was unloaded to free a full heap");
        }
        // Libraries look for their own resources through this loader, and must find the plug-in's, not ours.
        Thread thread = Thread.currentThread();
        ClassLoader ours = thread.getContextClassLoader();
        thread.setContextClassLoader(solver.getClass().getClassLoader());
        LoadedSolver caller = RUNNING.get();
        RUNNING.set(this);
        try {
            (state.instanceAbandoned ? replace(solver) : solver).solve(search);
        } finally {
            RUNNING.set(caller);
            thread.setContextClassLoader(ours);
        }
    }

    public boolean builtIn() {
        return origin.equals(BUILT_IN);
    }

    /** Returns the name and the jar, for messages. */
    public String label() {
        return "the solver '" + name + "' (" + origin + ")";
    }

    /** Returns this solver, and then the plug-ins that it has called so far, directly or not. */
    public List<LoadedSolver> withCalledPlugins() {
        List<LoadedSolver> all = new ArrayList<>(List.of(this));
        all.addAll(state.calledPlugins);
        return all;
    }

    /** Notes a called plug-in as a suspect for failures of threads. Built-in solvers report their own. */
    void noteCallOf(LoadedSolver other) {
        if (!other.name.equals(name) && !other.builtIn()) {
            state.calledPlugins.add(other);
        }
    }

    /**
     * Tells whether this solver, or a plug-in that it has called, has started a thread that may outlive a search. The
     * built-in solvers join theirs.
     */
    public boolean mayLeaveThreads() {
        boolean started = state.startedThread && !builtIn();
        for (LoadedSolver called : state.calledPlugins) {
            started |= called.state.startedThread;
        }
        return started;
    }

    /** Tells whether a thread may be working for this solver, rather than for another plug-in. */
    public boolean mayOwn(Thread thread) {
        Solver solver = state.instance;
        return solver != null && CoreOnlyLoader.mayRunCodeOf(solver.getClass().getClassLoader(), thread);
    }

    /** Notes that a search may never return. A solver that is not concurrent then gets a new instance for the next. */
    public void abandonSearch() {
        state.instanceAbandoned = !concurrent;
    }

    /** Drops the last reference to a plug-in's classes, so that even its static fields can be collected. */
    public void unload() {
        if (!builtIn()) {
            state.instance = null;
        }
    }

    private Solver replace(Solver abandoned) {
        try {
            Solver fresh = abandoned.getClass().getConstructor().newInstance();
            state.instance = fresh;
            state.instanceAbandoned = false;
            return fresh;
        } catch (ReflectiveOperationException e) {
            throw new IllegalStateException("a second instance cannot be made", e);
        }
    }
}
