package dev.tilemax.judge.problem;

import com.google.common.cache.Cache;
import com.google.common.cache.CacheBuilder;
import dev.tilemax.board.Board;
import dev.tilemax.host.failure.Background;
import dev.tilemax.host.failure.ExitCode;
import dev.tilemax.host.failure.Failure;
import dev.tilemax.spi.Result;
import dev.tilemax.spi.Run;
import dev.tilemax.spi.Runner;
import dev.tilemax.spi.Solver;
import java.time.Duration;

/** The source of right answers, of which it remembers the latest. Any number of threads may ask at once. */
public final class Oracle {
    private static final long REMEMBERED_BYTES = 16 << 20;
    private static final int BYTES_BESIDE_THE_CELLS = 512;

    /** Only a depth beyond Hard's has a limit: up to there, every search ends soon. */
    private static final Duration DEEP_TIME_LIMIT = Duration.ofMinutes(1);

    private record Question(Board board, int depth) {}

    private final Runner runner;
    private final Cache<Question, Result> answers = CacheBuilder.newBuilder()
            .maximumWeight(REMEMBERED_BYTES)
            .weigher((Question question, Result result) ->
                    Long.BYTES * question.board.size() * question.board.size() + BYTES_BESIDE_THE_CELLS)
            .build();

    /** Takes a solver that is exact and concurrent. */
    public Oracle(Solver solver) {
        Runner whole = Runner.of(solver);
        this.runner = whole.withThreads(1).withMemoryBytes(whole.memoryBytes() / whole.threads());
    }

    /**
     * Returns the largest tile, and a shortest way to it.
     *
     * @throws Failure if that cannot be proven
     */
    public Result solve(Board board, Problem problem) {
        Question question = new Question(board, problem.depth());
        // Not Cache.get: a thread that waited for another's search would also share that search's interruption.
        Result result = answers.getIfPresent(question);
        if (result == null) {
            result = prove(board, problem);
            answers.put(question, result);
        }
        return result;
    }

    private Result prove(Board board, Problem problem) {
        Runner atDepth = runner.withDepth(problem.depth());
        Result result = problem.depth() <= Problem.HARD.depth()
                ? atDepth.solve(board)
                : untilInterrupted(atDepth.withTimeLimit(DEEP_TIME_LIMIT).prepare(board));
        if (!result.proven()) {
            String advice = problem.isStandard() ? "" : "; try a smaller --depth, or smaller boards";
            throw new Failure(ExitCode.LIMIT, "cannot prove the answer to a board of size " + board.size() + advice);
        }
        return result;
    }

    /** A search does not notice an interrupt, so it runs on another thread while this one waits. */
    private static Result untilInterrupted(Run run) {
        try {
            return Background.await(Background.call("oracle", run::execute));
        } finally {
            run.stop();
        }
    }
}
