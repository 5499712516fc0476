package dev.tilemax.cli.command.solve;

import static dev.tilemax.cli.InProcess.run;
import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import dev.tilemax.board.Board;
import dev.tilemax.board.Direction;
import dev.tilemax.board.Family;
import dev.tilemax.text.BoardText;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** {@code --cuts}, and why a search ended. */
class CutsTest {
    private static final String LARGE = BoardText.format(Family.UNIFORM.draw(20, new Random(1)));
    private static final Board PAIR = Board.of(new long[] {2, 2}, new long[] {0, 0});

    @ParameterizedTest
    @ValueSource(strings = {"hard", "hard-classic"})
    void aLargeTreeShowsBothPruningsOnTwoScreensAndSaysWhatIsLeftOut(String solver) {
        String out = run(LARGE, "--solver=" + solver, "--depth=8", "--cuts").out();
        assertThat(out).contains("cut by repeats", "cut by bound", "  ...\n");
        assertThat(out)
                .contains("Cuts shown: "
                        + out.lines().filter(line -> line.contains("cut by")).count() + " of ");
        assertThat(out.lines()).hasSizeLessThan(100);
    }

    @Test
    void jsonListsTheFirstThousandAndCountsTheRest() {
        JsonObject json =
                JsonParser.parseString(run(LARGE, "--cuts", "--json").out()).getAsJsonObject();
        JsonObject stats = json.getAsJsonObject("stats");
        assertThat(json.getAsJsonArray("cuts")).hasSize(1000);
        assertThat(json.getAsJsonArray("cuts").get(0).getAsJsonObject().keySet())
                .containsExactly("moves", "pruning", "reason");
        assertThat(1000 + json.get("cutsLeftOut").getAsLong())
                .isEqualTo(stats.get("repeats").getAsLong() + stats.get("bound").getAsLong());
    }

    @Test
    void aPluginMayCutAnywhereAndItsWordsStayText() {
        CutRecorder recorder = new CutRecorder();
        recorder.cut(List.of(), "odd", "\033[2J");
        recorder.cut(Collections.nCopies(1000, Direction.UP), "deep", "far down");
        assertThat(recorder.draw(PAIR)).contains("start 2  cut by odd: \\x1b[2J\n  L 4", "Cuts shown: 1 of 2");
    }

    @ParameterizedTest
    @CsvSource({
        "2 2 2 0 4, --any-moves, upper bound, upper-bound",
        "2 2 2 0 4, --moves, ran to its end, finished",
        "2 2 4 4 2, --any-moves, ran to its end, finished"
    })
    void saysWhyASearchEnded(String board, String moves, String inWords, String inJson) {
        assertThat(run(board, "--solver=easy", "--stats", moves).err()).contains(inWords);
        assertThat(run(board, "--solver=easy", "--json", moves).out()).contains("\"ended\":\"" + inJson + "\"");
    }
}
