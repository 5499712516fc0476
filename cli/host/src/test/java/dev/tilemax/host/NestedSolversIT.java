package dev.tilemax.host;

import static org.assertj.core.api.Assertions.assertThat;

import com.example.Good;
import com.google.inject.Guice;
import com.google.inject.Injector;
import dev.tilemax.board.Board;
import dev.tilemax.board.Family;
import dev.tilemax.host.plugin.SolverCatalog;
import dev.tilemax.host.plugin.SolverChoice;
import dev.tilemax.host.run.EndReason;
import dev.tilemax.host.run.Outcome;
import dev.tilemax.host.run.SearchScheduler;
import dev.tilemax.host.run.SolverHost;
import dev.tilemax.spi.Result;
import dev.tilemax.spi.Runner;
import dev.tilemax.spi.Search;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.function.Consumer;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** A plug-in that calls the built-in solvers and other plug-ins, from its jar to its outcome. */
@Timeout(60) // against hangs
class NestedSolversIT {
    private static final Board BOARD = Family.UNIFORM.draw(20, new Random(1));

    @TempDir
    Path folder;

    private final List<String> warnings = new ArrayList<>();
    private final Injector host = Guice.createInjector(new HostModule(warnings::add));

    @BeforeEach
    void installTheJars() throws IOException {
        PluginJars.write(folder.resolve("passes.jar"), Good.Passes.class);
        PluginJars.write(folder.resolve("loses-1.jar"), Good.LosesAThread.class);
    }

    private Outcome solve(String solver, int depth, Consumer<Result> progress) throws InterruptedException {
        SolverChoice choice = host.getInstance(SolverCatalog.class).choose(solver, List.of(folder));
        Runner runner = choice.runner().withDepth(depth).withThreads(1);
        try (SearchScheduler searches = host.getInstance(SolverHost.class).open(choice.solver(), runner, null)) {
            return searches.submit(BOARD).await(progress);
        }
    }

    @Test
    void passingTheBoardToHardDoesWhatHardDoes() throws InterruptedException {
        Result direct = solve("hard", 8, soFar -> {}).result();
        Result passed = solve("passes", 8, soFar -> {}).result();
        assertThat(passed.proven()).isTrue();
        assertThat(passed.moves()).isEqualTo(direct.moves());
        assertThat(passed.statistics()).isEqualTo(direct.statistics());
    }

    @Test
    void ctrlCKeepsWhatTheCalledSolverHasFound() throws InterruptedException {
        Outcome outcome = solve("passes", 60, soFar -> {
            if (soFar.statistics().getOrDefault(Search.BOARDS, 0L) > 10_000) {
                Thread.currentThread().interrupt();
            }
        });
        assertThat(outcome.ending()).isEqualTo(EndReason.INTERRUPTED);
        assertThat(outcome.result().best()).isGreaterThan(BOARD.maxTile());
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "loses | called the solver 'loses' \\(.*loses-1.jar\\), which lost a thread to .*boom, in com.example.*",
                "passes | nested 100 searches: the calls of 'passes' seem to go on for ever.*",
                "nobody | threw java.lang.IllegalArgumentException: unknown solver 'nobody'.*hard-classic.*loses.*"
            })
    void aFailedCallSaysWhoFailedAndWhy(String called, String fault) throws InterruptedException {
        assertThat(solve("passes:to=" + called, 1, soFar -> {}).fault()).matches(fault);
    }

    @Test
    void aCalledSolverWarnsOfTheJarThatItHides() throws IOException, InterruptedException {
        PluginJars.write(folder.resolve("loses-2.jar"), Good.LosesAThread.class);
        solve("passes:to=loses", 1, soFar -> {});
        assertThat(warnings).singleElement().asString().contains("loses-1.jar", "loses-2.jar");
    }
}
