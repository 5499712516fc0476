package dev.tilemax.easy;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tilemax.board.Board;
import dev.tilemax.spi.Runner;
import dev.tilemax.spi.Search;
import dev.tilemax.spi.Solver;
import dev.tilemax.testing.SolverContract;
import org.junit.jupiter.api.Test;

class EasySolverTest extends SolverContract {
    @Override
    protected Solver solver() {
        return new EasySolver();
    }

    @Test
    void prunesNothingEvenOnAStuckBoard() {
        assertThat(Runner.of(solver()).solve(Board.of(new long[] {2})).statistics())
                .containsEntry(Search.BOARDS, 4L + 16 + 64 + 256 + 1024);
    }
}
