package dev.tilemax.judge.verdict;

import dev.tilemax.board.Board;
import dev.tilemax.board.Direction;
import dev.tilemax.host.failure.Interrupted;
import dev.tilemax.host.plugin.SolverChoice;
import dev.tilemax.host.run.EndReason;
import dev.tilemax.host.run.Outcome;
import dev.tilemax.host.run.SearchScheduler;
import dev.tilemax.host.run.SolverHost;
import dev.tilemax.judge.program.process.RunningClock;
import dev.tilemax.message.Message;
import dev.tilemax.message.Messages;
import dev.tilemax.spi.Result;
import dev.tilemax.spi.Runner;
import dev.tilemax.spi.Search;
import java.time.Duration;
import java.util.Optional;

/** A solver in this process. One that claims to be exact owes the fewest moves as well as the largest tile. */
public final class SolverContestant implements Contestant, AutoCloseable {
    /** Enough to exercise a solver's own threading while other boards run beside it. */
    private static final int THREADS_SIDE_BY_SIDE = 2;

    /** A search that lost more than this to a suspension of tilemax was not timed fairly. */
    private static final Duration NOTICEABLE_PAUSE = RunningClock.TICK;

    private final SearchScheduler scheduler;
    private final Duration timeLimit;
    private final boolean exact;
    private final int lanes;

    /** Opens the one scheduler that all boards share. The depth is the problem's, whatever the solver's own may be. */
    public SolverContestant(SolverHost host, SolverChoice choice, int depth, Duration timeLimit) {
        Runner runner = choice.runner().withDepth(depth);
        this.timeLimit = timeLimit;
        this.exact = choice.solver().exact();
        this.lanes = choice.solver().concurrent() && depth != Search.UNLIMITED ? runner.threads() : 1;
        this.scheduler = host.open(
                choice.solver(), lanes == 1 ? runner : runner.withThreads(lanes * THREADS_SIDE_BY_SIDE), timeLimit);
        scheduler.limitThreadsPerSearch(THREADS_SIDE_BY_SIDE);
    }

    @Override
    public Trial attempt(Board board, Result expected, Duration limit) {
        long wallStart = System.nanoTime();
        long runningStart = RunningClock.nanoTime();
        Outcome outcome = scheduler.submit(board).await(soFar -> {});
        Duration paused = Duration.ofNanos((System.nanoTime() - wallStart) - (RunningClock.nanoTime() - runningStart));
        if (outcome.fault().isEmpty()
                && outcome.ending() != EndReason.INTERRUPTED
                && paused.compareTo(NOTICEABLE_PAUSE) > 0) {
            outcome = scheduler.submit(board).await(soFar -> {});
        }
        Result result = outcome.result();
        Ruling ruling = switch (outcome.ending()) {
            case INTERRUPTED -> throw new Interrupted();
            case CRASHED -> Ruling.of(Verdict.RE, "crashed", outcome.fault());
            case ABANDONED -> Ruling.of(Verdict.TLE, "ignoredLimit", outcome.fault());
            default ->
                scheduler
                        .threadFault()
                        .map(fault -> Ruling.of(Verdict.RE, "crashed", fault))
                        .orElseGet(() -> rule(result, expected));
        };
        String output = Long.toString(result.best());
        return new Trial(board, expected, ruling.verdict(), output, ruling.fault(), result.elapsed());
    }

    @Override
    public int lanes() {
        return lanes;
    }

    /** A crash may leave the solver's one instance damaged, or one of its threads stuck in {@code System.exit}. */
    @Override
    public boolean survivesCrashes() {
        return false;
    }

    @Override
    public boolean exact() {
        return exact;
    }

    @Override
    public boolean hasCrashed() {
        return scheduler.threadFault().isPresent();
    }

    @Override
    public void close() {
        scheduler.close();
    }

    private record Ruling(Verdict verdict, Optional<Message> fault) {
        static Ruling of(Verdict verdict, String fault, Object... details) {
            return new Ruling(verdict, Optional.of(Messages.get("fault." + fault, details)));
        }
    }

    private Ruling rule(Result result, Result expected) {
        if (result.ending() == Result.Ending.TIME_LIMIT || result.elapsed().compareTo(timeLimit) > 0) {
            return Ruling.of(Verdict.TLE, "time");
        }
        if (result.ending() == Result.Ending.MEMORY_LIMIT) {
            return Ruling.of(Verdict.RE, "memory");
        }
        if (result.best() != expected.best()) {
            return exact ? new Ruling(Verdict.WA, Optional.empty()) : Ruling.of(Verdict.WA, "inexact");
        }
        if (exact && result.moves().size() > expected.moves().size()) {
            return Ruling.of(Verdict.WA, "detour", Direction.letters(result.moves()));
        }
        return new Ruling(Verdict.AC, Optional.empty());
    }
}
