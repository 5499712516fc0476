package dev.tilemax.cli;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.File;
import java.util.jar.JarEntry;
import java.util.jar.JarFile;
import org.junit.jupiter.api.Test;

/** The packaged jar, with the solvers' jars beside it. */
class CliJarIT {
    @Test
    void findsAndRunsEveryBuiltInSolver() {
        assertThat(InProcess.run("", "solvers", "--json").out().lines())
                .satisfiesExactlyInAnyOrder(
                        line -> assertThat(line)
                                .contains("\"name\":\"easy\",\"defaultDepth\":5,\"origin\":\"built-in\""),
                        line -> assertThat(line).contains("\"name\":\"hard\",\"defaultDepth\":10"),
                        line -> assertThat(line).contains("\"name\":\"hard-classic\",\"defaultDepth\":10"));
        for (String solver : new String[] {"easy", "hard", "hard-classic"}) {
            assertThat(InProcess.run("3  2 2 2  4 4 4  8 8 8", "--solver=" + solver)
                            .out())
                    .isEqualTo("16\n");
        }
    }

    /** The enforcer keeps solvers off the compiler's class path; this rules out reflection too. */
    @Test
    void namesNoSolverClass() throws Exception {
        File file = new File(
                Main.class.getProtectionDomain().getCodeSource().getLocation().toURI());
        try (JarFile jar = new JarFile(file)) {
            for (JarEntry entry : jar.stream().toList()) {
                assertThat(new String(jar.getInputStream(entry).readAllBytes(), ISO_8859_1))
                        .as(entry.getName())
                        .doesNotContainPattern("dev[./]tilemax[./](easy|hard)");
            }
        }
    }
}
