package dev.tilemax.cli.dispatch;

import com.google.inject.Binder;
import com.google.inject.Module;
import dev.tilemax.cli.command.Subcommand;
import dev.tilemax.cli.io.Terminal;
import dev.tilemax.host.HostModule;
import dev.tilemax.host.failure.ExitGuard;

/** Binds what every action may have injected: its command, the terminal, and the host that runs solvers. */
final class ConsoleModule implements Module {
    private final Terminal terminal;
    private final ExitGuard guard;
    private final Subcommand command;

    ConsoleModule(Terminal terminal, ExitGuard guard, Subcommand command) {
        this.terminal = terminal;
        this.guard = guard;
        this.command = command;
    }

    @Override
    public void configure(Binder binder) {
        binder.bind(Terminal.class).toInstance(terminal);
        binder.bind(ExitGuard.class).toInstance(guard);
        bindCommand(binder, command.getClass());
        binder.install(new HostModule(terminal::warn));
    }

    /** Binds a provider: with {@code toInstance}, Guice would scan every option for {@code @Inject}, which is slow. */
    private <C> void bindCommand(Binder binder, Class<C> type) {
        binder.bind(type).toProvider(() -> type.cast(command));
    }
}
