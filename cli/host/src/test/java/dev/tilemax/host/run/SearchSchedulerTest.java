package dev.tilemax.host.run;

import static org.assertj.core.api.Assertions.assertThat;
import static org.mockito.ArgumentMatchers.any;
import static org.mockito.Mockito.doAnswer;
import static org.mockito.Mockito.mock;
import static org.mockito.Mockito.when;

import dev.tilemax.board.Board;
import dev.tilemax.host.failure.ExitGuard;
import dev.tilemax.host.plugin.LoadedSolver;
import dev.tilemax.spi.Runner;
import dev.tilemax.spi.Search;
import dev.tilemax.spi.Solver;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.Semaphore;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

@Timeout(60) // against hangs
class SearchSchedulerTest {
    private static final Board BOARD = Board.of(new long[] {2});

    /** A search that has begun, and that ignores everything until the test lets it return. */
    private record Begun(Search search, Semaphore end) {}

    private final BlockingQueue<Begun> begun = new LinkedBlockingQueue<>();
    private SearchScheduler searches;

    private void open(boolean concurrent, Duration timeLimit) {
        Solver solver = mock(Solver.class);
        when(solver.concurrent()).thenReturn(concurrent);
        doAnswer(call -> {
                    Semaphore end = new Semaphore(0);
                    begun.add(new Begun(call.getArgument(0), end));
                    end.acquire();
                    return null;
                })
                .when(solver)
                .solve(any());
        Runner runner = Runner.of(solver).withThreads(2).withMemoryBytes(1000);
        searches = new SolverHost(new ExitGuard(), new HeapReserve())
                .open(LoadedSolver.of(solver, "test.jar"), runner, timeLimit);
    }

    @AfterEach
    void close() {
        searches.close();
    }

    @Test
    void aLoneBoardGetsEverythingWaitingOnesShareAndTheLastInherits() throws InterruptedException {
        open(true, null);
        searches.submit(BOARD);
        Begun lone = begun.take();
        assertThat(lone.search.threads()).isEqualTo(2);
        assertThat(lone.search.memoryBytes()).isEqualTo(1000);

        searches.submit(BOARD);
        searches.submit(BOARD);
        lone.end.release();
        Begun first = begun.take();
        Begun last = begun.take();
        assertThat(last.search.threads()).isEqualTo(1);
        assertThat(last.search.memoryBytes()).isEqualTo(500);

        first.end.release();
        while (last.search.threads() < 2) {
            Thread.sleep(1);
        }
        last.end.release();
    }

    @Test
    void underACeilingBoardsSubmittedOneByOneRunSideBySide() throws InterruptedException {
        open(true, null);
        searches.limitThreadsPerSearch(1);
        searches.submit(BOARD);
        Begun first = begun.take();
        searches.submit(BOARD);
        Begun second = begun.take();

        assertThat(List.of(first.search.threads(), second.search.threads())).containsOnly(1);
        first.end.release();
        second.end.release();
    }

    @Test
    void aSolverThatIsNotConcurrentGetsOneBoardAtATime() throws InterruptedException {
        open(false, null);
        SearchJob[] jobs = {searches.submit(BOARD), searches.submit(BOARD), searches.submit(BOARD)};
        for (SearchJob job : jobs) {
            Begun only = begun.take();
            assertThat(only.search.threads()).isEqualTo(2);
            assertThat(begun).isEmpty();
            only.end.release();
            assertThat(job.await(soFar -> {}).ending()).isEqualTo(EndReason.FINISHED);
        }
    }

    @Test
    void aDeafSolverIsAbandonedAtTheTimeLimit() throws InterruptedException {
        open(true, Duration.ofMillis(1));
        Outcome outcome = searches.submit(BOARD).await(soFar -> {});
        assertThat(outcome.ending()).isEqualTo(EndReason.ABANDONED);
        assertThat(outcome.result().best()).isEqualTo(2);
        begun.take().end.release();
    }

    @Test
    void theBoardBehindAnAbandonedSearchGetsItsTurn() throws InterruptedException {
        open(true, Duration.ofMillis(1));
        SearchJob deaf = searches.submit(BOARD);
        Begun stuck = begun.take();
        SearchJob behind = searches.submit(BOARD);

        assertThat(deaf.await(soFar -> {}).ending()).isEqualTo(EndReason.ABANDONED);
        assertThat(begun).isEmpty();
        assertThat(behind.await(soFar -> {}).ending()).isEqualTo(EndReason.ABANDONED);
        begun.take().end.release();
        stuck.end.release();
    }

    @Test
    void anInterruptStopsTheSearch() throws InterruptedException {
        open(true, null);
        SearchJob job = searches.submit(BOARD);
        Begun running = begun.take();
        Thread.currentThread().interrupt();

        assertThat(job.await(soFar -> {}).ending()).isEqualTo(EndReason.INTERRUPTED);
        assertThat(running.search.shouldStop()).isTrue();
        running.end.release();
    }
}
