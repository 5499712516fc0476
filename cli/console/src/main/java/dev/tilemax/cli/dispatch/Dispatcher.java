package dev.tilemax.cli.dispatch;

import com.google.inject.Guice;
import com.google.inject.Module;
import dev.tilemax.cli.command.Action;
import dev.tilemax.cli.command.Subcommand;
import dev.tilemax.cli.io.Terminal;
import dev.tilemax.host.failure.Background;
import dev.tilemax.host.failure.ExitCode;
import dev.tilemax.host.failure.ExitGuard;
import dev.tilemax.host.failure.Failure;
import dev.tilemax.host.failure.Interrupted;
import java.nio.file.InvalidPathException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.Future;

/** Runs the command that a command line names, and turns every expected failure into a message and an exit code. */
public record Dispatcher(Terminal terminal, Commands commands, ExitGuard guard) {
    public int run(List<String> commandLine) {
        List<String> arguments = new ArrayList<>(commandLine);
        try {
            return run(takeSubcommand(arguments), arguments);
        } catch (Failure failure) {
            if (failure.exitCode() != ExitCode.PIPE_CLOSED) {
                failure.lines().forEach(terminal::warn);
            }
            return failure.exitCode();
        } catch (InvalidPathException e) {
            terminal.warn(e.getInput() + ": not a file name: " + e.getReason());
            return ExitCode.BAD_INPUT;
        } catch (Interrupted e) {
            e.lines.forEach(terminal::warn);
            return ExitCode.INTERRUPTED;
        }
    }

    private int run(Subcommand subcommand, List<String> arguments) {
        List<Module> modules = new ArrayList<>(subcommand.modules());
        modules.add(new ConsoleModule(terminal, guard, subcommand));
        // Guice and picocli each take longer to start than a typical search, so they start side by side.
        Future<Action> action = Background.call(
                "tilemax-wiring", () -> Guice.createInjector(modules).getInstance(subcommand.action));

        return new ArgumentParser(terminal, commands).parse(subcommand, arguments)
                ? Background.await(action).run()
                : ExitCode.DONE;
    }

    /** Removes the command's name. It comes first, or after {@code --plugins}, which every command takes. */
    private Subcommand takeSubcommand(List<String> arguments) {
        int at = 0;
        while (at < arguments.size() && arguments.get(at).startsWith("--plugins")) {
            at += arguments.get(at).contains("=") ? 1 : 2;
        }
        Optional<Subcommand> named = at < arguments.size() ? commands.find(arguments.get(at)) : Optional.empty();
        if (named.isEmpty()) {
            return commands.defaultCommand();
        }
        arguments.remove(at);
        return named.get();
    }
}
