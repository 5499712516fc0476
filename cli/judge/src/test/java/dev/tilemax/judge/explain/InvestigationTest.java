package dev.tilemax.judge.explain;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tilemax.board.Board;
import dev.tilemax.board.Direction;
import dev.tilemax.judge.Pretender;
import dev.tilemax.judge.explain.Finding.Shrinking;
import dev.tilemax.judge.explain.diagnosis.NamedMistake;
import dev.tilemax.judge.explain.model.Model;
import dev.tilemax.judge.problem.Problem;
import dev.tilemax.judge.suite.Imitation;
import dev.tilemax.judge.suite.MistakeModels;
import dev.tilemax.judge.verdict.Contestant;
import dev.tilemax.judge.verdict.Trial;
import dev.tilemax.message.Message;
import dev.tilemax.spi.Result;
import dev.tilemax.spi.Search;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

@Tag("slow")
class InvestigationTest {
    private static final int DEPTH = Problem.EASY.depth();

    /** Where the depth does not matter, this one makes the models quick. */
    private static final Problem TWO_MOVES = Problem.EASY.withDepth(2);

    /** A pretender that says more about itself. */
    private record Described(Pretender pretender, boolean exact, Contestant inFreshProcesses) implements Contestant {
        @Override
        public Trial attempt(Board board, Result expected, Duration limit) {
            return pretender.attempt(board, expected, limit);
        }

        @Override
        public int lanes() {
            return pretender.lanes();
        }
    }

    @Test
    void namesTwoMistakesWithTheirDirections() throws InterruptedException {
        Model model =
                with(Model.RIGHT, "one-move-short").withRules(Set.of(Direction.DOWN), rule -> rule.withFarEnd(true));

        List<NamedMistake> named = findingOn(model, Problem.EASY).diagnosis().mistakes();

        assertThat(named)
                .map(mistake -> mistake.id() + " " + mistake.letters())
                .containsExactly("wrong-end D", "one-move-short LRUD");
        assertThat(named.get(0).cause().english()).endsWith("only when moving down.");
        assertThat(named.get(0).cause().in(Locale.KOREAN)).endsWith("아래쪽으로 이동할 때만 그렇습니다.");
    }

    @Test
    void takesABoardThatOneMoveLeavesChangedForNoMissingDirection() throws InterruptedException {
        Model model = Model.RIGHT
                .withKeeping(attempt -> attempt.direction() == Direction.UP ? attempt.leftBehind() : attempt.own())
                .withTraversal(search -> search.inStyle(
                        List.of(Direction.UP, Direction.DOWN, Direction.LEFT, Direction.RIGHT), search.bound(), false));

        assertThat(ids(findingOn(model, Problem.EASY.withDepth(3)))).doesNotContain("direction-missing");
    }

    @Test
    void shrinksTheCommonestMistakeToTheManualsSize() throws InterruptedException {
        Finding finding = findingOn(with(Model.RIGHT, "merges-twice"), Problem.EASY);

        assertThat(finding.counterexample().board().size()).isEqualTo(3);
    }

    @Test
    void tellsAShallowCopyFromNoCopyByTheSource() throws InterruptedException {
        Contestant neverCopies =
                Pretender.of(Imitation.of(Model.RIGHT.withKeeping(attempt -> attempt.leftBehind())), TWO_MOVES);

        assertThat(ids(findingOn(neverCopies, TWO_MOVES, "dfs(move(board[:]))\nboard[i][j] = 0")))
                .containsExactly("rows-shared");
        assertThat(ids(findingOn(
                        neverCopies, TWO_MOVES, "def merge(row):\nb = [row[:] for row in board]\nboard[i][j] = 0")))
                .containsExactly("board-not-restored");
    }

    @ParameterizedTest
    @ValueSource(ints = {1000, Search.UNLIMITED})
    void shrinksButNamesNothingAtADepthBeyondTheModels(int depth) throws InterruptedException {
        Finding finding =
                findingOn(new Pretender(2, (board, right) -> board.maxTile()), Problem.EASY.withDepth(depth), "");

        assertThat(ids(finding)).isEmpty();
        assertThat(finding.shrinking()).isEqualTo(Shrinking.COMPLETE);
    }

    @Test
    void namesNoMistakeThatOnlyBoardsWithoutMergesBearOut() throws InterruptedException {
        Imitation leafOnly = Imitation.of(with(Model.RIGHT, "leaf-only"));

        Finding finding =
                atTwoMoves((board, right) -> leafOnly.answer(board, 2) + (right > 2 * board.maxTile() ? 2 : 0));

        assertThat(ids(finding)).isEmpty();
    }

    @Test
    void stillNamesAMistakeBesideOneThatRarelyMatters() throws InterruptedException {
        Finding finding = findingOn(with(with(Model.RIGHT, "largest-row"), "one-move-short"), Problem.EASY);

        assertThat(ids(finding)).contains("one-move-short").isSubsetOf("one-move-short", "largest-row");
    }

    @Test
    void takesTwoMovesTooManyForNoKnownMistake() throws InterruptedException {
        Finding finding =
                findingOn(Model.RIGHT.withTraversal(search -> search.plusMoves(2)), Problem.EASY.withDepth(1));

        assertThat(ids(finding)).isEmpty();
    }

    @Test
    void blamesAnInexactSolverForNoCut() throws InterruptedException {
        Pretender beam = Pretender.of(Imitation.of(with(Model.RIGHT, "per-depth-best")), Problem.EASY);

        Finding finding = findingOn(new Described(beam, /* exact= */ false, beam), Problem.EASY, "");

        assertThat(ids(finding)).isEmpty();
        assertThat(clues(finding))
                .startsWith("The solver does not claim to be exact")
                .doesNotContain("cut", "pruning");
    }

    @Test
    void saysThatAFlakyProgramIsFlaky() throws InterruptedException {
        Set<Board> seen = ConcurrentHashMap.newKeySet();

        Finding finding = atTwoMoves((board, right) -> seen.add(board) ? 0 : right);

        assertThat(ids(finding)).isEmpty();
        assertThat(finding.shrinking()).isEqualTo(Shrinking.NONE);
        assertThat(clues(finding)).contains("Run again on the same board, it answered 2");
    }

    @Test
    void startsOverIfAFreshProcessDoesNotRepeatAHelpersAnswer() throws InterruptedException {
        Imitation program = Imitation.of(with(Model.RIGHT, "never-slides"));
        Board failing = Board.of(new long[] {0, 2, 0}, new long[] {2, 0, 0}, new long[] {0, 0, 0});
        Pretender helper = new Pretender(2, (board, right) -> board.equals(failing) ? 2 : 0);
        Contestant warm = new Described(helper, /* exact= */ true, Pretender.of(program, TWO_MOVES));

        Finding finding = Investigations.after(List.of(failing), warm, "", TWO_MOVES, Investigations.AMPLE)
                .orElseThrow()
                .run(shrunk -> {});

        assertThat(finding.counterexample().answer()).contains(2L);
        assertThat(ids(finding)).containsExactly("never-slides");
    }

    @Test
    void shrinksAFaultThatOnlyTheLargestSizeShows() throws InterruptedException {
        Finding finding = atTwoMoves((board, right) -> board.size() == 20 ? 0 : right);

        Board board = finding.counterexample().board();
        assertThat(board.size()).isEqualTo(20);
        assertThat(Arrays.stream(board.toRows()).flatMapToLong(Arrays::stream).sum())
                .isEqualTo(2);
    }

    @Test
    void keepsASavedCounterexampleAfterAFewRuns() throws InterruptedException {
        Imitation program = Imitation.of(with(Model.RIGHT, "wrong-end"));
        Board saved = Board.of(
                new long[] {0, 0, 0, 4}, new long[] {4, 2, 2, 2}, new long[] {4, 2, 4, 0}, new long[] {2, 2, 0, 4});
        AtomicInteger runs = new AtomicInteger();
        Contestant counted = new Pretender(1, (board, right) -> {
            runs.incrementAndGet();
            return program.answer(board, DEPTH);
        });
        List<Integer> runsWhenShrunk = new ArrayList<>();

        Finding finding = Investigations.after(List.of(saved), counted, "", Problem.EASY, Investigations.AMPLE)
                .orElseThrow()
                .run(shrunk -> runsWhenShrunk.add(runs.get()));

        assertThat(finding.counterexample().board()).isEqualTo(saved);
        assertThat(runsWhenShrunk).singleElement().matches(count -> count <= saved.size() * saved.size() + 15);
        assertThat(ids(finding)).containsExactly("wrong-end");
    }

    @Test
    void saysWhenTheTimeRanOutAndThenNamesNothing() throws InterruptedException {
        Contestant wrong = Pretender.of(Imitation.of(with(Model.RIGHT, "never-slides")), Problem.EASY);
        Board board = Board.of(new long[] {0, 2}, new long[] {2, 0});

        Finding finding = Investigations.after(List.of(board), wrong, "", Problem.EASY, Duration.ZERO)
                .orElseThrow()
                .run(shrunk -> {});

        assertThat(finding.shrinking()).isEqualTo(Shrinking.OUT_OF_TIME);
        assertThat(ids(finding)).isEmpty();
        assertThat(clues(finding)).contains("time ran out");
    }

    private static Model with(Model model, String id) {
        return MistakeModels.variants(id, DEPTH).get(0).change().apply(model);
    }

    private static List<String> ids(Finding finding) {
        return finding.diagnosis().mistakes().stream().map(NamedMistake::id).toList();
    }

    private static String clues(Finding finding) {
        return finding.clue().map(Message::english).orElse("");
    }

    private static Finding findingOn(Model model, Problem problem) throws InterruptedException {
        return findingOn(Pretender.of(Imitation.of(model), problem), problem, "");
    }

    private static Finding atTwoMoves(Pretender.Answers answers) throws InterruptedException {
        return findingOn(new Pretender(2, answers), TWO_MOVES, "");
    }

    private static Finding findingOn(Contestant contestant, Problem problem, String source)
            throws InterruptedException {
        return Investigations.after(Investigations.suite(problem), contestant, source, problem, Investigations.AMPLE)
                .orElseThrow()
                .run(shrunk -> {});
    }
}
