package dev.tilemax.judge.explain.mistake;

import static dev.tilemax.judge.explain.mistake.MistakeVariant.ofMoves;

import dev.tilemax.board.Direction;
import dev.tilemax.judge.explain.model.LineRule;
import dev.tilemax.judge.explain.model.Merging;
import dev.tilemax.judge.explain.model.MoveRule;
import dev.tilemax.judge.explain.model.MoveRule.Edge;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Set;

/** Mistakes in how one move slides and merges tiles. In a line, the wall is at index 0. */
final class MoveMistakes {
    static final List<Mistake> ALL = List.of(
            Mistake.of("merges-twice", () -> mergingTooMuch(MoveMistakes::mergeOnward)),
            Mistake.of("cascades", MoveMistakes::cascades),
            Mistake.of("wrong-end", MoveMistakes::wrongEnd),
            Mistake.of("gap-blocks-merge", () -> ofMoves(MoveRule::withBefore, LineRule.NOTHING)),
            Mistake.of("gap-after-merge", () -> ofMoves(MoveRule::withAfter, LineRule.NOTHING)),
            Mistake.of("never-slides", MoveMistakes::neverSlides),
            Mistake.of("stops-short", MoveMistakes::stopsShort),
            Mistake.of("one-merge-per-line", () -> ofMoves(MoveRule::withMerging, MoveMistakes::mergeFirstPair)),
            Mistake.of("fixed-pairs", () -> ofMoves(MoveRule::withMerging, MoveMistakes::mergeInTwos)),
            Mistake.of("merges-across", () -> ofMoves(MoveRule::withMerging, MoveMistakes::mergeAcross)),
            Mistake.of("merges-only-at-wall", MoveMistakes::mergesOnlyAtWall),
            Mistake.of("line-skipped", MoveMistakes::lineSkipped),
            Mistake.of("boxed-comparison", MoveMistakes::boxedComparison));

    private MoveMistakes() {}

    /** A tile can then more than double in one move, which makes the textbook bound unsound. */
    private static List<MistakeVariant> mergingTooMuch(Merging... ways) {
        return ofMoves(MoveRule::withMerging, ways).stream()
                .map(MistakeVariant::exposingBound)
                .toList();
    }

    /** Keeps no record of which tiles the move has made. */
    private static void mergeOnward(byte[] line, int limit) {
        for (int i = 0; i < line.length; i++) {
            int next = i + 1;
            while (next < line.length && Merging.merge(line, i, next, limit)) {
                next++;
            }
        }
    }

    /** A move merges until nothing is left to merge. */
    private static List<MistakeVariant> cascades() {
        return mergingTooMuch(
                (line, limit) -> pileUp(line, limit, true),
                (line, limit) -> pileUp(line, limit, false),
                MoveMistakes::mergeUntilSettled);
    }

    /** Piles the tiles up against the wall. If onward, a new tile also takes the next one that arrives. */
    private static void pileUp(byte[] line, int limit, boolean onward) {
        int top = -1;
        boolean topMayMerge = false;
        for (int i = 0; i < line.length; i++) {
            byte tile = line[i];
            if (tile != 0) {
                line[i] = 0;
                line[++top] = tile;
                boolean merged = false;
                while (topMayMerge && top > 0 && Merging.merge(line, top - 1, top, limit)) {
                    top--;
                    merged = true;
                }
                topMayMerge = onward || !merged;
            }
        }
    }

    private static void mergeUntilSettled(byte[] line, int limit) {
        byte[] before;
        do {
            before = line.clone();
            Merging.PAIRS.apply(line, limit);
            LineRule.SLIDE.apply(line);
        } while (!Arrays.equals(before, line));
    }

    /** One loop serves opposite directions, so for one of them it starts at the far end. */
    private static List<MistakeVariant> wrongEnd() {
        Set<Direction> usual = Set.of(Direction.RIGHT, Direction.DOWN);
        return ofMoves(MoveRule::withFarEnd, true).stream()
                .sorted(Comparator.comparing(variant -> !variant.directions().equals(usual)))
                .toList();
    }

    private static List<MistakeVariant> neverSlides() {
        return ofMoves((rule, farEnd) -> (farEnd ? rule.withFarEnd(true) : rule).withoutSlides(), false, true);
    }

    /** A tile slides up to another tile, but not up to the wall. */
    private static List<MistakeVariant> stopsShort() {
        LineRule besideWall = line -> LineRule.slideTo(line, line[0] == 0 ? 1 : 0);
        LineRule firstStays = MoveMistakes::slideToFirstTile;
        return ofMoves((rule, slide) -> rule.withBefore(slide).withAfter(slide), besideWall, firstStays);
    }

    private static void slideToFirstTile(byte[] line) {
        int first = 0;
        while (first < line.length && line[first] == 0) {
            first++;
        }
        LineRule.slideTo(line, first);
    }

    /** Takes "a tile merges once" for "a line merges once". */
    private static void mergeFirstPair(byte[] line, int limit) {
        for (int i = 0; i + 1 < line.length; i++) {
            if (Merging.merge(line, i, i + 1, limit)) {
                return;
            }
        }
    }

    /** Takes tiles two at a time, whether they merge or not. */
    private static void mergeInTwos(byte[] line, int limit) {
        for (int i = 0; i + 1 < line.length; i += 2) {
            Merging.merge(line, i, i + 1, limit);
        }
    }

    /** The search for a partner does not stop at an unequal tile. */
    private static void mergeAcross(byte[] line, int limit) {
        for (int i = 0; i < line.length; i++) {
            mergeWithNextEqual(line, i, limit);
        }
    }

    private static void mergeWithNextEqual(byte[] line, int index, int limit) {
        for (int other = index + 1; other < line.length && line[index] != 0; other++) {
            if (Merging.merge(line, index, other, limit)) {
                return;
            }
        }
    }

    /** Each tile is compared with the one at the wall, and not with the one before it. */
    private static List<MistakeVariant> mergesOnlyAtWall() {
        Merging withNeighbour = (line, limit) -> {
            if (line.length > 1) {
                Merging.merge(line, 0, 1, limit);
            }
        };
        return ofMoves(MoveRule::withMerging, withNeighbour, (line, limit) -> mergeWithNextEqual(line, 0, limit));
    }

    /** The loop over the rows or columns starts too late, or ends too early. */
    private static List<MistakeVariant> lineSkipped() {
        List<MistakeVariant> variants = new ArrayList<>(ofMoves(MoveRule::skipping, Edge.LAST, Edge.FIRST));
        variants.add(skippingWhileTurning(Edge.LAST, Edge.FIRST));
        variants.add(skippingWhileTurning(Edge.FIRST, Edge.LAST));
        return variants;
    }

    /** A program that turns the board and always moves left skips a different edge for each direction. */
    private static MistakeVariant skippingWhileTurning(Edge leftAndDown, Edge rightAndUp) {
        return MistakeVariant.of(
                model -> model.withRules(Set.of(Direction.LEFT, Direction.DOWN), rule -> rule.skipping(leftAndDown))
                        .withRules(Set.of(Direction.RIGHT, Direction.UP), rule -> rule.skipping(rightAndUp)));
    }

    /** Tiles are compared as objects, which works only for the small numbers that the language caches. */
    private static List<MistakeVariant> boxedComparison() {
        return ofMoves(MoveRule::withLimit, 6, 8); // as exponents: tiles up to 64 in Java, and 256 in Python
    }
}
