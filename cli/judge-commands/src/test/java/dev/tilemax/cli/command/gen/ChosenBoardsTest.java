package dev.tilemax.cli.command.gen;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.tilemax.board.Board;
import dev.tilemax.cli.InProcess;
import dev.tilemax.judge.problem.Problem;
import dev.tilemax.spi.Runner;
import dev.tilemax.text.BoardReader;
import dev.tilemax.tools.InstalledSolvers;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The boards that {@code gen} searches for: exercises and fresh suites. */
class ChosenBoardsTest {
    @ParameterizedTest
    @CsvSource({"easy, 0", "easy, 5", "hard, 7", "hard, 10"})
    void anExerciseNeedsExactlySoManyMoves(String problem, int moves) throws IOException {
        Runner textbook = Runner.of(InstalledSolvers.named("hard-classic"));
        int depth = Problem.named(problem).orElseThrow().depth();

        assertThat(boards("--problem=" + problem, "--moves=" + moves, "--count=2"))
                .hasSize(2)
                .allSatisfy(board -> {
                    long answer = textbook.withDepth(depth).solve(board).best();
                    assertThat(textbook.withDepth(moves).solve(board).best()).isEqualTo(answer);
                    if (moves > 0) {
                        assertThat(textbook.withDepth(moves - 1).solve(board).best())
                                .isLessThan(answer);
                    }
                });
    }

    @Test
    void anExerciseDefeatsTheMistake() throws IOException {
        Runner textbook = Runner.of(InstalledSolvers.named("hard-classic"));

        assertThat(boards("--problem=easy", "--defeats=one-move-long", "--moves=4", "--count=3"))
                .hasSize(3)
                .allSatisfy(board -> assertThat(
                                textbook.withDepth(6).solve(board).best())
                        .isGreaterThan(textbook.withDepth(4).solve(board).best()));
    }

    @Test
    void saysWhenTheBoardsRunOutAndKeepsThoseFound() {
        InProcess run = InProcess.run("", "gen", "--size=1", "--family=high", "--moves=0", "--count=5");

        assertThat(run.out().lines().filter(line -> !line.equals("1")))
                .containsExactlyInAnyOrder("128", "256", "512", "1024");
        assertThat(run.err()).contains("only 4");
        assertThat(run.exitCode()).isEqualTo(3);
    }

    @Test
    void aFreshSuiteIsLegalAndUnseen() throws IOException {
        List<Board> builtIn = boards("--problem=easy");

        List<Board> fresh = boards("--problem=easy", "--fresh", "--seed=1");

        assertThat(fresh)
                .hasSizeGreaterThan(builtIn.size())
                .doesNotHaveDuplicates()
                .allMatch(Problem::allows);
        assertThat(fresh).filteredOn(builtIn::contains).hasSizeLessThan(builtIn.size() / 10);
    }

    @Test
    void aFreshSuiteTellsItsSeed() {
        InProcess first = InProcess.run("", "gen", "--problem=easy", "--fresh");
        String seed = first.err().replaceFirst("(?s).*(--seed=\\d+).*", "$1");

        assertThat(InProcess.run("", "gen", "--problem=easy", "--fresh", seed).out())
                .isEqualTo(first.out())
                .isNotEmpty();
    }

    private static List<Board> boards(String... options) throws IOException {
        List<String> arguments = new ArrayList<>(List.of(options));
        arguments.add(0, "gen");
        String text = InProcess.run("", arguments.toArray(String[]::new)).out();
        BoardReader reader = new BoardReader(new ByteArrayInputStream(text.getBytes(UTF_8)));
        List<Board> boards = new ArrayList<>();
        for (Optional<Board> board = reader.next(); board.isPresent(); board = reader.next()) {
            boards.add(board.get());
        }
        return boards;
    }
}
