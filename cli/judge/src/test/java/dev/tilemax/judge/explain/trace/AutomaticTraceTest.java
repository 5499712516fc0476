package dev.tilemax.judge.explain.trace;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.io.Resources;
import dev.tilemax.board.Board;
import dev.tilemax.judge.BuiltIn;
import dev.tilemax.judge.explain.place.CodeRange;
import dev.tilemax.judge.explain.trace.FalseStep.Culprit;
import dev.tilemax.judge.explain.trace.FalseStep.StepKind;
import dev.tilemax.judge.problem.Problem;
import dev.tilemax.judge.program.BuildDirectory;
import dev.tilemax.judge.program.BuiltProgram;
import dev.tilemax.judge.program.SolutionFiles;
import dev.tilemax.judge.program.process.Sandbox;
import dev.tilemax.judge.verdict.Limits;
import dev.tilemax.judge.verdict.Solution;
import dev.tilemax.judge.verdict.Trial;
import dev.tilemax.judge.verdict.TrialRunner;
import dev.tilemax.judge.verdict.Verdict;
import dev.tilemax.spi.Search;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Optional;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.api.parallel.Execution;
import org.junit.jupiter.api.parallel.ExecutionMode;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Plants one fault in a right program, and traces it with no trace line. */
@Execution(ExecutionMode.CONCURRENT)
class AutomaticTraceTest {
    /** Makes 32, in four moves at the least. */
    private static final Board PUZZLE = Board.of(new long[][] {{2, 2, 2}, {4, 8, 0}, {8, 4, 8}});

    @TempDir
    Path folder;

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "by_lines.py      | len(tiles) > 1     | len(tiles) > 2        | ILLEGAL_MOVE  | squeeze | 1",
                "by_lines.py      | (tiles.pop(0) if   | (2 * tiles.pop(0) if  | ILLEGAL_MOVE  | squeeze | 1",
                "by_lines.py      | range(4 if         | range(2 if            | MISSING_MOVE  | search  | 13",
                "by_lines.py      | max(row) for       | min(row[0], 16) for   | WRONG_MAXIMUM | largest | 9",
                "flat_queue.py    | 2 * tile, 0        | 3 * tile, 0           | ILLEGAL_MOVE  | tilt    | 1",
                "flat_queue.py    | range(5)           | range(3)              | MISSING_MOVE  | explore | 16",
                "padded.c         | *= 2               | *= 3                  | ILLEGAL_MOVE  | merge   | 21",
                "padded.c         | now = saved;       | now = now;            | ILLEGAL_MOVE  | search  | 27",
                "ByDepth.java.txt | += tile            | = tile                | ILLEGAL_MOVE  | play    | 5",
                "arrows.js        | 2 * tiles[at++]    | 3 * tiles[at++]       | ILLEGAL_MOVE  | left    | 4"
            })
    @Tag("slow")
    void namesTheFunctionWithTheFault(String name, String right, String wrong, StepKind kind, String function, int line)
            throws Exception {
        Path source = copy(name, right, wrong);

        FalseStep step = (FalseStep) trace(source, Problem.EASY, Verdict.WA).orElseThrow();

        assertThat(step.kind()).isEqualTo(kind);
        assertThat(step.culprit().flatMap(Culprit::function).map(found -> found.name() + " " + found.line()))
                .hasValue(function + " " + line);
    }

    @Test
    void namesTheFileOfASolutionOfSeveral() throws Exception {
        copy("several/grid.h", "*= 2", "*= 3");

        FalseStep step = (FalseStep) trace(copy("several/main.cpp", "", ""), Problem.EASY, Verdict.WA)
                .orElseThrow();

        assertThat(step.culprit().map(Culprit::lines)).hasValue(new CodeRange("grid.h", 11, 19));
    }

    @ParameterizedTest
    @ValueSource(strings = {"by_lines.py", "flat_queue.py", "padded.c"})
    void findsNothingInARightProgram(String name) throws Exception {
        assertThat(trace(copy(name, "", ""), Problem.EASY, Verdict.AC)).isEmpty();
    }

    @Test
    void blamesNothingIfNoCallShowsASingleMove() throws Exception {
        Path source = copy("one_loop.py", "row.pop(at + 1)", "2 * row.pop(at + 1)");

        assertThat(trace(source, Problem.EASY, Verdict.WA)).isEmpty();
    }

    @Test
    void concludesNothingFromACopyThatAnswersOtherwise() throws Exception {
        Path source = copy("by_lines.py", "len(tiles) > 1", "len(tiles) > 2");
        Files.writeString(source, Files.readString(source).replace("print(", "print(len(search.__name__) + "));

        assertThat(trace(source, Problem.EASY, Verdict.WA)).isEmpty();
    }

    @Test
    void aSearchThatEndsIsTooShallowForAnyNumberOfMoves() throws Exception {
        Path source = copy("by_lines.py", "], 5)", "], 3)");

        TraceReading reading = trace(source, Problem.EASY.withDepth(Search.UNLIMITED), Verdict.WA)
                .orElseThrow();

        assertThat(reading.explanation().english()).contains("ends at move 3, though any number of moves is allowed");
    }

    private Path copy(String name, String right, String wrong) throws IOException {
        String text = Resources.toString(Resources.getResource(AutomaticTraceTest.class, name), UTF_8);
        assertThat(text).contains(right);
        return Files.writeString(folder.resolve(name.replaceAll(".*/|\\.txt", "")), text.replace(right, wrong));
    }

    private Optional<TraceReading> trace(Path source, Problem problem, Verdict verdict) throws Exception {
        try (BuildDirectory directory = new BuildDirectory(Sandbox.find(), warning -> {})) {
            BuiltProgram built = SolutionFiles.build(directory, source);
            Limits limits = Limits.of(
                    problem, Optional.of(built.language()), Optional.of(Duration.ofSeconds(20)), Optional.empty());
            Solution solution = Solution.ofSource(built, limits, /* alone= */ true);
            Trial trial = solution.contestant().attempt(PUZZLE, BuiltIn.ORACLE.solve(PUZZLE, problem), limits.time());
            assertThat(trial.verdict()).as(trial.errorOutput()).isEqualTo(verdict);
            TrialRunner runner = new TrialRunner(
                    solution.contestant(),
                    BuiltIn.ORACLE,
                    problem,
                    solution.limits().time());
            return new Tracer(solution, runner).trace(trial).reading();
        }
    }
}
