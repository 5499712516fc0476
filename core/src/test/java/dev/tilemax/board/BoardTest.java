package dev.tilemax.board;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatIndexOutOfBoundsException;

import java.util.Arrays;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

class BoardTest {
    @Test
    void isAnImmutableValue() {
        long[][] rows = {{2, 0}, {4, 8}};
        Board board = Board.of(rows);
        rows[0][0] = 16;
        board.toRows()[1][1] = 16;

        Board same = Board.of(new long[] {2, 0}, new long[] {4, 8});
        assertThat(board).isEqualTo(same).hasSameHashCodeAs(same).isNotEqualTo(Board.of(rows));
        assertThat(board.maxTile()).isEqualTo(8);
        assertThat(board).hasToString("[[2, 0], [4, 8]]");
    }

    @ParameterizedTest
    @ValueSource(longs = {1, 3, -2, 1L << 31, Long.MIN_VALUE})
    void refusesWhatIsNoTile(long tile) {
        assertThatIllegalArgumentException().isThrownBy(() -> Board.of(new long[] {tile}));
    }

    @Test
    void refusesWhatIsNoSquareWithinTheLimit() {
        assertThatIllegalArgumentException().isThrownBy(Board::of);
        assertThatIllegalArgumentException().isThrownBy(() -> Board.of(new long[] {2, 2}));
        assertThatIllegalArgumentException().isThrownBy(() -> Board.of(new long[65][65]));
    }

    @Test
    void doesNotWrapIntoTheNextRow() {
        assertThatIndexOutOfBoundsException()
                .isThrownBy(() -> Board.of(new long[2][2]).tile(0, 2));
    }

    @ParameterizedTest
    @EnumSource
    void familiesDrawBoardsThatTheProblemAllows(Family family) {
        Random random = new Random(3);
        for (int size = 1; size <= 20; size++) {
            Board board = family.draw(size, random);
            assertThat(Arrays.stream(board.toRows())).hasSize(size);
            assertThat(board.maxTile()).isBetween(2L, 1024L);
        }
    }
}
