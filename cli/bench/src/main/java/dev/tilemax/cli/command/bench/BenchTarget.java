package dev.tilemax.cli.command.bench;

import dev.tilemax.board.Board;

/** Something to race: a solver, or an outside program. */
interface BenchTarget {
    String name();

    /** Tells whether every run starts a process, which is then part of its time. */
    boolean startsProcess();

    Measurement run(Board board);

    /** Gives up its threads and memory while others run. It may be run again afterwards. */
    default void pause() {}
}
