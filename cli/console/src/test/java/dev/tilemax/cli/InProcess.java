package dev.tilemax.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.tilemax.cli.dispatch.Dispatcher;
import dev.tilemax.cli.io.Terminal;
import dev.tilemax.host.failure.ExitGuard;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.util.List;

/** One command line, run in the test's own JVM with the real wiring. */
public record InProcess(int exitCode, String out, String err) {
    public static InProcess run(String input, String... arguments) {
        return run(Terminal.Traits.PIPED, input, arguments);
    }

    public static InProcess run(Terminal.Traits traits, String input, String... arguments) {
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        ByteArrayOutputStream err = new ByteArrayOutputStream();
        Terminal terminal = new Terminal(new ByteArrayInputStream(input.getBytes(UTF_8)), out, err, traits);
        int exitCode = new Dispatcher(terminal, new ClassPathCommands(), new ExitGuard()).run(List.of(arguments));
        return new InProcess(exitCode, out.toString(UTF_8), err.toString(UTF_8));
    }
}
