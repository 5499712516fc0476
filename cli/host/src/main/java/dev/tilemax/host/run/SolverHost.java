package dev.tilemax.host.run;

import dev.tilemax.host.failure.ExitGuard;
import dev.tilemax.host.plugin.LoadedSolver;
import dev.tilemax.spi.Runner;
import jakarta.inject.Inject;
import java.time.Duration;
import org.jspecify.annotations.Nullable;

/** Runs solvers under supervision: whatever one does, its caller gets an {@link Outcome}. */
public record SolverHost(ExitGuard guard, HeapReserve reserve) {
    @Inject
    public SolverHost {}

    /**
     * Returns a scheduler for any number of boards. Close it before you open the next.
     *
     * @param timeLimit per board; it is added to the runner here
     */
    public SearchScheduler open(LoadedSolver solver, Runner runner, @Nullable Duration timeLimit) {
        return new SearchScheduler(solver, runner, timeLimit, new ThreadWatch(solver, guard, reserve), reserve);
    }
}
