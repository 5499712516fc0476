package dev.tilemax.host.run;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.util.concurrent.Futures;
import com.google.common.util.concurrent.Uninterruptibles;
import dev.tilemax.board.Board;
import dev.tilemax.board.Direction;
import dev.tilemax.host.failure.ExitGuard;
import dev.tilemax.host.plugin.LoadedSolver;
import dev.tilemax.spi.Runner;
import dev.tilemax.spi.Search;
import dev.tilemax.spi.Solver;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Consumer;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

@Timeout(60) // against hangs
class ThreadWatchTest {
    private static final Board PAIR = Board.of(new long[] {2, 2}, new long[] {0, 0});

    private final HeapReserve reserve = new HeapReserve();

    private record Scripted(String name, int defaultDepth, Consumer<Search> script) implements Solver {
        @Override
        public void solve(Search search) {
            script.accept(search);
        }
    }

    @Test
    void aPoolKeptBetweenBoardsFailsTheBoardThatItWasWorkingFor() {
        ExecutorService pool = Executors.newSingleThreadExecutor();
        AtomicInteger boards = new AtomicInteger();
        try (SearchScheduler searches = open(search -> {
            if (boards.incrementAndGet() == 1) {
                Futures.getUnchecked(pool.submit(() -> {}));
            } else {
                dieOn(pool);
            }
        })) {
            assertThat(solve(searches).ending()).isEqualTo(EndReason.FINISHED);
            Outcome second = solve(searches);
            assertThat(second.ending()).isEqualTo(EndReason.CRASHED);
            assertThat(second.fault()).contains("lost a thread", "boom");
        } finally {
            pool.shutdown();
        }
    }

    @Test
    void aLostThreadVoidsTheSolversProofs() {
        try (SearchScheduler searches = open(search -> {
            search.ruleOut(4);
            dieOn(task -> new Thread(task).start());
        })) {
            Outcome outcome = solve(searches);
            assertThat(outcome.result().proven()).isFalse();
            assertThat(outcome.optimal()).isFalse();
            assertThat(outcome.atMost()).isEqualTo(4);
        }
    }

    @Test
    void aThreadThatDiesAfterTheLastSearchIsStillReported() throws InterruptedException {
        try (SearchScheduler searches = open(search -> {})) {
            assertThat(solve(searches).ending()).isEqualTo(EndReason.FINISHED);
            assertThat(searches.threadFault()).isEmpty();

            Thread late = new Thread(ThreadWatchTest::boom);
            late.start();
            late.join();
            assertThat(searches.threadFault().orElseThrow()).contains("boom");
        }
    }

    @Test
    void aFullHeapDoesNotHarmTheNextSolver() {
        try (SearchScheduler searches = open(search -> {
            throw new OutOfMemoryError();
        })) {
            assertThat(solve(searches).fault()).contains("OutOfMemoryError");
            assertThat(reserve.isReleased()).isTrue();
        }
        try (SearchScheduler searches = open(search -> search.offer(List.of(Direction.LEFT)))) {
            assertThat(solve(searches).result().proven()).isTrue();
        }
    }

    /** Runs a task that throws, and waits until its thread has dealt with the exception and ended. */
    private static void dieOn(Executor executor) {
        CompletableFuture<Thread> thread = new CompletableFuture<>();
        executor.execute(() -> {
            thread.complete(Thread.currentThread());
            boom();
        });
        Uninterruptibles.joinUninterruptibly(thread.join());
    }

    private static void boom() {
        throw new IllegalStateException("boom");
    }

    private SearchScheduler open(Consumer<Search> script) {
        LoadedSolver solver = LoadedSolver.of(new Scripted("scripted", 1, script), "test.jar");
        return new SolverHost(new ExitGuard(), reserve).open(solver, Runner.of(solver), null);
    }

    private static Outcome solve(SearchScheduler searches) {
        return searches.submit(PAIR).await(soFar -> {});
    }
}
