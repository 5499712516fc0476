package dev.tilemax.judge.explain.mistake;

import dev.tilemax.judge.explain.model.Grid;
import dev.tilemax.judge.explain.model.Reading;
import dev.tilemax.judge.explain.model.Reading.Recording;
import java.util.ArrayList;
import java.util.List;
import java.util.function.ToIntFunction;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;

/** Mistakes in how a program comes by the largest tile. All values are exponents. */
final class ReadingMistakes {
    static final List<Mistake> ALL = List.of(
            Mistake.of("start-ignored", ReadingMistakes::startIgnored),
            Mistake.of("leaf-only", ReadingMistakes::leafOnly),
            Mistake.of("largest-row", ReadingMistakes::largestRow),
            Mistake.of("partial-maximum", ReadingMistakes::partialMaximum));

    /** Programs begin with an answer of 0, or of the smallest tile. */
    private static final List<ToIntFunction<Grid>> USUAL_FALLBACKS = List.of(Reading.RIGHT.fallback(), start -> 1);

    private ReadingMistakes() {}

    /** The answer is updated where tiles merge, and nowhere else. */
    private static List<MistakeVariant> startIgnored() {
        Recording newTiles = (before, grid, largest, movesLeft) -> largestNewTile(before, grid);
        Recording afterMerges =
                (before, grid, largest, movesLeft) -> grid.tileCount() < before.tileCount() ? largest : 0;
        List<MistakeVariant> variants = new ArrayList<>();
        for (Recording recording : List.of(newTiles, afterMerges)) {
            USUAL_FALLBACKS.forEach(fallback -> variants.add(recording(recording, fallback)));
        }
        variants.add(recording(newTiles, Grid::maxExponent)); // The start is read only if nothing ever merges.
        return variants;
    }

    /** Returns the largest exponent that a move has made more of, or 0. Only a merge makes one. */
    private static int largestNewTile(Grid before, Grid grid) {
        if (grid.tileCount() >= before.tileCount()) {
            return 0;
        }
        int[] gained = new int[Math.max(before.maxExponent(), grid.maxExponent()) + 1];
        for (int row = 0; row < grid.size(); row++) {
            for (int column = 0; column < grid.size(); column++) {
                gained[grid.exponent(row, column)]++;
                gained[before.exponent(row, column)]--;
            }
        }
        int exponent = grid.maxExponent();
        while (exponent > 0 && gained[exponent] <= 0) {
            exponent--;
        }
        return exponent;
    }

    /** Skipping idle moves ends some branches early, and their boards are never read. */
    private static List<MistakeVariant> leafOnly() {
        return USUAL_FALLBACKS.stream()
                .map(fallback -> recording(Recording.AFTER_LAST_MOVE, fallback).skippingIdle())
                .toList();
    }

    private static MistakeVariant recording(Recording recording, ToIntFunction<Grid> fallback) {
        return ofReading(old -> new Reading(old.largest(), recording, fallback));
    }

    private static MistakeVariant ofReading(UnaryOperator<Reading> change) {
        return MistakeVariant.of(model -> model.withReading(change));
    }

    /** Python's {@code max(max(board))} compares the rows as lists, by their first cells. */
    private static List<MistakeVariant> largestRow() {
        ToIntFunction<Grid> ofLastRow = ReadingMistakes::largestInRowThatSortsLast;
        return List.of(
                ofReading(old -> new Reading(ofLastRow, Recording.AFTER_LAST_MOVE, old.fallback()))
                        .exposingBound(),
                ofReading(old -> new Reading(ofLastRow, old.recording(), old.fallback()))
                        .exposingBound());
    }

    private static int largestInRowThatSortsLast(Grid grid) {
        int last = 0;
        for (int row = 1; row < grid.size(); row++) {
            int column = 0;
            while (column < grid.size() - 1 && grid.exponent(row, column) == grid.exponent(last, column)) {
                column++;
            }
            last = grid.exponent(row, column) > grid.exponent(last, column) ? row : last;
        }
        return largestIn(grid, last, last + 1, 0, grid.size());
    }

    /** The loops that look for the largest tile end too early, or start too late. */
    private static List<MistakeVariant> partialMaximum() {
        return Stream.<ToIntFunction<Grid>>of(
                        grid -> grid.exponent(0, 0),
                        grid -> largestIn(grid, 0, 1, 0, grid.size()),
                        grid -> largestIn(grid, 0, grid.size() - 1, 0, grid.size() - 1),
                        grid -> largestIn(grid, 1, grid.size(), 1, grid.size()))
                .flatMap(largest -> Stream.of(Recording.AFTER_LAST_MOVE, Recording.EVERY_BOARD)
                        .map(recording -> ofReading(old -> new Reading(largest, recording, old.fallback()))))
                .toList();
    }

    /** Looks at the rows and columns from the first ones, up to but not including the ends. */
    private static int largestIn(Grid grid, int firstRow, int rowEnd, int firstColumn, int columnEnd) {
        int largest = 0;
        for (int row = firstRow; row < rowEnd; row++) {
            for (int column = firstColumn; column < columnEnd; column++) {
                largest = Math.max(largest, grid.exponent(row, column));
            }
        }
        return largest;
    }
}
