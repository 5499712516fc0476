package dev.tilemax.cli.dispatch;

import com.google.inject.AbstractModule;
import dev.tilemax.cli.command.Subcommand;
import dev.tilemax.cli.io.Terminal;
import dev.tilemax.host.HostModule;
import dev.tilemax.host.failure.ExitGuard;

/** Binds what every action may have injected: its command, the terminal, and the host that runs solvers. */
final class ConsoleModule extends AbstractModule {
    private final Terminal terminal;
    private final ExitGuard guard;
    private final Subcommand command;

    ConsoleModule(Terminal terminal, ExitGuard guard, Subcommand command) {
        this.terminal = terminal;
        this.guard = guard;
        this.command = command;
    }

    @Override
    protected void configure() {
        bind(Terminal.class).toInstance(terminal);
        bind(ExitGuard.class).toInstance(guard);
        bindCommand(command.getClass());
        install(new HostModule(terminal::warn));
    }

    /** Given the instance itself, Guice would read all its options' annotations in search of {@code @Inject}: slow. */
    private <C> void bindCommand(Class<C> type) {
        bind(type).toProvider(() -> type.cast(command));
    }
}
