package dev.tilemax.judge;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.io.Resources;
import com.google.inject.Guice;
import dev.tilemax.judge.explain.Cause;
import dev.tilemax.judge.explain.Finding;
import dev.tilemax.judge.explain.probe.Function;
import dev.tilemax.judge.explain.trace.FalseStep;
import dev.tilemax.judge.problem.Cases;
import dev.tilemax.judge.problem.Oracle;
import dev.tilemax.judge.problem.Problem;
import dev.tilemax.judge.program.BuildDirectory;
import dev.tilemax.judge.program.BuiltProgram;
import dev.tilemax.judge.program.process.Program;
import dev.tilemax.judge.program.process.Sandbox;
import dev.tilemax.judge.verdict.Limits;
import dev.tilemax.judge.verdict.Plan;
import dev.tilemax.judge.verdict.Solution;
import dev.tilemax.judge.verdict.Trial;
import dev.tilemax.judge.verdict.Verdict;
import dev.tilemax.testing.Exhaustive;
import dev.tilemax.tools.Tools;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.Assertions;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.api.parallel.Execution;
import org.junit.jupiter.api.parallel.ExecutionMode;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The packaged judge on a real program, which shares no code with the models, with one fault after another. */
@Execution(ExecutionMode.CONCURRENT)
class JudgeMistakesIT {
    private static final Duration AMPLE = Duration.ofMinutes(1);
    private static final Limits LIMITS =
            Limits.of(Problem.EASY, Optional.empty(), Optional.of(AMPLE), Optional.empty());
    private static final Judge JUDGE = Guice.createInjector(
                    binder -> binder.bind(Oracle.class).toInstance(BuiltIn.ORACLE))
            .getInstance(Judge.class);

    @TempDir
    private static Path folder;

    private static BuildDirectory directory;
    private static Program switches;

    @BeforeAll
    static void build() throws Exception {
        directory = new BuildDirectory(Sandbox.find(), Assertions::fail);
        // As a bare command, each of its thousands of runs is spared the shell that sets its stack.
        switches = Program.of(List.of(build("switches.c", "gcc", directory)
                .folder()
                .resolve("Main.out")
                .toString()));
    }

    @AfterAll
    static void removeBuild() {
        directory.close();
    }

    @Test
    void acceptsItWithoutAFault() {
        assertThat(judge(Problem.EASY, "URDL", "bound").verdict()).isEqualTo(Verdict.AC);
    }

    /** Three moves make the models quick, but the suite convicts some faults only at five. */
    @ParameterizedTest
    @CsvSource({
        "3, RDLU, gap-blocks-merge gap-after-merge, never-slides:LRUD",
        "3, LURD, fixed-pairs:L fixed-pairs:U, fixed-pairs:LU",
        "5, URDL, stops-short, stops-short:LRUD",
        "3, URDL, merges-across, merges-across:LRUD",
        "3, URDL, merges-only-at-wall, merges-only-at-wall:LRUD",
        "5, URDL, line-skipped:R, line-skipped:R",
        "3, ULDR, direction-missing:U, direction-missing:U",
        "5, UDLR, watches-only-walls, move-taken-for-idle:LRUD",
        "5, DLUR, board-not-restored, board-not-restored:LRUD",
        "3, UDLR, never-resets, board-not-restored:LRUD",
        "3, DULR, shared-backup, shared-backup:LRUD",
        "5, LRUD, never-repeats, skips-by-last-move:LRUD",
        "5, LRUD, gives-up-early, gives-up-early:LRUD",
        "3, LRUD, overwrites-answer, one-direction-only:LRUD",
        "3, RULD, reads-first-cell, partial-maximum:LRUD",
        "5, URDL, wrong-end:D, wrong-end:D",
        "3, RLDU, merges-twice bound, merges-twice:LRUD",
        "5, DRUL, seen-without-depth merges-twice, merges-twice:LRUD seen-without-depth:LRUD"
    })
    @Tag("slow")
    void convictsShrinksAndNames(int depth, String order, String faults, String names) {
        Report report = judge(Problem.EASY.withDepth(depth), order, faults);

        assertThat(namesIn(report)).isEqualTo(names);
        Finding finding = report.finding().orElseThrow();
        Trial counterexample = finding.counterexample();
        assertThat(finding.shrinking()).isEqualTo(Finding.Shrinking.COMPLETE);
        assertThat(counterexample.board().size()).isLessThanOrEqualTo(6);
        assertThat(counterexample.expected().best())
                .isEqualTo(Exhaustive.solve(counterexample.board(), depth).best())
                .isNotEqualTo(counterexample.answer().orElseThrow());
    }

    @Test
    @Tag("slow")
    void namesAMistakeAtTenMoves() {
        assertThat(namesIn(judge(Problem.HARD, "URDL", "gap-blocks-merge gap-after-merge bound")))
                .isEqualTo("never-slides:LRUD");
    }

    /** A fault without a model may hide a known mistake, but must not make it look like another. */
    @Test
    @Tag("slow")
    void namesNoFalseMistakeBesideAnotherFault() {
        assertThat(namesIn(judge(Problem.EASY.withDepth(2), "URDL", "start-ignored loses-last-tile:R")))
                .isIn("", "start-ignored:LRUD");
    }

    @Test
    @Tag("slow")
    void convictsAnotherFaultWithoutNamingIt() {
        Report report = judge(Problem.EASY.withDepth(2), "URDL", "loses-last-tile");

        assertThat(report.verdict()).isEqualTo(Verdict.WA);
        assertThat(namesIn(report)).isEmpty();
        assertThat(report.causes(Cause.TraceWanted.class)).isNotEmpty();
    }

    @Test
    void namesAShallowCopyFromTheSource() throws Exception {
        try (BuildDirectory own = new BuildDirectory(Sandbox.find(), Assertions::fail)) {
            Solution solution = Solution.ofSource(build("shallow_copy.py", "python3", own), LIMITS, true);

            assertThat(namesIn(judge(Problem.EASY.withDepth(3), solution))).isEqualTo("rows-shared:LRUD");
        }
    }

    @ParameterizedTest
    @CsvSource({"1", "2"})
    @Tag("slow")
    void givesNoNameThatOnlyImitatesASearchThatEndsEarly(int moves) {
        Program leftOnly = switches.withVariable("DEPTH", Integer.toString(moves))
                .withVariable("ORDER", "LRUD")
                .withVariable("FAULTS", "direction-missing:R direction-missing:U direction-missing:D");

        assertThat(namesIn(judge(Problem.EASY, Solution.ofCommand(leftOnly, LIMITS))))
                .doesNotContain("skips-by-last-move");
    }

    @Test
    @Tag("slow")
    void givesASolutionOfHardThatIsWrongAndSlowBothItsFaultAndItsAdvice() throws Exception {
        Limits brief = Limits.of(Problem.HARD, Optional.empty(), Optional.of(Duration.ofSeconds(1)), Optional.empty());
        try (BuildDirectory own = new BuildDirectory(Sandbox.find(), Assertions::fail)) {
            Report report =
                    judge(Problem.HARD, Solution.ofSource(build("slow_and_wrong.py", "python3", own), brief, true));

            assertThat(report.verdict()).isEqualTo(Verdict.TLE);
            assertThat(namesIn(report)).isEqualTo("merges-twice:LRUD");
            assertThat(report.falseStep()
                            .flatMap(FalseStep::culprit)
                            .flatMap(FalseStep.Culprit::function)
                            .map(Function::name))
                    .contains("push_left");
            assertThat(report.causes(Cause.Slow.class).flatMap(slow -> slow.advice().stream()))
                    .hasSize(1);
        }
    }

    @Test
    void shrinksACrashToTheLeastSizeThatCausesIt() {
        Report report = judge(Problem.EASY, "URDL", "small-array");

        assertThat(report.verdict()).isEqualTo(Verdict.RE);
        assertThat(report.finding().orElseThrow().counterexample().board().size())
                .isEqualTo(11);
    }

    private static BuiltProgram build(String resource, String tool, BuildDirectory into) throws Exception {
        Tools.require(tool);
        byte[] text = Resources.toByteArray(JudgeMistakesIT.class.getResource(resource));
        return into.compile(Files.write(folder.resolve(resource), text), false, Optional.empty());
    }

    private static Report judge(Problem problem, String order, String faults) {
        Program program = switches.withVariable("DEPTH", Integer.toString(problem.depth()))
                .withVariable("ORDER", order)
                .withVariable("FAULTS", faults);
        return judge(problem, Solution.ofCommand(program, LIMITS));
    }

    private static Report judge(Problem problem, Solution solution) {
        return JUDGE.judge(
                solution, new Plan(problem, Cases.suite(problem), 1, Duration.ZERO, AMPLE, false, false), step -> {});
    }

    private static String namesIn(Report report) {
        return report.causes(Cause.KnownMistake.class)
                .map(known -> known.mistake().id() + ":" + known.mistake().letters())
                .collect(joining(" "));
    }
}
