package dev.tilemax.cli.command;

/** What a command does with its parsed options. */
public interface Action<O> {
    /**
     * Returns an {@link ExitCode}.
     *
     * @throws Failure to end with a message instead
     * @throws InterruptedException on Ctrl-C, which interrupts the calling thread and gives it seconds to clean up
     */
    int run(O options) throws InterruptedException;
}
