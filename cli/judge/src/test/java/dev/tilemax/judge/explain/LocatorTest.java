package dev.tilemax.judge.explain;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tilemax.board.Board;
import dev.tilemax.judge.BuiltIn;
import dev.tilemax.judge.explain.Locator.Located;
import dev.tilemax.judge.explain.diagnosis.Diagnosis;
import dev.tilemax.judge.explain.diagnosis.NamedMistake;
import dev.tilemax.judge.explain.place.CodeRange;
import dev.tilemax.judge.explain.place.SourceLine;
import dev.tilemax.judge.explain.trace.FalseStep;
import dev.tilemax.judge.explain.trace.TraceResult;
import dev.tilemax.judge.problem.Problem;
import dev.tilemax.judge.program.BuildDirectory;
import dev.tilemax.judge.program.BuiltProgram;
import dev.tilemax.judge.program.SolutionFiles;
import dev.tilemax.judge.program.process.Sandbox;
import dev.tilemax.judge.verdict.Limits;
import dev.tilemax.judge.verdict.Solution;
import dev.tilemax.judge.verdict.Trial;
import dev.tilemax.message.Message;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Assertions;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.api.parallel.Execution;
import org.junit.jupiter.api.parallel.ExecutionMode;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The places that need no trace of boards. */
@Execution(ExecutionMode.CONCURRENT)
class LocatorTest {
    private static final Problem TWO_MOVES = Problem.EASY.withDepth(2);
    private static final Limits LIMITS =
            Limits.of(TWO_MOVES, Optional.empty(), Optional.of(Duration.ofMinutes(1)), Optional.empty());

    /** Each of the two moves doubles its tiles, so the answer is 8. */
    private static final Board TWOS = Board.of(new long[][] {{2, 2}, {2, 2}});

    @AutoClose
    private final BuildDirectory directory = new BuildDirectory(Sandbox.find(), Assertions::fail);

    @TempDir
    Path folder;

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            3 | 3 | a.py: width = 3~def go(made):~ return 2 if made == 3 else go(made + 1) << 1~print(go(0))
            1 | 4 | a.py: width = 2~def go(made):~ return 2 if made == 2 else go(made + 1) << 1~print(go(1))
            1 | 0 | a.py: width = 1~print(4)
            """)
    void blamesANumberOfMovesOnlyIfACopyWithAnotherIsRight(int made, int line, String files) throws Exception {
        BuiltProgram built = SolutionFiles.build(directory, folder, files);

        Located located = locator(built)
                .wrongNumber(finding(built), new TraceResult(Optional.empty(), Optional.empty(), Optional.of(made)));

        assertThat(located.place().map(CodeRange::first).orElse(0)).isEqualTo(line);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            3 | a.py: def unused(): print(1)~def go():~ print("go"); return 8~print(go())
            3 | a.py: import sys; print(1, file=sys.stderr)~print(8)~print("time", 12)
            2 | a.py: for _ in range(99999):~ print("go" * 9)~print(8)
            2 | a.js: console.error(1)~if (1) console.log("go")~else console.log(2)~console.log(8)
            3 | a.c: int main() {~for (int at = 0; at < 2; at++)~if (at) puts("go"); else;~puts("8"); }
            """)
    void namesTheStatementThatPrintsTooMuch(int line, String files) throws Exception {
        BuiltProgram built = SolutionFiles.build(directory, folder, files);

        assertThat(locator(built)
                        .extraOutput(finding(built).counterexample())
                        .place()
                        .map(CodeRange::first))
                .contains(line);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            memory 3  | a.c: struct { int plan[4], after; } s;~int main() { int n; scanf("%d", &n);~s.plan[n + 2] = 1;~puts("4"); }
            warning 2 | a.c: int main() {~int best;~printf("%d", 2 * best + 1); }
            """)
    void checksAWrongAnswerInCForUnsafeCode(String expected, String files) throws Exception {
        BuiltProgram built = SolutionFiles.build(directory, folder, files);

        Located located = locator(built).wrongNumber(finding(built), TraceResult.NOTHING);

        assertThat(located.line().orElseThrow().fault() + " "
                        + located.place().orElseThrow().first())
                .isEqualTo(expected);
    }

    @Test
    void findsALimitThatIsFarTooLowByLoweringIt() throws Exception {
        BuiltProgram built = SolutionFiles.build(directory, folder, "a.py: width = 5~moves = 5~print(2 << moves)");

        assertThat(MoveLimit.toMend(built, Optional.empty(), 5, 10, List.of()).map(SourceLine::number))
                .contains(2);
    }

    @Test
    void placesAnOverflowInTheRecursionAndNotWhereTheStackEnded() throws Exception {
        BuiltProgram built =
                SolutionFiles.build(directory, folder, "a.py: def move(): return 1~def go():~ move()~ go()~go()");

        Located located = CrashSites.locate(built, finding(built).counterexample());

        assertThat(located.place()).contains(new CodeRange("a.py", 2, 4));
        assertThat(located.line().orElseThrow().line().number()).isEqualTo(4);
    }

    @Test
    void aMistakeOfEveryDirectionIsNotPlacedInABranchThatOnlyCallsTheMerge() throws Exception {
        BuiltProgram built = SolutionFiles.build(
                directory,
                folder,
                "a.py: def merge(row): row[0] *= 2~def move(row, way):~ if way: merge(row)~print(2)");
        Diagnosis everywhere = new Diagnosis(List.of(NamedMistake.inEveryDirection("never-slides")), Optional.empty());
        Finding named =
                new Finding(finding(built).counterexample(), Finding.Shrinking.NONE, everywhere, Optional.empty());
        FalseStep inBranch = new FalseStep(
                FalseStep.StepKind.MISSING_MOVE,
                TWOS,
                Optional.empty(),
                Optional.empty(),
                Message.verbatim(""),
                Optional.of(new FalseStep.Culprit(Optional.empty(), new CodeRange("a.py", 3, 3))));

        assertThat(locator(built)
                        .wrongNumber(named, TraceResult.NOTHING.with(Optional.of(inBranch)))
                        .place())
                .contains(new CodeRange("a.py", 1, 3));
    }

    private static Locator locator(BuiltProgram built) {
        return new Locator(built, LIMITS, TWO_MOVES.depth(), List.of());
    }

    private static Finding finding(BuiltProgram built) throws InterruptedException {
        Trial trial = Solution.ofSource(built, LIMITS, /* alone= */ true)
                .contestant()
                .attempt(TWOS, BuiltIn.ORACLE.solve(TWOS, TWO_MOVES), LIMITS.time());
        return Finding.unexplained(trial, Finding.Shrinking.NONE);
    }
}
