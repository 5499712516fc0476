package dev.tilemax.host.run;

import dev.tilemax.host.failure.Crashes;
import dev.tilemax.host.failure.ExitGuard;
import dev.tilemax.host.plugin.LoadedSolver;
import java.util.List;
import java.util.OptionalLong;
import java.util.concurrent.atomic.AtomicReference;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * Notices when a thread of a solver dies of an exception or calls {@code System.exit}. Either leaves part of a search
 * undone, so the answer must not pass as proven.
 *
 * <p>The thread may be virtual, or belong to a pool that serves many boards, so nothing ties it to one search. Its
 * failure therefore counts against every search that was under way, and every later one.
 */
final class ThreadWatch implements Thread.UncaughtExceptionHandler, AutoCloseable {
    /**
     * The first thing that went wrong.
     *
     * @param what such as "called System.exit"
     * @param nanos when, by {@link System#nanoTime()}
     */
    record Fault(Thread thread, String what, long nanos) {}

    private final LoadedSolver solver;
    private final ExitGuard guard;
    private final HeapReserve reserve;
    private final Thread.@Nullable UncaughtExceptionHandler previous;
    private final AtomicReference<@Nullable Fault> first = new AtomicReference<>();

    /** Starts to watch. A thread without a handler of its own, virtual or not, reports to the default handler. */
    ThreadWatch(LoadedSolver solver, ExitGuard guard, HeapReserve reserve) {
        this.solver = solver;
        this.guard = guard;
        this.reserve = reserve;
        this.previous = Thread.getDefaultUncaughtExceptionHandler();
        Thread.setDefaultUncaughtExceptionHandler(this);
    }

    @Override
    public void uncaughtException(Thread thread, Throwable thrown) {
        long nanos = System.nanoTime();
        if (thrown instanceof OutOfMemoryError) {
            reserve.release();
        }
        if (suspects(thread).isEmpty()) {
            thrown.printStackTrace();
            return;
        }
        String what = "lost a thread";
        try {
            what = Crashes.describe("lost a thread to " + thrown, thrown);
        } finally { // a plug-in's exception may not even be able to describe itself
            note(thread, what, nanos);
        }
    }

    @Nullable
    Fault firstFault() {
        OptionalLong exitNanos = guard.exitNanos();
        if (exitNanos.isPresent()) { // spares every other run the start-up cost of these lambdas
            guard.takeExitCaller(thread -> !suspects(thread).isEmpty()).ifPresent(caller -> {
                note(caller, "called System.exit" + Crashes.place(caller.getStackTrace()), exitNanos.getAsLong());
            });
        }
        return first.get();
    }

    /** Returns the solvers for which a thread may be working: this one, and the plug-ins that it has called. */
    private List<LoadedSolver> suspects(Thread thread) {
        return solver.withCalledPlugins().stream()
                .filter(each -> each.mayOwn(thread))
                .toList();
    }

    /** Keeps the first fault, worded to follow this solver's name. If several solvers may own the thread, it names all. */
    private void note(Thread thread, String what, long nanos) {
        String others = suspects(thread).stream()
                .filter(each -> !each.name().equals(solver.name()))
                .map(LoadedSolver::label)
                .collect(Collectors.joining(" or "));
        String subject = others.isEmpty()
                ? ""
                : solver.mayOwn(thread) ? "or " + others + ", which it called, " : "called " + others + ", which ";
        first.compareAndSet(null, new Fault(thread, subject + what, nanos));
    }

    @Override
    public void close() {
        Thread.setDefaultUncaughtExceptionHandler(previous);
    }
}
