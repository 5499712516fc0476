package dev.tilemax.judge.suite;

import static dev.tilemax.judge.explain.model.LineRule.SLIDE;
import static dev.tilemax.judge.suite.LineRules.CORRECT;
import static dev.tilemax.judge.suite.LineRules.betweenSlides;

import dev.tilemax.board.Direction;
import dev.tilemax.judge.explain.model.LineRule;
import java.util.Arrays;
import java.util.Set;
import java.util.function.IntBinaryOperator;
import java.util.function.IntUnaryOperator;

/** Ways to get a move wrong, and to confine the fault to one place. */
final class Slips {
    static final LineRule STAYS = line -> {};

    /** Decides about the equal tiles at {@code first} and {@code first + 1} of a line that has slid. */
    interface PairTest {
        boolean merges(byte[] line, int first);
    }

    private Slips() {}

    static Mover inDirection(Direction direction, Mover faulty) {
        return Mover.CORRECT.except(Set.of(direction), faulty);
    }

    /** Uses a rule for one row or column, whose number is worked out from the size. */
    static Mover inLine(IntUnaryOperator numberBySize, LineRule rule) {
        return (grid, direction) ->
                grid.slide(direction, number -> number == numberBySize.applyAsInt(grid.size()) ? rule : CORRECT);
    }

    static LineRule mergingOnly(PairTest test) {
        return betweenSlides(line -> {
            for (int i = 0; i + 1 < line.length; i++) {
                if (line[i] != 0 && line[i] == line[i + 1] && test.merges(line, i)) {
                    line[i]++;
                    line[i + 1] = 0;
                }
            }
        });
    }

    /** Moves a line but for some cells at either end, which stay as they are. */
    static LineRule sparing(int atWall, int atFarEnd) {
        return line -> {
            if (atWall + atFarEnd < line.length) {
                byte[] part = Arrays.copyOfRange(line, atWall, line.length - atFarEnd);
                CORRECT.apply(part);
                System.arraycopy(part, 0, line, atWall, part.length);
            }
        };
    }

    /** Empties the cells from an index on, which is worked out from the size. */
    static LineRule erasingFrom(IntUnaryOperator indexBySize) {
        return line ->
                Arrays.fill(line, Math.min(indexBySize.applyAsInt(line.length), line.length), line.length, (byte) 0);
    }

    /** Moves properly, but leaves the cell at the far end as it was unless a tile lands there. */
    static void keepFarCell(byte[] line) {
        byte far = line[line.length - 1];
        CORRECT.apply(line);
        line[line.length - 1] = far;
    }

    /** Lets each tile advance by only so many cells. */
    static LineRule slidingAtMost(int cells) {
        return line -> {
            for (int pass = 0; pass < cells; pass++) {
                for (int i = 1; i < line.length; i++) {
                    if (line[i - 1] == 0) {
                        line[i - 1] = line[i];
                        line[i] = 0;
                    }
                }
            }
        };
    }

    /** Merges a tile with the next equal one even though up to so many other tiles lie between them. */
    static LineRule mergingAcross(int tiles) {
        return betweenSlides(line -> {
            for (int i = 0; i < line.length; i++) {
                for (int j = i + 1; line[i] != 0 && j < line.length && j <= i + 1 + tiles; j++) {
                    if (line[j] == line[i]) {
                        line[i]++;
                        line[j] = 0;
                        break;
                    }
                }
            }
        });
    }

    /** Replaces each run of equal tiles by one tile, whose exponent is worked out from theirs and their number. */
    static LineRule collapsingRuns(IntBinaryOperator exponentOfRun) {
        return betweenSlides(line -> {
            for (int start = 0, end = 0; start < line.length && line[start] != 0; start = end) {
                while (end < line.length && line[end] == line[start]) {
                    end++;
                }
                line[start] = (byte) exponentOfRun.applyAsInt(line[start], end - start);
                Arrays.fill(line, start + 1, end, (byte) 0);
            }
        });
    }

    /** Moves properly, but loses the tiles from some exponent up, as too narrow an integer would. */
    static LineRule overflowingAt(int exponent) {
        return LineRules.inTurn(
                CORRECT,
                line -> {
                    for (int i = 0; i < line.length; i++) {
                        line[i] = line[i] >= exponent ? 0 : line[i];
                    }
                },
                SLIDE);
    }
}
