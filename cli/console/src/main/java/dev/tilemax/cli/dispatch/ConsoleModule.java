package dev.tilemax.cli.dispatch;

import com.google.inject.AbstractModule;
import dev.tilemax.cli.io.Terminal;
import dev.tilemax.host.HostModule;
import dev.tilemax.host.failure.ExitGuard;

/** Binds what every command may have injected: the terminal, and the host that runs solvers. */
public final class ConsoleModule extends AbstractModule {
    private final Terminal terminal;
    private final ExitGuard guard;

    public ConsoleModule(Terminal terminal, ExitGuard guard) {
        this.terminal = terminal;
        this.guard = guard;
    }

    @Override
    protected void configure() {
        bind(Terminal.class).toInstance(terminal);
        bind(ExitGuard.class).toInstance(guard);
        install(new HostModule(terminal::warn));
    }
}
