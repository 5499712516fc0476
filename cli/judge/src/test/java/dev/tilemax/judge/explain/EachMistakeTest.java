package dev.tilemax.judge.explain;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.base.Joiner;
import com.google.common.base.Splitter;
import com.google.common.primitives.Bytes;
import dev.tilemax.board.Board;
import dev.tilemax.judge.Pretender;
import dev.tilemax.judge.explain.Finding.Shrinking;
import dev.tilemax.judge.explain.diagnosis.NamedMistake;
import dev.tilemax.judge.explain.model.Grid;
import dev.tilemax.judge.explain.model.Model;
import dev.tilemax.judge.explain.model.MoveRule;
import dev.tilemax.judge.problem.Problem;
import dev.tilemax.judge.suite.Imitation;
import dev.tilemax.judge.suite.MistakeModels;
import dev.tilemax.judge.verdict.Contestant;
import dev.tilemax.judge.verdict.Trial;
import dev.tilemax.testing.Exhaustive;
import java.util.Collections;
import java.util.Set;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Judges the commonest form of every known mistake. */
class EachMistakeTest {
    /** The suite convicts these only at its own depth. For the rest three moves do, which makes the models quick. */
    private static final Set<String> AT_FIVE_MOVES = Set.of(
            "wrong-end",
            "stops-short",
            "move-taken-for-idle",
            "per-depth-best",
            "seen-without-depth",
            "skips-by-last-move",
            "gives-up-early",
            "largest-row");

    /** Each run may cost a learner a tenth of a second. */
    private static final int MOST_RUNS = 75;

    @ParameterizedTest
    @MethodSource("dev.tilemax.judge.suite.MistakeModels#ids")
    @Tag("slow")
    void isNamedInFewRunsOnABoardThatNeedsAllItsTiles(String id) throws InterruptedException {
        int depth = AT_FIVE_MOVES.contains(id) ? 5 : 3;
        Model model = MistakeModels.variants(id, depth).get(0).change().apply(Model.RIGHT);
        Imitation program = Imitation.of(model);
        AtomicInteger runs = new AtomicInteger();
        Contestant counted = new Pretender(1, (board, right) -> {
            runs.incrementAndGet();
            return program.answer(board, depth);
        });
        Investigation investigation = Investigations.afterSuite(counted, Problem.EASY.withDepth(depth))
                .orElseThrow();
        runs.set(0);

        Finding finding = investigation.run(shrunk -> {});

        assertThat(finding.diagnosis().mistakes()).extracting(NamedMistake::id).containsExactly(id);
        assertThat(runs).hasValueLessThanOrEqualTo(MOST_RUNS);
        assertThat(finding.shrinking()).isEqualTo(Shrinking.COMPLETE);
        Trial trial = finding.counterexample();
        assertNeedsAllItsTiles(trial.board(), program, depth);
    }

    /** An example on one line gives the line, what it should become, and what it does. */
    @ParameterizedTest
    @MethodSource("dev.tilemax.judge.suite.MistakeModels#ids")
    void hasAnExampleThatEveryVariantBearsOut(String id) {
        NamedMistake named = NamedMistake.inEveryDirection(id);
        assertThat(named.lookFor().english()).startsWith("Look ");
        Matcher example = Pattern.compile("Read from .*, (.*) should give (.*), but gives (.*)\\.")
                .matcher(named.example().english());
        if (example.matches()) {
            assertThat(moved(example.group(1), MoveRule.RIGHT)).isEqualTo(example.group(2));
            assertThat(MistakeModels.variants(id, 5))
                    .map(variant ->
                            moved(example.group(1), variant.model().rule(Collections.min(variant.directions()))))
                    .containsOnly(example.group(3));
        }
    }

    private static String moved(String tiles, MoveRule rule) {
        byte[] line = Bytes.toArray(Splitter.on(' ')
                .splitToStream(tiles)
                .map(tile -> tile.equals("0") ? 0 : Long.numberOfTrailingZeros(Long.parseLong(tile)))
                .toList());
        rule.apply(line);
        return Joiner.on(' ')
                .join(Bytes.asList(line).stream().map(cell -> Grid.tile(cell)).toList());
    }

    private static void assertNeedsAllItsTiles(Board board, Imitation program, int depth) {
        assertThat(fails(program, board, depth)).isTrue();
        for (int cell = 0; cell < board.size() * board.size(); cell++) {
            long[][] rows = board.toRows();
            rows[cell / board.size()][cell % board.size()] = 0;
            Board without = Board.of(rows);
            assertThat(!without.equals(board) && without.maxTile() > 0 && fails(program, without, depth))
                    .isFalse();
        }
    }

    private static boolean fails(Imitation program, Board board, int depth) {
        return program.answer(board, depth) != Exhaustive.solve(board, depth).best();
    }
}
