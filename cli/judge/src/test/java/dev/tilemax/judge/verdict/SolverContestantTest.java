package dev.tilemax.judge.verdict;

import static dev.tilemax.board.Direction.LEFT;
import static dev.tilemax.board.Direction.UP;
import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.util.concurrent.Uninterruptibles;
import com.google.inject.Guice;
import dev.tilemax.board.Board;
import dev.tilemax.host.plugin.LoadedSolver;
import dev.tilemax.host.plugin.SolverChoice;
import dev.tilemax.host.run.SolverHost;
import dev.tilemax.judge.BuiltIn;
import dev.tilemax.judge.problem.Problem;
import dev.tilemax.spi.Runner;
import dev.tilemax.spi.Search;
import dev.tilemax.spi.Solver;
import java.time.Duration;
import java.util.Collections;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.CountDownLatch;
import java.util.function.Consumer;
import org.junit.jupiter.api.Test;

class SolverContestantTest {
    private static final Board PAIR = Board.of(new long[] {2, 2}, new long[] {0, 0});
    private static final SolverHost HOST = Guice.createInjector().getInstance(SolverHost.class);
    private static final Duration AMPLE = Duration.ofMinutes(1);
    private static final Duration SHORT = Duration.ofMillis(20);

    private record Scripted(boolean exact, Consumer<Search> script) implements Solver {
        @Override
        public String name() {
            return "scripted";
        }

        @Override
        public int defaultDepth() {
            return 0;
        }

        @Override
        public void solve(Search search) {
            script.accept(search);
        }
    }

    @Test
    void usesTheProblemsDepth() throws InterruptedException {
        assertThat(attempt(true, search -> search.offer(List.of(LEFT)), AMPLE).verdict())
                .isEqualTo(Verdict.AC);
    }

    @Test
    void onlyAnExactSolverOwesTheFewestMoves() throws InterruptedException {
        Consumer<Search> detour = search -> search.offer(List.of(UP, LEFT));

        Trial exact = attempt(true, detour, AMPLE);

        assertThat(exact.verdict()).isEqualTo(Verdict.WA);
        assertThat(exact.fault().orElseThrow().english()).contains("UL", "shortest");
        assertThat(attempt(false, detour, AMPLE).verdict()).isEqualTo(Verdict.AC);
    }

    @Test
    void everySolverOwesTheLargestTile() throws InterruptedException {
        assertThat(attempt(false, search -> {}, AMPLE).verdict()).isEqualTo(Verdict.WA);
    }

    @Test
    void anIllegalSequenceIsARuntimeError() throws InterruptedException {
        Trial trial = attempt(true, search -> search.offer(Collections.nCopies(6, LEFT)), AMPLE);

        assertThat(trial.verdict()).isEqualTo(Verdict.RE);
        assertThat(trial.fault().orElseThrow().english()).contains("offered 6 moves");
    }

    @Test
    void aThreadThatDiesBetweenBoardsIsARuntimeErrorAndNoWrongAnswer() throws InterruptedException {
        CountDownLatch answered = new CountDownLatch(1);
        List<Thread> helpers = new CopyOnWriteArrayList<>();
        Solver solver = new Scripted(true, search -> {
            if (helpers.isEmpty()) {
                helpers.add(new Thread(() -> {
                    Uninterruptibles.awaitUninterruptibly(answered);
                    throw new IllegalStateException("helper lost");
                }));
                helpers.get(0).start();
                search.offer(List.of(LEFT));
            }
        });

        try (SolverContestant contestant = contestant(solver, AMPLE)) {
            assertThat(attempt(contestant).verdict()).isEqualTo(Verdict.AC);
            answered.countDown();
            helpers.get(0).join();

            assertThat(contestant.hasCrashed()).isTrue();
            assertThat(attempt(contestant).verdict()).isEqualTo(Verdict.RE);
        }
    }

    @Test
    void givingUpForLackOfMemoryIsARuntimeError() throws InterruptedException {
        assertThat(attempt(true, Search::stopAtMemoryLimit, AMPLE).verdict()).isEqualTo(Verdict.RE);
    }

    @Test
    void beingStoppedExceedsTheTimeLimit() throws InterruptedException {
        Consumer<Search> dawdler = search -> {
            search.offer(List.of(LEFT));
            while (!search.shouldStop()) {
                Thread.onSpinWait();
            }
        };

        assertThat(attempt(true, dawdler, SHORT).verdict()).isEqualTo(Verdict.TLE);
    }

    @Test
    void soDoesNeverReturning() throws InterruptedException {
        CountDownLatch release = new CountDownLatch(1);

        Trial trial = attempt(true, search -> Uninterruptibles.awaitUninterruptibly(release), SHORT);
        release.countDown();

        assertThat(trial.verdict()).isEqualTo(Verdict.TLE);
        assertThat(trial.fault().orElseThrow().english()).contains("shouldStop");
    }

    private static Trial attempt(boolean exact, Consumer<Search> script, Duration limit) throws InterruptedException {
        try (SolverContestant contestant = contestant(new Scripted(exact, script), limit)) {
            return attempt(contestant);
        }
    }

    private static Trial attempt(Contestant contestant) throws InterruptedException {
        return contestant.attempt(PAIR, BuiltIn.ORACLE.solve(PAIR, Problem.EASY), AMPLE);
    }

    private static SolverContestant contestant(Solver solver, Duration limit) {
        LoadedSolver loaded = LoadedSolver.of(solver, "test.jar");
        SolverChoice choice = new SolverChoice(solver.name(), loaded, Runner.of(loaded));
        return new SolverContestant(HOST, choice, Problem.EASY.depth(), limit);
    }
}
