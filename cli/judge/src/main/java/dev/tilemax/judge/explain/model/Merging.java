package dev.tilemax.judge.explain.model;

/** The step of a move that merges tiles. */
@FunctionalInterface
public interface Merging {
    /** Merges each pair of touching tiles, the nearest to the wall first. */
    Merging PAIRS = (line, equality) -> {
        for (int i = 0; i + 1 < line.length; i++) {
            merge(line, i, i + 1, equality);
        }
    };

    /** How a program compares two tiles, given as exponents. */
    @FunctionalInterface
    interface Equality {
        Equality BY_VALUE = (first, second) -> first == second;

        boolean holds(int first, int second);
    }

    /** Changes a line of exponents in place. The wall is at index 0. */
    void apply(byte[] line, Equality equality);

    /** Merges the tile in a later cell into an equal one, which leaves a gap. Tells whether they were equal. */
    static boolean merge(byte[] line, int into, int from, Equality equality) {
        boolean merges = line[into] != 0 && equality.holds(line[into], line[from]);
        if (merges) {
            line[into]++;
            line[from] = 0;
        }
        return merges;
    }
}
