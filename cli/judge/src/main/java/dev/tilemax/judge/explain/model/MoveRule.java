package dev.tilemax.judge.explain.model;

import com.google.common.primitives.Bytes;
import dev.tilemax.board.Direction;

/**
 * How a program moves in one direction: each line slides, merges and slides again.
 *
 * @param limit the largest exponent that merges
 * @param fromFarEnd whether merging starts at the tile that is farthest from the wall
 * @param skipped the row or column that it leaves as it is
 */
public record MoveRule(
        LineRule before,
        Merging merging,
        int limit,
        boolean fromFarEnd,
        LineRule after,
        ChangeTest changeTest,
        Edge skipped)
        implements LineRule {
    public static final MoveRule RIGHT =
            new MoveRule(SLIDE, Merging.PAIRS, Grid.EXPONENT, false, SLIDE, ChangeTest.EXACT, Edge.NONE);

    /** How a program tells that a move has changed a line. A move with no such line counts as not made. */
    @FunctionalInterface
    public interface ChangeTest {
        ChangeTest EXACT = (before, after, number) -> true;

        /** Takes a line before and after the move, with the wall at index 0, and its number among the lines. */
        boolean notices(byte[] before, byte[] after, int number);
    }

    /** One of the lines that a move works on, counted from the top or the left. */
    public enum Edge {
        NONE,
        FIRST,
        LAST;

        public boolean is(int number, int size) {
            return this != NONE && number == (this == FIRST ? 0 : size - 1);
        }
    }

    public MoveRule skipping(Edge other) {
        return new MoveRule(before, merging, limit, fromFarEnd, after, changeTest, other);
    }

    public MoveRule withBefore(LineRule other) {
        return new MoveRule(other, merging, limit, fromFarEnd, after, changeTest, skipped);
    }

    public MoveRule withMerging(Merging other) {
        return new MoveRule(before, other, limit, fromFarEnd, after, changeTest, skipped);
    }

    public MoveRule withLimit(int other) {
        return new MoveRule(before, merging, other, fromFarEnd, after, changeTest, skipped);
    }

    public MoveRule withFarEnd(boolean other) {
        return new MoveRule(before, merging, limit, other, after, changeTest, skipped);
    }

    public MoveRule withAfter(LineRule other) {
        return new MoveRule(before, merging, limit, fromFarEnd, other, changeTest, skipped);
    }

    public MoveRule withoutSlides() {
        return withBefore(NOTHING).withAfter(NOTHING);
    }

    public MoveRule withChangeTest(ChangeTest other) {
        return new MoveRule(before, merging, limit, fromFarEnd, after, other, skipped);
    }

    @Override
    public void apply(byte[] line) {
        before.apply(line);
        if (fromFarEnd) {
            int end = line.length;
            while (end > 0 && line[end - 1] == 0) {
                end--;
            }
            Bytes.reverse(line, 0, end);
            merging.apply(line, limit);
            Bytes.reverse(line, 0, end);
        } else {
            merging.apply(line, limit);
        }
        after.apply(line);
    }

    public Grid move(Grid grid, Direction direction) {
        if (changeTest == ChangeTest.EXACT) {
            return grid.slide(direction, number -> ruleOf(number, grid));
        }
        boolean[] noticed = {false};
        Grid moved = grid.slide(direction, number -> line -> {
            byte[] old = line.clone();
            ruleOf(number, grid).apply(line);
            noticed[0] |= changeTest.notices(old, line, number);
        });
        return noticed[0] ? moved : grid;
    }

    private LineRule ruleOf(int number, Grid grid) {
        return skipped.is(number, grid.size()) ? NOTHING : this;
    }
}
