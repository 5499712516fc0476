package dev.tilemax.cli.bench;

import dev.tilemax.board.Board;
import java.time.Duration;
import java.util.OptionalLong;

/** Something to time: a solver, or an outside program. */
interface Contestant {
    /**
     * One run on one board.
     *
     * @param exact whether the answer claims to be the largest tile, rather than only a reachable one
     */
    record Lap(long answer, boolean exact, Duration time, OptionalLong boardsBuilt) {}

    /** The contestant gave no answer, and is out. */
    final class Withdrawal extends Exception {
        private static final long serialVersionUID = 1;

        final int exitCode;

        Withdrawal(String cause, int exitCode) {
            super(cause);
            this.exitCode = exitCode;
        }
    }

    String name();

    /** Tells whether every run starts a process, which is then part of its time. */
    boolean startsProcess();

    Lap run(Board board) throws Withdrawal, InterruptedException;
}
