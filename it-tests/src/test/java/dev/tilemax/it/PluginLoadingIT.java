package dev.tilemax.it;

import static dev.tilemax.it.Installation.tilemax;
import static dev.tilemax.it.SolveIT.SAMPLE;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PluginLoadingIT {
    private static final String SOURCE = """
            import dev.tilemax.board.*;
            import dev.tilemax.spi.*;

            public class P implements Solver {
                public String name() { return "good"; }
                public int defaultDepth() { return 1; }
                public void solve(Search search) { search.offer(java.util.List.of(Direction.LEFT)); }

                public static class Child extends P {}
                public static class Throws extends P { public Throws() { throw new IllegalStateException("boom"); } }
                public static class Exits extends P { public Exits() { System.exit(0); } }
                public static class Hidden extends P { private Hidden() {} }
                public static class Nameless extends P { public String name() { throw new Error("no name"); } }
                public static class BadName extends P { public String name() { return "a b\\n\\033[2J"; } }
                public static class Usurper extends P { public String name() { return "hard"; } }
                public static class TooDeep extends P {
                    public String name() { return "deep"; }
                    public int defaultDepth() { return 1001; }
                }
                public static class Curious extends P {
                    public String name() { return "curious"; }
                    public void solve(Search search) {
                        java.util.random.RandomGenerator.getDefault();
                        for (String name : "com.google.common.base.Ascii,com.google.inject.Guice,dev.tilemax.cli.Main".split(",")) {
                            try {
                                Thread.currentThread().getContextClassLoader().loadClass(name);
                                System.out.println("sees " + name);
                            } catch (ClassNotFoundException e) {
                                System.out.println("lacks " + name);
                            }
                        }
                        super.solve(search);
                    }
                }
            }
            """;

    @TempDir
    static Path scratch;

    private static Jars jars;
    private static Path mixed;
    private static Launch.Finished listing;

    @BeforeAll
    static void fillAFolderWithBrokenJars() throws IOException {
        jars = new Jars(scratch, "P", SOURCE);
        mixed = scratch.resolve("mixed");
        for (String kind :
                List.of("Throws", "Exits", "Hidden", "Nameless", "BadName", "Usurper", "TooDeep", "Absent")) {
            Jars.write(mixed.resolve(kind + ".jar"), jars.declaring("P$" + kind));
        }
        byte[] good = Files.readAllBytes(Jars.write(mixed.resolve("good.jar"), jars.declaring("P")));
        Files.write(mixed.resolve("cut.jar"), Arrays.copyOf(good, good.length / 2));
        Files.write(mixed.resolve("twin.jar"), good);
        Jars.write(mixed.resolve("bom.jar"), jars.declaring("\uFEFFP"));
        Jars.write(mixed.resolve("blank.jar"), jars.declaring("# nothing"));

        Map<String, byte[]> entries = jars.declaring("P$Child");
        byte[] parent = entries.remove("P.class").clone();
        Jars.write(mixed.resolve("orphan.jar"), entries);
        parent[7] = 127; // the class file's version
        entries.put("P.class", parent);
        Jars.write(mixed.resolve("future.jar"), entries);
        entries.remove(Jars.SERVICE_FILE);
        Jars.write(mixed.resolve("plain.jar"), entries);

        listing = tilemax("solvers", "--plugins=" + mixed).run();
    }

    @ParameterizedTest
    @CsvSource({
        "cut.jar, truncated, build it again",
        "plain.jar, no service file, names its class",
        "blank.jar, no class is named, name the solver's class",
        "bom.jar, malformed, byte-order mark",
        "Absent.jar, P$Absent, full name",
        "orphan.jar, class P is missing, add it",
        "future.jar, newer Java, --release 17",
        "Throws.jar, boom, constructor",
        "Exits.jar, System.exit, remove",
        "Hidden.jar, P$Hidden, public constructor",
        "Nameless.jar, P$Nameless.name() threw, fix",
        "BadName.jar, invalid name 'a b\\x0a\\x1b[2J', ASCII",
        "TooDeep.jar, 1001, 0 to 1000",
        "Usurper.jar, 'hard' is already taken (built-in), another name",
        "twin.jar, good.jar, another name"
    })
    void explainsEachBrokenJarInOneLine(String jar, String cause, String remedy) {
        assertThat(listing.out().lines().filter(line -> line.contains(jar + ":")))
                .singleElement()
                .asString()
                .contains(cause, remedy);
    }

    @Test
    void theOtherSolversKeepWorking() {
        assertThat(listing.exitCode()).isZero();
        assertThat(listing.out()).containsPattern("good +1 +.*good.jar").containsPattern("hard +10 +built-in");
        assertThat(tilemax("--plugins=" + mixed, "--solver=good").input(SAMPLE).run())
                .isEqualTo(new Launch.Finished(0, "16\n", ""));
    }

    @Test
    void anUnknownNameShowsTheNearestAndTheFailures() {
        Launch.Finished run = tilemax("--plugins=" + mixed, "--solver=goof").run();
        assertThat(run.exitCode()).isEqualTo(2);
        assertThat(run.err()).contains("Did you mean 'good'?", "hard-classic", "cut.jar: truncated");
    }

    @Test
    void searchesTheListedFoldersButNeverTheCurrentOne(@TempDir Path here) throws IOException {
        Jars.write(here.resolve("good.jar"), jars.declaring("P"));
        Jars.write(here.resolve("plugins/good.jar"), jars.declaring("P"));
        assertThat(tilemax("solvers").in(here).env("TILEMAX_PLUGINS", ":").run().out())
                .doesNotContain("good");

        Launch.Finished twice = tilemax("--plugins", ".//plugins", "solvers", "--json")
                .in(here)
                .env("TILEMAX_PLUGINS", here.resolve("plugins"))
                .run();
        assertThat(twice.out()).containsOnlyOnce("\"name\":\"good\"");
        assertThat(twice.err()).isEmpty();
    }

    @Test
    void aSubfolderSeesItsOwnLibrariesAndNoneOfOurs(@TempDir Path folder) throws IOException {
        Jars.write(folder.resolve("curious/solver.jar"), jars.declaring("P$Curious"));
        Files.copy(Installation.shared().jar("core"), folder.resolve("curious/bundled-core.jar"));
        try (var guava = Files.newDirectoryStream(Installation.shared().home().resolve("lib"), "guava-*")) {
            Files.copy(guava.iterator().next(), folder.resolve("curious/guava.jar"));
        }

        assertThat(tilemax("--plugins=" + folder, "--solver=curious")
                        .input(SAMPLE)
                        .run())
                .isEqualTo(new Launch.Finished(0, "16\n", """
                        sees com.google.common.base.Ascii
                        lacks com.google.inject.Guice
                        lacks dev.tilemax.cli.Main
                        """));
    }
}
