package dev.tilemax.judge.explain.model;

/** The step of a move that merges tiles. */
@FunctionalInterface
public interface Merging {
    /** Merges each pair of touching tiles, the nearest to the wall first. */
    Merging PAIRS = (line, limit) -> {
        for (int i = 0; i + 1 < line.length; i++) {
            merge(line, i, i + 1, limit);
        }
    };

    /**
     * Changes a line of exponents in place. The wall is at index 0.
     *
     * @param limit the largest exponent that merges: the program takes two tiles above it for unequal
     */
    void apply(byte[] line, int limit);

    /** Merges the tile in a later cell into an equal one, which leaves a gap. Tells whether they were equal. */
    static boolean merge(byte[] line, int into, int from, int limit) {
        boolean merges = line[into] != 0 && line[into] == line[from] && line[into] <= limit;
        if (merges) {
            line[into]++;
            line[from] = 0;
        }
        return merges;
    }
}
