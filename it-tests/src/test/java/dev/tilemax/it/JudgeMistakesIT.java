package dev.tilemax.it;

import static dev.tilemax.it.Installation.tilemax;
import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.Gson;
import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import dev.tilemax.board.Board;
import dev.tilemax.testing.Exhaustive;
import dev.tilemax.text.BoardText;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Judges a real program, which shares no code with the judge's models, with one fault after another switched on. */
class JudgeMistakesIT {
    static final Path SOLUTIONS = Installation.CHECKOUT.resolve("it-tests/src/test/resources/solutions");

    private static Path program;

    @BeforeAll
    static void compile(@TempDir Path folder) {
        program = folder.resolve("switches");
        Launch compiler = Launch.of(Tools.require("g++"), "-O2", "-o", program, SOLUTIONS.resolve("switches.cpp"));
        assertThat(compiler.run().exitCode()).isZero();
    }

    @Test
    void acceptsItWithoutAFault() {
        assertThat(judge(5, "URDL").get("verdict").getAsString()).isEqualTo("AC");
    }

    @ParameterizedTest
    @CsvSource({
        "5, URDL, merges-twice",
        "5, LRUD, cascades",
        "5, UDLR, wrong-end",
        "5, RDLU, gap-blocks-merge",
        "5, DULR, gap-after-merge",
        "5, LURD, one-merge-per-line",
        "5, RLDU, board-not-restored",
        "5, URDL, start-ignored",
        "5, UDLR, leaf-only",
        "5, LRUD, one-move-short",
        "5, DRUL, one-move-long",
        "5, ULDR, greedy",
        "5, RULD, merging-moves-only",
        "10, DLUR, per-depth-best"
    })
    void convictsShrinksAndNames(int depth, String order, String mistake) {
        JsonObject report = judge(depth, order, mistake);

        assertThat(report.get("diagnosis").getAsString()).isEqualTo(mistake);
        JsonObject counterexample = report.getAsJsonObject("counterexample");
        Board board = boardOf(report);
        assertThat(board.size()).isLessThanOrEqualTo(6);
        assertThat(counterexample.get("minimal").getAsBoolean()).isTrue();
        assertThat(counterexample.get("expected").getAsLong())
                .isEqualTo(Exhaustive.solve(board, depth).best())
                .isNotEqualTo(counterexample.get("got").getAsLong());
        assertThat(Launch.of(program, depth, order, mistake)
                        .input(BoardText.format(board))
                        .run()
                        .out())
                .isEqualToIgnoringNewLines(counterexample.get("got").getAsString());
    }

    @ParameterizedTest
    @CsvSource({"wrong-end:D", "skips-last-line:R", "compares-first-row", "short-integer", "cascades one-move-short"})
    void convictsOtherFaultsWithoutNamingThem(String faults) {
        JsonObject report = judge(5, "URDL", faults.split(" ", -1));

        assertThat(report.get("verdict").getAsString()).isEqualTo("WA");
        assertThat(report.get("diagnosis").isJsonNull()).isTrue();
        assertThat(report.getAsJsonArray("clues")).isNotEmpty();
    }

    @Test
    void namesAMistakeThatMakesTheTextbookBoundUnsound() {
        assertThat(judge(10, "RLDU", "merges-twice", "bound").get("diagnosis").getAsString())
                .isEqualTo("merges-twice");
    }

    @Test
    void shrinksACrashToTheLeastSizeThatCausesIt() {
        JsonObject report = judge(5, "URDL", "small-array");

        assertThat(report.get("verdict").getAsString()).isEqualTo("RE");
        assertThat(boardOf(report).size()).isEqualTo(11);
    }

    private static Board boardOf(JsonObject report) {
        return Board.of(
                new Gson().fromJson(report.getAsJsonObject("counterexample").get("board"), long[][].class));
    }

    private static JsonObject judge(int depth, String order, String... faults) {
        String problem = depth == 5 ? "easy" : "hard";
        Launch judge = tilemax("judge", "--problem", problem, "--json", "--random-time=0", "--shrink-time=2m", "--")
                .arguments(program, depth, order)
                .arguments((Object[]) faults);
        return JsonParser.parseString(judge.run().out()).getAsJsonObject();
    }
}
