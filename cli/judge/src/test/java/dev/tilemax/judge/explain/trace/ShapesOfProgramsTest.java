package dev.tilemax.judge.explain.trace;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tilemax.board.Board;
import dev.tilemax.board.Direction;
import dev.tilemax.judge.BuiltIn;
import dev.tilemax.judge.explain.place.CodeRange;
import dev.tilemax.judge.explain.trace.FalseStep.StepKind;
import dev.tilemax.judge.problem.Problem;
import dev.tilemax.judge.program.BuildDirectory;
import dev.tilemax.judge.program.BuiltProgram;
import dev.tilemax.judge.program.SolutionFiles;
import dev.tilemax.judge.program.process.Sandbox;
import dev.tilemax.judge.verdict.Limits;
import dev.tilemax.judge.verdict.Solution;
import dev.tilemax.judge.verdict.TrialRunner;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.api.parallel.Execution;
import org.junit.jupiter.api.parallel.ExecutionMode;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

/** The automatic trace on every usual way to search, with each kind of fault. */
@Execution(ExecutionMode.CONCURRENT)
class ShapesOfProgramsTest {
    private static final Problem TWO_MOVES = Problem.EASY.withDepth(2);

    /** Every direction can slide it without a merge, and merge in it after another has. The answer is 4. */
    private static final Board SCATTERED = Board.of(new long[][] {{0, 2, 0}, {0, 0, 0}, {0, 0, 2}});

    /** The code of one direction, given the cells of a line from the wall outward, and the factor of a merge. */
    private static final String DIRECTION = """
            for a in range(n):
                tiles = []
                for r, c in %1$s:
                    if g[r][c] and tiles[-1:] == [g[r][c]]:
                        tiles[-1:] = [%2$s * g[r][c]]
                    elif g[r][c]:
                        tiles.append(g[r][c])
                for (r, c), tile in zip(%1$s, tiles + [0] * n):
                    g[r][c] = tile
            """;

    private static final Map<Direction, String> CELLS = Map.of(
            Direction.LEFT, "[(a, b) for b in range(n)]",
            Direction.RIGHT, "[(a, ~b) for b in range(n)]",
            Direction.UP, "[(b, a) for b in range(n)]",
            Direction.DOWN, "[(~b, a) for b in range(n)]");

    /** A search, in which MOVE stands for the statements that make the board g of the board old by the move way. */
    enum SearchShape {
        RECURSION("""
                def search(old, made):
                    global best
                    best = max(best, *map(max, old))
                    for way in range(4 if made < 2 else 0):
                        g = move(old, way)
                        search(g, made + 1)
                search(start, 0)
                """),
        SKIPS_IDLE_MOVES("""
                def search(old, made):
                    global best
                    best = max(best, *map(max, old))
                    for way in range(4 if made < 2 else 0):
                        g = move(old, way)
                        if g != old:
                            search(g, made + 1)
                search(start, 0)
                """),
        MOVES_IN_THE_SEARCH("""
                def search(old, made):
                    global best
                    best = max(best, *map(max, old))
                    for way in range(4 if made < 2 else 0):
                MOVE
                        search(g, made + 1)
                search(start, 0)
                """),
        QUEUE_IN_A_SCRIPT("""
                queue = [(start, 0)]
                for old, made in queue:
                    best = max(best, *map(max, old))
                    for way in range(4 if made < 2 else 0):
                        queue.append((move(old, way), made + 1))
                """),
        SEQUENCES("""
                def search():
                    global best
                    for ways in __import__("itertools").product(range(4), repeat=2):
                        old = start
                        for way in ways:
                            old = move(old, way)
                        best = max(best, *map(max, old))
                search()
                """);

        private final String text;

        SearchShape(String text) {
            this.text = text;
        }

        /** Returns the program, in which a merge in one direction may triple a tile. */
        String program(Optional<Direction> faulty) {
            StringBuilder move = new StringBuilder("g = [row[:] for row in old]\n");
            int way = 0;
            for (Direction direction : Direction.values()) {
                move.append("if way == %s:  # %s\n".formatted(way++, direction))
                        .append(DIRECTION
                                .formatted(CELLS.get(direction), faulty.equals(Optional.of(direction)) ? "3 * 2" : "2")
                                .indent(4));
            }
            return "n, best = int(input()), 0\nstart = [list(map(int, input().split())) for _ in range(n)]\n"
                    + (text.contains("MOVE")
                            ? text.replace("MOVE\n", move.toString().indent(8))
                            : "def move(old, way):\n" + (move + "return g").indent(4) + text)
                    + "print(best)\n";
        }
    }

    @TempDir
    Path folder;

    @ParameterizedTest
    @CsvSource({
        "RECURSION, LEFT",
        "RECURSION, DOWN",
        "SKIPS_IDLE_MOVES, RIGHT",
        "MOVES_IN_THE_SEARCH, LEFT",
        "MOVES_IN_THE_SEARCH, UP",
        "QUEUE_IN_A_SCRIPT, DOWN",
        "SEQUENCES, UP"
    })
    void placesAnIllegalMoveInTheCodeOfItsDirection(SearchShape shape, Direction direction) throws Exception {
        String program = shape.program(Optional.of(direction));

        FalseStep step = trace(program, SCATTERED).falseStep().orElseThrow();

        assertThat(step.kind()).isEqualTo(StepKind.ILLEGAL_MOVE);
        assertThat(step.move()).contains(direction);
        assertThat(codeOf(step, program)).hasSize(10).first().asString().endsWith("# " + direction);
    }

    @ParameterizedTest
    @EnumSource
    @Tag("slow")
    void placesAMoveThatIsNeverTriedInTheSearch(SearchShape shape) throws Exception {
        String program = shape.program(Optional.empty()).replace("range(4", "range(2");

        FalseStep step = trace(program, SCATTERED).falseStep().orElseThrow();

        assertThat(step.kind()).isEqualTo(StepKind.MISSING_MOVE);
        assertThat(codeOf(step, program))
                .anyMatch(line -> line.contains("range(2"))
                .noneMatch(line -> line.contains("def move"));
    }

    @ParameterizedTest
    @EnumSource(mode = EnumSource.Mode.EXCLUDE, names = "MOVES_IN_THE_SEARCH")
    @Tag("slow")
    void placesAMoveThatDoesNothingInTheCodeOfItsDirection(SearchShape shape) throws Exception {
        String program =
                shape.program(Optional.empty()).replace("(~b, a) for b in range(n)", "(~b, a) for b in range(0)");

        // Only a move down brings the 64s into one row.
        FalseStep step = trace(program, Board.of(new long[][] {{64, 8, 16}, {0, 32, 2}, {0, 64, 4}}))
                .falseStep()
                .orElseThrow();

        assertThat(step.move()).contains(Direction.DOWN);
        assertThat(codeOf(step, program)).hasSize(10).first().asString().endsWith("# DOWN");
    }

    @ParameterizedTest
    @EnumSource
    @Tag("slow")
    void placesAWrongMaximumWhereTheAnswerIsKept(SearchShape shape) throws Exception {
        String program = shape.program(Optional.empty()).replace("*map(max, old)", "old[1][1]");

        FalseStep step = trace(program, SCATTERED).falseStep().orElseThrow();

        assertThat(step.kind()).isEqualTo(StepKind.WRONG_MAXIMUM);
        assertThat(codeOf(step, program)).hasSizeLessThan(8).last().asString().contains("old[1][1]");
    }

    @ParameterizedTest
    @EnumSource
    @Tag("slow")
    void findsTheSearchOfARightProgramButNoFault(SearchShape shape) throws Exception {
        TraceResult result = trace(shape.program(Optional.empty()), SCATTERED);

        assertThat(result.reading()).isEmpty();
        assertThat(result.deepest()).contains(2);
        assertThat(result.search().orElseThrow().code().text()).contains("best = max");
    }

    @ParameterizedTest
    @EnumSource(names = {"LEFT", "DOWN"})
    void drawsNoDirectionForCodeThatNeverMovesLegally(Direction direction) throws Exception {
        String program = SearchShape.RECURSION
                .program(Optional.empty())
                .replace("# " + direction + "\n", "\n        g[1][1] = 6\n");

        FalseStep step = trace(program, SCATTERED).falseStep().orElseThrow();

        assertThat(step.move()).isEmpty();
        assertThat(codeOf(step, program)).hasSize(11).anyMatch(line -> line.contains("= 6"));
    }

    private static List<String> codeOf(FalseStep step, String program) {
        CodeRange lines = step.culprit().orElseThrow().lines();
        return program.lines().toList().subList(lines.first() - 1, lines.last());
    }

    private TraceResult trace(String program, Board board) throws Exception {
        try (BuildDirectory directory = new BuildDirectory(Sandbox.find(), warning -> {})) {
            BuiltProgram built = SolutionFiles.build(directory, Files.writeString(folder.resolve("a.py"), program));
            Limits limits =
                    Limits.of(TWO_MOVES, Optional.empty(), Optional.of(Duration.ofMinutes(1)), Optional.empty());
            Solution solution = Solution.ofSource(built, limits, /* alone= */ true);
            TrialRunner runner = new TrialRunner(solution.contestant(), BuiltIn.ORACLE, TWO_MOVES, limits.time());
            return new Tracer(solution, runner)
                    .trace(solution.contestant().attempt(board, BuiltIn.ORACLE.solve(board, TWO_MOVES), limits.time()));
        }
    }
}
