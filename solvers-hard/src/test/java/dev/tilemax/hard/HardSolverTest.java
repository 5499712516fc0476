package dev.tilemax.hard;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tilemax.board.Board;
import dev.tilemax.board.Family;
import dev.tilemax.spi.Result;
import dev.tilemax.spi.Runner;
import dev.tilemax.spi.Search;
import dev.tilemax.spi.Solver;
import dev.tilemax.testing.Exhaustive;
import dev.tilemax.testing.SolverContract;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

class HardSolverTest extends SolverContract {
    /** Its best tile takes 31 moves. */
    private static final Board LONG_WAY =
            Board.of(new long[][] {{64, 2, 1024, 8}, {256, 2, 16, 8}, {0, 1024, 128, 16}, {1024, 8, 4, 512}});

    private final Runner runner = Runner.of(solver());

    @Override
    protected Solver solver() {
        return new HardSolver();
    }

    /** Any change to the search shows here. If it was meant, and is no worse, write the new counts down. */
    @ParameterizedTest
    @CsvSource({"UNIFORM, 18310", "SPARSE, 2296", "LOW, 9160", "JAM, 10716"})
    void buildsAKnownNumberOfBoardsOnOneThread(Family family, long boards) {
        assertThat(runner.withThreads(1).solve(family.draw(20, new Random(1))).statistics())
                .containsEntry(Search.BOARDS, boards)
                .containsOnlyKeys(Search.BOARDS, "repeats", "bound");
    }

    @ParameterizedTest
    @EnumSource
    void givesTheSameAnswerWithAnyThreadsAndMemory(Family family) {
        Board board = family.draw(14, new Random(6));
        Runner deep = runner.withDepth(13);
        Exhaustive.Answer alone = answer(deep.withThreads(1).solve(board));

        assertThat(answer(deep.withThreads(5).solve(board))).isEqualTo(alone);
        assertThat(answer(deep.withThreads(3).withMemoryBytes(1).solve(board))).isEqualTo(alone);
    }

    @Test
    void threadsDivideTheWorkAndThenEnd() {
        Board board = Family.UNIFORM.draw(14, new Random(6));
        long alone = boardsBuilt(runner.withDepth(13).withThreads(1).solve(board));
        long together = boardsBuilt(runner.withDepth(13).withThreads(4).solve(board));

        // Each helper repeats the opening, so there are more boards, but nowhere near four times as many.
        assertThat(together).isGreaterThan(alone).isLessThan(2 * alone);
        assertThat(Thread.getAllStackTraces().keySet())
                .noneMatch(thread -> thread.getName().equals("tilemax-hard"));
    }

    @ParameterizedTest
    @EnumSource
    void exhaustsBoardsOfSizeFour(Family family) {
        Random random = new Random(4);
        for (int i = 0; i < 12; i++) {
            Board board = family.draw(4, random);
            Exhaustive.Answer answer = Exhaustive.solve(board, Search.UNLIMITED);
            assertThat(answer(runner.withDepth(Search.UNLIMITED).solve(board)))
                    .as("%s", board)
                    .isEqualTo(answer);
            assertThat(answer(runner.withDepth(Search.MAX_DEPTH).solve(board)))
                    .as("%s", board)
                    .isEqualTo(answer);
        }
    }

    @Test
    void findsLongSequencesWithOrWithoutRoomForAllPositions() {
        Board board = LONG_WAY;
        Exhaustive.Answer answer = Exhaustive.solve(board, Search.UNLIMITED);
        assertThat(answer.fewestMoves()).isGreaterThan(21);

        for (Runner sized : new Runner[] {runner, runner.withMemoryBytes(20_000)}) {
            for (int depth : new int[] {answer.fewestMoves() - 1, answer.fewestMoves(), answer.fewestMoves() + 3}) {
                assertThat(answer(sized.withDepth(depth).solve(board))).isEqualTo(Exhaustive.solve(board, depth));
            }
        }
    }

    @Test
    void provesAnUnlimitedSearchByTheSumOfTheTiles() {
        Board board = Family.GIANT.draw(9, new Random(1)); // countless positions, but too little to make 2048
        Result result = runner.withDepth(Search.UNLIMITED).solve(board);
        assertThat(answer(result)).isEqualTo(new Exhaustive.Answer(1024, 0));
        assertThat(boardsBuilt(result)).isZero();
    }

    @Test
    void endsAnUnlimitedSearchAtTheMemoryLimit() {
        Runner cramped = runner.withDepth(Search.UNLIMITED).withMemoryBytes(20_000);
        for (Board board : new Board[] {Family.UNIFORM.draw(20, new Random(1)), LONG_WAY}) {
            Result result = cramped.solve(board);
            assertThat(result.ending()).isEqualTo(Result.Ending.MEMORY_LIMIT);
            assertThat(result.proven()).isFalse();
            assertThat(result.best())
                    .isGreaterThanOrEqualTo(Exhaustive.solve(board, 5).best());
        }
    }

    private static Exhaustive.Answer answer(Result result) {
        assertThat(result.proven()).isTrue();
        return new Exhaustive.Answer(result.best(), result.moves().size());
    }

    private static long boardsBuilt(Result result) {
        return result.statistics().get(Search.BOARDS);
    }
}
