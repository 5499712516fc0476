package dev.tilemax.judge.verdict;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tilemax.board.Board;
import dev.tilemax.judge.BuiltIn;
import dev.tilemax.judge.problem.Problem;
import dev.tilemax.judge.program.process.Program;
import java.time.Duration;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ProgramContestantTest {
    @ParameterizedTest
    @CsvSource({
        "java.lang.OutOfMemoryError: Java heap space, exit 1, MLE",
        "what():  std::bad_alloc, exit 134, MLE",
        "MemoryError, exit 1, MLE",
        "MemoryError, echo 2, AC",
        "Exception in thread Thread-1 (main):, echo 0, RE",
        "Exception in thread Thread-1 (main):, echo 2, AC",
        "Exception in thread \"\" java.lang.OutOfMemoryError: Java heap space, exit 0, MLE",
        "a line for debugging, echo 0, WA",
        "java.lang.OutOfMemoryError: unable to create native thread, exit 1, RE",
        "java.lang.StackOverflowError, exit 1, RE"
    })
    void readsTheLastWordsOfAProgram(String said, String ending, Verdict verdict) throws InterruptedException {
        Board board = Board.of(new long[] {2});
        Program program = Program.of(List.of("sh", "-c", "echo '" + said + "' >&2; " + ending));

        Trial trial = new ProgramContestant(program, true, false)
                .attempt(board, BuiltIn.ORACLE.solve(board, Problem.EASY), Duration.ofMinutes(1));

        assertThat(trial.verdict()).isEqualTo(verdict);
    }

    @Test
    void keepsAThousandCharactersAtEachEndOfALongOutput() {
        Board board = Board.of(new long[] {2});
        String said = "a".repeat(1500) + "z".repeat(1500);
        Program program = Program.of(List.of("sh", "-c", "printf " + said + " >&2; printf " + said));

        Trial trial = new ProgramContestant(program, true, false)
                .attempt(board, BuiltIn.ORACLE.solve(board, Problem.EASY), Duration.ofMinutes(1));

        assertThat(List.of(trial.output(), trial.errorOutput()))
                .containsOnly("a".repeat(1000) + "\n...\n" + "z".repeat(1000));
    }
}
