package dev.tilemax.judge.explain.model;

/** What a move, or one step of it, does to a row or column. */
@FunctionalInterface
public interface LineRule {
    LineRule NOTHING = line -> {};

    /** Closes every gap. */
    LineRule SLIDE = line -> slideTo(line, 0);

    /** Changes a line of exponents in place. The wall is at index 0. */
    void apply(byte[] line);

    /** Closes the gaps from a cell on, as if the wall stood just before it. */
    static void slideTo(byte[] line, int first) {
        int free = first;
        for (int i = first; i < line.length; i++) {
            byte tile = line[i];
            if (tile != 0) {
                line[i] = 0;
                line[free++] = tile;
            }
        }
    }
}
