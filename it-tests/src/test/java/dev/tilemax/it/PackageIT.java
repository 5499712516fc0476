package dev.tilemax.it;

import static dev.tilemax.it.SolveIT.SAMPLE;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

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
    }

    @Test
    void aTruncatedClassArchiveIsMadeAgain() throws IOException {
        Launch launch = Installation.tilemax().env("TILEMAX_CACHE", folder).input(SAMPLE);
        assertThat(launch.run()).isEqualTo(ANSWER);
        Path archive = folder.resolve("classes-1.jsa");
        byte[] whole = Files.readAllBytes(archive);
        assertThat(archive.toFile().setWritable(true)).isTrue();
        Files.write(archive, Arrays.copyOf(whole, whole.length / 2));

        Launch.Finished again =
                launch.env("TILEMAX_JAVA_OPTS", "-Xlog:class+load:stderr").run();
        assertThat(again.out()).isEqualTo("16\n");
        assertThat(again.err()).contains("com.google.inject.Guice source: shared objects file");
    }

    @Test
    void saysSoIfThereIsNoJava() {
        Launch.Finished run = Installation.tilemax().env("JAVA_HOME", folder).run();
        assertThat(run.exitCode()).isEqualTo(2);
        assertThat(run.err()).contains("no Java found");
    }
}
