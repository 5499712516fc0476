package dev.tilemax.cli;

import com.google.inject.AbstractModule;
import dev.tilemax.board.MoveEngine;
import dev.tilemax.cli.catalog.PluginPath;
import dev.tilemax.cli.supervise.ExitGuard;
import dev.tilemax.cli.terminal.Terminal;

/** Binds what comes from outside the program. Guice builds everything else from {@code @Inject} constructors. */
final class CliModule extends AbstractModule {
    private final Terminal terminal;
    private final ExitGuard guard;

    CliModule(Terminal terminal, ExitGuard guard) {
        this.terminal = terminal;
        this.guard = guard;
    }

    @Override
    protected void configure() {
        bind(Terminal.class).toInstance(terminal);
        bind(ExitGuard.class).toInstance(guard);
        bind(MoveEngine.class).toInstance(MoveEngine.standard());
        bind(PluginPath.class).toInstance(PluginPath.ofEnvironment());
    }
}
