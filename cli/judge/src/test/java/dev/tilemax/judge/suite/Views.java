package dev.tilemax.judge.suite;

import dev.tilemax.judge.explain.model.Grid;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BiPredicate;

/** Partial views of a board, which a careless comparison or cache takes for the whole. */
final class Views {
    private Views() {}

    static List<Integer> cells(Grid grid, BiPredicate<Integer, Integer> shown) {
        List<Integer> cells = new ArrayList<>();
        for (int row = 0; row < grid.size(); row++) {
            for (int column = 0; column < grid.size(); column++) {
                if (shown.test(row, column)) {
                    cells.add(grid.exponent(row, column));
                }
            }
        }
        return cells;
    }

    static List<Integer> cells(Grid grid) {
        return cells(grid, (row, column) -> true);
    }

    /** Returns the tiles in reading order, without the gaps. */
    static List<Integer> tiles(Grid grid) {
        return cells(grid).stream().filter(cell -> cell != 0).toList();
    }

    static List<Integer> sortedTiles(Grid grid) {
        return tiles(grid).stream().sorted().toList();
    }

    static List<Integer> occupancy(Grid grid) {
        return cells(grid).stream().map(Integer::signum).toList();
    }

    static long maxTile(Grid grid) {
        return Grid.tile(grid.maxExponent());
    }

    static List<Long> lineSums(Grid grid, boolean ofRows) {
        List<Long> sums = new ArrayList<>();
        for (int line = 0; line < grid.size(); line++) {
            long sum = 0;
            for (int i = 0; i < grid.size(); i++) {
                sum += Grid.tile(ofRows ? grid.exponent(line, i) : grid.exponent(i, line));
            }
            sums.add(sum);
        }
        return sums;
    }
}
