package dev.tilemax.cli.command;

import dev.tilemax.host.failure.ExitCode;
import dev.tilemax.host.failure.Failure;
import dev.tilemax.host.failure.Interrupted;

/** What a {@link Subcommand} does. Guice builds it, and may give it the command, whose options are read before it runs. */
public interface Action {
    /**
     * Returns one of the codes of {@link ExitCode}.
     *
     * @throws Failure to end with a message instead
     * @throws Interrupted on Ctrl-C, which interrupts the calling thread; it then has a few seconds to clean up
     */
    int run();
}
