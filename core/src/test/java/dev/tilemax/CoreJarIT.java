package dev.tilemax;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tilemax.board.Board;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.jar.JarEntry;
import java.util.jar.JarFile;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The packaged jar is all that a solver's author or a library user needs. */
class CoreJarIT {
    private static Path jar() throws Exception {
        Path jar = Path.of(
                Board.class.getProtectionDomain().getCodeSource().getLocation().toURI());
        assertThat(jar).hasExtension("jar");
        return jar;
    }

    @Test
    void aProgramCompilesAndRunsWithTheJarAlone(@TempDir Path folder) throws Exception {
        Path source = Files.writeString(folder.resolve("Program.java"), """
                import dev.tilemax.board.*;
                import dev.tilemax.spi.*;
                import dev.tilemax.text.*;

                public class Program implements Solver {
                    public String name() { return "left"; }
                    public int defaultDepth() { return 1; }
                    public void solve(Search search) { search.offer(java.util.List.of(Direction.LEFT)); }

                    public static void main(String[] arguments) throws Exception {
                        Board board = new BoardReader(System.in).next().orElseThrow();
                        System.out.print(Runner.of(new Program()).solve(board).best());
                    }
                }
                """);
        Path input = Files.writeString(folder.resolve("input"), "2\n8 8\n0 2\n");
        Path java = Path.of(System.getProperty("java.home"), "bin", "java");
        ProcessBuilder builder = new ProcessBuilder(java.toString(), "-cp", jar().toString(), source.toString());
        builder.environment().remove("JAVA_TOOL_OPTIONS");
        Process process =
                builder.redirectInput(input.toFile()).redirectErrorStream(true).start();

        assertThat(new String(process.getInputStream().readAllBytes(), StandardCharsets.UTF_8))
                .isEqualTo("16");
    }

    @Test
    void holdsOnlyThePackagesThatPluginsCanSee() throws Exception {
        try (JarFile jar = new JarFile(jar().toFile())) {
            assertThat(jar.stream().map(JarEntry::getName).filter(name -> name.endsWith(".class")))
                    .isNotEmpty()
                    .allMatch(name -> name.matches("dev/tilemax/(board|spi|text)/[^/]+"));
        }
    }
}
