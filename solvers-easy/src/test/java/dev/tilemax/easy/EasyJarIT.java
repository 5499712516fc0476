package dev.tilemax.easy;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tilemax.board.Board;
import dev.tilemax.board.Family;
import dev.tilemax.spi.Runner;
import dev.tilemax.spi.Solver;
import dev.tilemax.testing.Exhaustive;
import java.util.Random;
import java.util.ServiceLoader;
import org.junit.jupiter.api.Test;

/** The packaged jar, used as a host uses it. */
class EasyJarIT {
    private final Solver solver = ServiceLoader.load(Solver.class).findFirst().orElseThrow();

    @Test
    void registersEasy() {
        assertThat(solver.name()).isEqualTo("easy");
        assertThat(solver.getClass()
                        .getProtectionDomain()
                        .getCodeSource()
                        .getLocation()
                        .getPath())
                .endsWith(".jar");
    }

    @Test
    void solvesTheEasyProblemAtFullSize() {
        for (Family family : Family.values()) {
            Board board = family.draw(20, new Random(5));
            assertThat(Runner.of(solver).solve(board).best())
                    .isEqualTo(Exhaustive.solve(board, 5).best());
        }
    }
}
