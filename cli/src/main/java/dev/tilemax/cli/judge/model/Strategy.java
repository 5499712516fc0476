package dev.tilemax.cli.judge.model;

/** The half of a program that decides which moves to try, and what to print. */
@FunctionalInterface
public interface Strategy {
    long answer(Grid start, Mover mover, int depth);

    /** Returns the same strategy with more moves than it is allowed, or with fewer if the number is negative. */
    default Strategy withExtraMoves(int extra) {
        return (start, mover, depth) -> answer(start, mover, depth + extra);
    }
}
