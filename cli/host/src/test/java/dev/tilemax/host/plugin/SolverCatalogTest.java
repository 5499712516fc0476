package dev.tilemax.host.plugin;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.mockito.Mockito.mock;
import static org.mockito.Mockito.when;

import com.example.Good;
import dev.tilemax.board.Board;
import dev.tilemax.host.PluginJars;
import dev.tilemax.host.failure.ExitGuard;
import dev.tilemax.host.failure.Failure;
import java.io.IOException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

@Timeout(30) // against hangs
class SolverCatalogTest {
    @TempDir
    Path folder;

    private final List<String> warnings = new ArrayList<>();
    private SolverCatalog catalog;
    private Path good;

    @BeforeEach
    void installAGoodJar() throws IOException {
        good = PluginJars.write(folder.resolve("good-1.0.jar"), Good.class);
        catalog = catalogOf(folder, Duration.ofMinutes(1));
    }

    private SolverCatalog catalogOf(Path standing, Duration timeToLoad) {
        PluginSettings settings = mock(PluginSettings.class);
        when(settings.folders()).thenReturn(List.of(standing));
        when(settings.timeToLoad()).thenReturn(timeToLoad);
        return new SolverCatalog(new ServiceLoaderDiscovery(settings, new ExitGuard()), warnings::add);
    }

    @Test
    void aBuiltInSolverWaitsForNoPlugin() throws IOException, InterruptedException {
        PluginJars.write(folder.resolve("slow.jar"), Good.Slow.class);
        assertThat(catalog.choose("hard", List.of()).solver().builtIn()).isTrue();
    }

    @Test
    void theFirstJarKeepsANameAndWarnsOnceOfTheOther() throws IOException, InterruptedException {
        Path newer = PluginJars.write(folder.resolve("good-1.1.jar"), Good.class);
        catalog.choose("hard", List.of());
        assertThat(warnings).isEmpty();

        catalog.choose("good:width=2", List.of());
        assertThat(catalog.choose("good", List.of()).solver().origin()).isEqualTo(good.toString());
        assertThat(warnings).singleElement().asString().containsSubsequence(good.toString(), "hides", newer.toString());
    }

    @Test
    void aBuiltInSolverWarnsOfAHiddenJarIfTheCommandNamesPlugins() throws IOException, InterruptedException {
        Path usurper = PluginJars.write(folder.resolve("usurper.jar"), Good.Usurper.class);
        assertThat(catalog.choose("easy", List.of(folder)).solver().builtIn()).isTrue();
        assertThat(warnings).singleElement().asString().containsSubsequence("built-in", "hides", usurper.toString());
    }

    @ParameterizedTest
    @CsvSource({"hrad, hard", "EASY, easy", "classic, hard-classic", "hard_clasic, hard-classic", "nobody,"})
    void suggestsOnlyASimilarName(String typed, String meant) {
        assertThatThrownBy(() -> catalog.choose(typed, List.of()))
                .hasMessageContaining(
                        "'" + typed + "'. " + (meant == null ? "Known" : "Did you mean '" + meant + "'?"));
    }

    @Test
    void aJarThatIsReachedTwiceIsLoadedOnce() throws InterruptedException {
        assertThat(catalog.loadAll(List.of(folder.resolve("."), good)))
                .filteredOn(solver -> !solver.builtIn())
                .hasSize(1);
        assertThat(catalog.failures()).isEmpty();
    }

    @Test
    void aFolderOfClassesIsOnePlugin(@TempDir Path classes) throws IOException, InterruptedException {
        for (Map.Entry<String, byte[]> entry :
                PluginJars.declaring(Good.class.getName()).entrySet()) {
            Files.createDirectories(classes.resolve(entry.getKey()).getParent());
            Files.write(classes.resolve(entry.getKey()), entry.getValue());
        }
        assertThat(catalogOf(classes, Duration.ofMinutes(1))
                        .find("good", List.of())
                        .origin())
                .isEqualTo(classes.toString());

        Files.delete(classes.resolve(PluginJars.SERVICE_FILE));
        catalog.loadAll(List.of(classes));
        assertThat(catalog.failures()).singleElement().asString().startsWith(classes + ": no service file");
    }

    @Test
    void aSolverThatLoadsTooLateIsLeftOut() throws IOException, InterruptedException {
        SolverCatalog impatient = catalogOf(PluginJars.write(good, Good.Slow.class), Duration.ZERO);
        assertThat(impatient.loadAll(List.of())).allMatch(LoadedSolver::builtIn);
        assertThat(impatient.failures()).singleElement().asString().contains("still loading");
    }

    @Test
    void aThreadOfOnePluginIsNotBlamedOnAnother() throws IOException, InterruptedException {
        LoadedSolver solver = catalog.find("good", List.of());
        Thread thread = new Thread(() -> {});
        assertThat(solver.mayOwn(thread)).isTrue();

        try (URLClassLoader another = new URLClassLoader(new URL[0], new CoreOnlyLoader())) {
            thread.setContextClassLoader(another);
            assertThat(solver.mayOwn(thread)).isFalse();
        }
    }

    @ParameterizedTest
    @CsvSource({"good, 10", "good:width=7, 7", "'good:greedy=true, width=8', 8"})
    void optionsReachTheSolver(String written, long width) throws InterruptedException {
        SolverChoice choice = catalog.choose(written, List.of());

        assertThat(choice.name()).isEqualTo(written);
        assertThat(choice.runner().solve(Board.of(new long[] {2})).statistics()).containsEntry("width", width);
    }

    @ParameterizedTest
    @CsvSource({
        "good:width=0, from 1 to 99",
        "good:depth=3, no option 'depth'",
        "good:width, expected KEY=VALUE",
        "good:, expected KEY=VALUE",
        "'good:width=1,width=2', given twice"
    })
    void aBadOptionIsRefusedWithAllThatThereAre(String written, String cause) {
        assertThatThrownBy(() -> catalog.choose(written, List.of()))
                .isInstanceOf(Failure.class)
                .hasMessageContainingAll(cause, "Boards kept", "greedy (true or false; default false): Merge first");
    }
}
