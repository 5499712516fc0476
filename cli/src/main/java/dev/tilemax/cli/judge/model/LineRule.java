package dev.tilemax.cli.judge.model;

import com.google.common.primitives.Bytes;

/** What a move, or one step of it, does to a row or column. */
@FunctionalInterface
public interface LineRule {
    /** Changes a line of exponents in place. The wall is at index 0. */
    void apply(byte[] line);

    default LineRule then(LineRule next) {
        return line -> {
            apply(line);
            next.apply(line);
        };
    }

    /** Returns the same rule, working from the end that is far from the wall. */
    default LineRule backwards() {
        return line -> {
            Bytes.reverse(line);
            apply(line);
            Bytes.reverse(line);
        };
    }
}
