package dev.tilemax.judge.explain;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tilemax.judge.program.BuildDirectory;
import dev.tilemax.judge.program.BuiltProgram;
import dev.tilemax.judge.program.process.Sandbox;
import dev.tilemax.tools.Tools;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Finding the constant that is a slow program's depth. */
class LoweredCopyTest {
    /** Doubles the first tile on each move, which is all that the search for the depth looks at. */
    private static final String DOUBLING = """
            import sys  # up to 10 moves
            tile = int(sys.stdin.read().split()[1])
            """;

    @TempDir
    Path folder;

    @Test
    void lowersEveryMentionOfTheDepth() throws Exception {
        Tools.require("python3");
        String code = "moves = 0\nwhile not moves > 9: tile *= 2; moves += 1\nbest = [0] * 11\nprint(tile)";
        try (BuildDirectory directory = new BuildDirectory(Sandbox.find(), warning -> {})) {
            BuiltProgram built = directory.compile(
                    Files.writeString(folder.resolve("a.py"), DOUBLING + code), false, Optional.empty());

            assertThat(LoweredCopy.of(built, 10)
                            .orElseThrow()
                            .program()
                            .sources()
                            .text())
                    .contains("moves > 4", "[0] * 6");
        }
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            width = 10; moves = 0~while moves <= 9: tile *= 2; moves += 1                       | 4
            steps = [2] * 10~for at in range(10): tile *= steps[at]~assert at == len(steps) - 1 | 4
            tile = min(tile << 8, 1 << 10)                                                      | 0
            tile *= 2 ** (5 + 5); width = 10                                                    | 0
            """)
    void believesOnlyAConstantThatLimitsTheMoves(String code, int line) throws Exception {
        Tools.require("python3");
        Path source = Files.writeString(folder.resolve("a.py"), DOUBLING + code.replace('~', '\n') + "\nprint(tile)");
        try (BuildDirectory directory = new BuildDirectory(Sandbox.find(), warning -> {})) {
            Optional<LoweredCopy> copy = LoweredCopy.of(directory.compile(source, false, Optional.empty()), 10);

            assertThat(copy.map(found -> found.constant().number()).orElse(0)).isEqualTo(line);
        }
    }
}
