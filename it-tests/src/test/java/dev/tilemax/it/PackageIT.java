package dev.tilemax.it;

import static dev.tilemax.it.SolveIT.SAMPLE;
import static org.assertj.core.api.Assertions.assertThat;

import dev.tilemax.tools.Tools;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class PackageIT {
    private static final Launch.Finished ANSWER = new Launch.Finished(0, "16\n", "");

    @TempDir
    Path folder;

    @Test
    void theZipHasOneTopFolderWithEverything() throws IOException {
        String top = "tilemax-" + Installation.VERSION;
        try (ZipFile zip =
                new ZipFile(Installation.TARBALL.resolveSibling(top + ".zip").toFile())) {
            assertThat(zip.stream().map(ZipEntry::getName))
                    .allMatch(name -> name.startsWith(top + "/"))
                    .noneMatch(name -> name.contains("kotlin"))
                    .map(name -> name.substring(top.length() + 1))
                    .contains("bin/tilemax", "bin/tilemax.cmd", "plugins/", "completion/tilemax.bash", "README.md")
                    .contains("tilemax.jar", "docs/algorithm.md")
                    .contains("lib/tilemax-solvers-hard-" + Installation.VERSION + ".jar");
        }
    }

    @Test
    void completesOptionsInBash() {
        String script = "source \"$1\"; COMP_WORDS=(tilemax --sol); COMP_CWORD=1; COMP_LINE='tilemax --sol';"
                + " _complete_tilemax; echo \"${COMPREPLY[@]}\"";
        Path completion = Installation.shared().home().resolve("completion/tilemax.bash");
        assertThat(Launch.of(Tools.require("bash"), "-c", script, "bash", completion)
                        .run()
                        .out())
                .isEqualTo("--solver\n");
    }

    @Test
    void runsThroughLinksFromAReadOnlyFolderWithSpacesAndNoCache() throws IOException {
        Installation installation = Installation.unpackInto(folder.resolve("my 도구 $(dir)"));
        Files.createSymbolicLink(folder.resolve("first"), folder.relativize(installation.script()));
        Path link = Files.createSymbolicLink(folder.resolve("second"), folder.resolve("first"));
        Path blocked = Files.createFile(folder.resolve("not a folder"));
        Launch.of("chmod", "-R", "a-w", installation.home()).run();
        try {
            assertThat(Launch.of(link)
                            .env("TILEMAX_CACHE", blocked.resolve("cache"))
                            .input(SAMPLE)
                            .run())
                    .isEqualTo(ANSWER);
        } finally {
            Launch.of("chmod", "-R", "u+w", installation.home()).run();
        }
    }

    @Test
    void aBuiltInSolverIsAnOrdinaryJar() throws IOException {
        Installation installation = Installation.unpackInto(folder);
        Files.move(installation.jar("solvers-easy"), installation.home().resolve("plugins/easy.jar"));

        assertThat(installation
                        .command("solvers")
                        .env("TILEMAX_CACHE", "/dev/null")
                        .run()
                        .out())
                .containsPattern("easy +5 +.*plugins/easy.jar");
        assertThat(javaJar(installation.home(), "solvers").run().out()).containsPattern("easy +5 +.*plugins/easy.jar");
    }

    @Test
    void javaJarRunsACommandInThePackageAndInTheCheckout() {
        for (Path home : new Path[] {Installation.shared().home(), Installation.CHECKOUT.resolve("cli/target")}) {
            Launch.Finished run = javaJar(home, "gen", "--size=3").run();

            assertThat(run.out()).as(run.err()).startsWith("3\n").hasLineCount(4);
            assertThat(run.err()).doesNotContain("WARNING");
        }
    }

    @Test
    void theRepositoryHasEverySolverOfLibWithItsPom() throws IOException {
        Path home = Installation.shared().home();
        try (Stream<Path> jars = Files.list(home.resolve("lib"))) {
            assertThat(jars.filter(jar -> jar.getFileName().toString().startsWith("tilemax-solvers-")))
                    .isNotEmpty()
                    .allSatisfy(jar -> {
                        String name = jar.getFileName().toString().replace(".jar", "");
                        String artifact = name.replace("-" + Installation.VERSION, "");
                        Path stored = home.resolve(Path.of("repository/dev/tilemax", artifact, Installation.VERSION));
                        assertThat(stored.resolve(name + ".jar")).hasSameBinaryContentAs(jar);
                        assertThat(stored.resolve(name + ".pom")).content().contains(artifact);
                    });
        }
    }

    @Test
    void classesComeFromTheArchive() {
        Launch.Finished run = Installation.tilemax()
                .env("TILEMAX_JAVA_OPTS", "-Xlog:class+load:stderr")
                .input(SAMPLE)
                .run();

        assertThat(run.out()).isEqualTo("16\n");
        assertThat(run.err()).contains("com.google.inject.Guice source: shared objects file");
        if (Runtime.version().feature() == 17) { // Java 25 leaves these old class files out
            assertThat(run.err()).contains("ITypeConverter source: shared objects file");
        }
    }

    @Test
    void theClassArchiveIsMadeAgainAfterAFailureAndAfterDamage() throws IOException {
        Launch fullDisk = Launch.of(
                "sh", "-c", "ulimit -f 100; exec \"$0\"", Installation.shared().script());
        assertThat(fullDisk.env("TILEMAX_CACHE", folder).input(SAMPLE).run()).isEqualTo(ANSWER);
        assertThat(folder).isEmptyDirectory();

        Launch launch = withAShimForJava();
        Path archive = folder.resolve("classes-1.jsa");
        launch.run();
        assertThat(archive).isEmptyFile();
        Files.writeString(archive, "damage");

        assertThat(launch.run().out()).contains("dev.tilemax.cli.Main").doesNotContain("classes-1.jsa");
        assertThat(folder.resolve("classes-2.jsa")).exists();
    }

    @Test
    void theClassArchiveIsMadeAgainWhenJavaChangesBehindAShim() throws IOException {
        Launch launch = withAShimForJava();

        for (String version : new String[] {"17", "17", "25", "17", "25"}) {
            assertThat(launch.env("CHOSEN", version).run().exitCode()).isZero();
        }

        assertThat(folder.resolve("classes-2.jsa")).exists();
        assertThat(folder.resolve("classes-3.jsa")).doesNotExist();
    }

    @ParameterizedTest
    @ValueSource(strings = {"JAVA_TOOL_OPTIONS", "JDK_JAVA_OPTIONS", "_JAVA_OPTIONS", "TILEMAX_JAVA_OPTS"})
    void takesTheUsersCollectorAndExplainsAnOptionThatStopsJava(String variable) {
        Launch launch = Installation.tilemax().input(SAMPLE);
        assertThat(launch.env(variable, "-XX:+UseG1GC").run().out()).isEqualTo("16\n");

        Launch.Finished stopped = launch.env(variable, "-Xmx1k").run();
        assertThat(stopped.exitCode()).isEqualTo(2);
        assertThat(stopped.out()).isEmpty();
        assertThat(stopped.err()).contains("cannot start with " + variable + "=-Xmx1k");
    }

    @ParameterizedTest
    @ValueSource(strings = {"1.8.0_472", "11.0.30", "16-ea"})
    void saysSoIfJavaIsTooOld(String version) throws IOException {
        Path java = Files.createDirectory(folder.resolve("bin")).resolve("java");
        Files.writeString(java, "#!/bin/sh\necho 'openjdk version \"" + version + "\"' >&2\n[ \"$1\" = -version ]\n");
        assertThat(java.toFile().setExecutable(true)).isTrue();

        Launch.Finished run = Installation.tilemax().env("JAVA_HOME", folder).run();
        assertThat(run.exitCode()).isEqualTo(2);
        assertThat(run.err())
                .contains("is Java " + version + ": install Java 17")
                .hasLineCount(1);
    }

    @Test
    void endsQuietlyOnAClosedPipeInAnyLanguage() {
        String script = "{ \"$0\" gen --count=100000; echo $? >&2; } | true";
        Launch launch = Launch.of("sh", "-c", script, Installation.shared().script());

        assertThat(launch.env("TILEMAX_CACHE", Installation.CACHE)
                        .env("LANGUAGE", "ko")
                        .run()
                        .err())
                .isEqualTo("141\n");
    }

    @Test
    void saysSoIfThereIsNoJava() {
        Launch.Finished run = Installation.tilemax().env("JAVA_HOME", folder).run();
        assertThat(run.exitCode()).isEqualTo(2);
        assertThat(run.err()).contains("no Java found");
    }

    private Launch javaJar(Path home, Object... arguments) {
        return Launch.of(Path.of(System.getProperty("java.home"), "bin", "java"), "-jar", home.resolve("tilemax.jar"))
                .arguments(arguments)
                .in(folder);
    }

    /** The shim only tells its arguments, or the version that a variable chooses, so its archives are quick to make. */
    private Launch withAShimForJava() throws IOException {
        Path shim = Files.createDirectory(folder.resolve("bin")).resolve("java");
        Files.writeString(shim, "#!/bin/sh\necho \"$@\"\n[ \"$1\" != -fullversion ] || echo \"$CHOSEN\" >&2\n");
        assertThat(shim.toFile().setExecutable(true)).isTrue();
        return Installation.tilemax().env("JAVA_HOME", folder).env("TILEMAX_CACHE", folder);
    }
}
