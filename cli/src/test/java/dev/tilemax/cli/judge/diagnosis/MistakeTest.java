package dev.tilemax.cli.judge.diagnosis;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tilemax.board.Board;
import dev.tilemax.board.Direction;
import dev.tilemax.cli.judge.model.Grid;
import dev.tilemax.cli.judge.model.Model;
import dev.tilemax.cli.judge.model.Mover;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

/** The examples that users are shown must be what the models do. */
class MistakeTest {
    private static final Pattern MOVE = Pattern.compile("(.+) moved (\\w+) should give (.+), but gives (.+)\\.");

    @ParameterizedTest
    @EnumSource(from = "MERGES_TWICE", to = "ONE_MERGE_PER_LINE")
    void theExampleOfAWrongMoveHolds(Mistake mistake) {
        Matcher example = MOVE.matcher(mistake.example());
        assertThat(example.matches()).isTrue();
        Grid start = Grid.of(withFirstRow(example.group(1)));
        Direction direction = Direction.valueOf(example.group(2).toUpperCase(Locale.ROOT));

        assertThat(Mover.CORRECT.move(start, direction)).isEqualTo(Grid.of(withFirstRow(example.group(3))));
        assertThat(MistakeModels.of(mistake))
                .extracting(model -> model.mover().move(start, direction))
                .containsOnly(Grid.of(withFirstRow(example.group(4))));
    }

    @ParameterizedTest
    @CsvSource({
        "START_IGNORED, 16, 5, 16, 0",
        "LEAF_ONLY, 2, 5, 2, 0",
        "ONE_MOVE_SHORT, 2 2 4, 2, 8, 4",
        "ONE_MOVE_LONG, 2 2 4, 1, 4, 8"
    })
    void theExampleOfAWrongSearchHolds(Mistake mistake, String row, int depth, long right, long wrong) {
        assertThat(mistake.example()).contains(row).endsWith("should give " + right + ", but gives " + wrong + ".");
        assertThat(Model.CORRECT.answer(withFirstRow(row), depth)).isEqualTo(right);
        assertThat(MistakeModels.of(mistake))
                .extracting(model -> model.answer(withFirstRow(row), depth))
                .containsOnly(wrong);
    }

    private static Board withFirstRow(String tiles) {
        long[] row = Pattern.compile(" ")
                .splitAsStream(tiles)
                .mapToLong(Long::parseLong)
                .toArray();
        long[][] rows = new long[row.length][row.length];
        rows[0] = row;
        return Board.of(rows);
    }
}
