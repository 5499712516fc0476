package dev.tilemax.host;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.mockito.ArgumentMatchers.any;
import static org.mockito.ArgumentMatchers.argThat;
import static org.mockito.ArgumentMatchers.contains;
import static org.mockito.Mockito.after;
import static org.mockito.Mockito.clearInvocations;
import static org.mockito.Mockito.doAnswer;
import static org.mockito.Mockito.inOrder;
import static org.mockito.Mockito.mock;
import static org.mockito.Mockito.never;
import static org.mockito.Mockito.timeout;
import static org.mockito.Mockito.verify;
import static org.mockito.Mockito.verifyNoInteractions;
import static org.mockito.Mockito.verifyNoMoreInteractions;
import static org.mockito.Mockito.when;

import com.google.inject.Guice;
import com.google.inject.Injector;
import com.google.inject.util.Modules;
import dev.tilemax.board.Board;
import dev.tilemax.host.failure.Failure;
import dev.tilemax.host.plugin.LoadedSolver;
import dev.tilemax.host.plugin.SolverCatalog;
import dev.tilemax.host.plugin.SolverChoice;
import dev.tilemax.host.plugin.SolverDiscovery;
import dev.tilemax.host.plugin.SolverDiscovery.Discovered;
import dev.tilemax.host.plugin.Warnings;
import dev.tilemax.host.run.EndReason;
import dev.tilemax.host.run.Outcome;
import dev.tilemax.host.run.SearchJob;
import dev.tilemax.host.run.SearchScheduler;
import dev.tilemax.host.run.SolverHost;
import dev.tilemax.spi.Search;
import dev.tilemax.spi.Solver;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CountDownLatch;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.mockito.InOrder;

/** What the host calls on a solver, in which order, and what it does not. All is real but discovery and warnings. */
@Timeout(60) // against hangs
class HostPromisesTest {
    private static final Board FIRST = Board.of(new long[] {2});
    private static final Board SECOND = Board.of(new long[] {4});

    private final SolverDiscovery discovery = mock(SolverDiscovery.class);
    private final Warnings warnings = mock(Warnings.class);
    private final Solver solver = named("mine");
    private final Injector host = Guice.createInjector(Modules.override(new HostModule(warnings))
            .with(binder -> binder.bind(SolverDiscovery.class).toInstance(discovery)));
    private final CountDownLatch mayReturn = new CountDownLatch(1);

    @AfterEach
    void releaseTheSolvers() {
        mayReturn.countDown();
    }

    @Test
    void aSolverIsAskedAboutItselfFirstAndThenOnlyGivenBoardsInOrder() throws InterruptedException {
        install(solver);
        try (SearchScheduler searches = open(null)) {
            searches.submit(FIRST);
            searches.submit(SECOND).await(soFar -> {});
        }
        InOrder calls = inOrder(solver);
        calls.verify(solver).name();
        calls.verify(solver).concurrent();
        calls.verify(solver).solve(argThat(search -> search.board().equals(FIRST)));
        calls.verify(solver).solve(argThat(search -> search.board().equals(SECOND)));
        calls.verifyNoMoreInteractions();
    }

    @Test
    void afterAStopTheRunningSearchIsToldAndNoOtherStarts() throws InterruptedException {
        CompletableFuture<Search> running = blockWhenSolving(solver);
        install(solver);
        SearchJob first;
        try (SearchScheduler searches = open(null)) {
            first = searches.submit(FIRST);
            searches.submit(SECOND);
            assertThat(running.join().shouldStop()).isFalse();
            clearInvocations(solver);
        }
        assertThat(running.join().shouldStop()).isTrue();
        mayReturn.countDown();
        assertThat(first.await(soFar -> {}).result().proven()).isFalse();
        verify(solver, after(100).never()).solve(any());
        verifyNoMoreInteractions(solver);
    }

    @Test
    void aSolverWithBadOptionsNeverSearches() throws InterruptedException {
        install(solver);
        assertThatThrownBy(() -> host.getInstance(SolverCatalog.class).choose("mine:width=1", List.of()))
                .isInstanceOf(Failure.class);
        verify(solver, never()).solve(any());
    }

    @Test
    void ofTwoSolversWithOneNameOnlyTheFirstRunsAndTheUserIsWarnedBefore() throws InterruptedException {
        Solver twin = named("mine");
        install(solver, twin);
        try (SearchScheduler searches = open(null)) {
            searches.submit(FIRST).await(soFar -> {});
        }
        InOrder calls = inOrder(warnings, solver);
        calls.verify(warnings).warn(contains("hides another"));
        calls.verify(solver).solve(any());
        verify(twin, never()).solve(any());
    }

    @Test
    void choosingABuiltInSolverLoadsNoPlugin() throws InterruptedException {
        Discovered builtIn = new Discovered(List.of(LoadedSolver.of(solver, "built-in")), List.of());
        when(discovery.builtIn()).thenReturn(builtIn);
        host.getInstance(SolverCatalog.class).choose("mine", List.of());
        verify(discovery, never()).plugins(any());
        verifyNoInteractions(warnings);
    }

    @Test
    void aCalledSolverThatIgnoresTheTimeLimitGetsTheBlame() throws InterruptedException {
        Solver inner = named("inner");
        CompletableFuture<Search> unused = blockWhenSolving(inner);
        doAnswer(call -> call.<Search>getArgument(0).runner("inner").solve(FIRST))
                .when(solver)
                .solve(any());
        install(solver, inner);
        assertThat(faultPastTheLimit()).isEqualTo("called the solver 'inner' (a.jar), which ignored the time limit");
    }

    @Test
    void aCallerThatGoesOnAfterItsCallHasReturnedGetsTheBlameItself() throws InterruptedException {
        Solver inner = named("inner");
        doAnswer(call -> {
                    call.<Search>getArgument(0).runner("inner").solve(FIRST);
                    mayReturn.await();
                    return null;
                })
                .when(solver)
                .solve(any());
        install(solver, inner);
        assertThat(faultPastTheLimit()).isEqualTo("ignored the time limit");
        verify(inner, timeout(10_000)).solve(any());
    }

    private static Solver named(String name) {
        Solver solver = mock(Solver.class);
        when(solver.name()).thenReturn(name);
        return solver;
    }

    private CompletableFuture<Search> blockWhenSolving(Solver deaf) {
        CompletableFuture<Search> running = new CompletableFuture<>();
        doAnswer(call -> {
                    running.complete(call.getArgument(0));
                    mayReturn.await();
                    return null;
                })
                .when(deaf)
                .solve(any());
        return running;
    }

    private void install(Solver... plugins) throws InterruptedException {
        List<LoadedSolver> loaded =
                Stream.of(plugins).map(each -> LoadedSolver.of(each, "a.jar")).toList();
        when(discovery.builtIn()).thenReturn(new Discovered(List.of(), List.of()));
        when(discovery.plugins(any())).thenReturn(new Discovered(loaded, List.of()));
    }

    private SearchScheduler open(Duration timeLimit) throws InterruptedException {
        SolverChoice choice = host.getInstance(SolverCatalog.class).choose("mine", List.of());
        return host.getInstance(SolverHost.class).open(choice.solver(), choice.runner(), timeLimit);
    }

    private String faultPastTheLimit() throws InterruptedException {
        try (SearchScheduler searches = open(Duration.ofMillis(200))) {
            Outcome outcome = searches.submit(FIRST).await(soFar -> {});
            assertThat(outcome.ending()).isEqualTo(EndReason.ABANDONED);
            return outcome.fault();
        }
    }
}
