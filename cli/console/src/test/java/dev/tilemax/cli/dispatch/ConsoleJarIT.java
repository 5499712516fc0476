package dev.tilemax.cli.dispatch;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.mockito.Mockito.mock;
import static org.mockito.Mockito.verify;
import static org.mockito.Mockito.verifyNoInteractions;
import static org.mockito.Mockito.verifyNoMoreInteractions;
import static org.mockito.Mockito.when;

import com.google.inject.Module;
import dev.tilemax.cli.command.Action;
import dev.tilemax.cli.command.Subcommand;
import dev.tilemax.cli.io.Terminal;
import dev.tilemax.host.failure.ExitGuard;
import jakarta.inject.Inject;
import java.io.ByteArrayOutputStream;
import java.io.InputStream;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import picocli.CommandLine.Option;

/** The packaged console runs a command that it has never heard of. */
class ConsoleJarIT {
    interface Greeter {
        void greet(String name);
    }

    final class GreetCommand extends Subcommand {
        @Option(names = "--name")
        String person;

        GreetCommand() {
            super("greet", GreetAction.class);
        }

        @Override
        public List<Module> modules() {
            return List.of(binder -> binder.bind(Greeter.class).toInstance(greeter));
        }
    }

    record GreetAction(GreetCommand options, Greeter greeter, Terminal terminal) implements Action {
        @Inject
        GreetAction {}

        @Override
        public int run() {
            greeter.greet(options.person);
            terminal.print("done");
            return 3;
        }
    }

    private final Greeter greeter = mock();
    private final Commands commands = mock();
    private final ByteArrayOutputStream printed = new ByteArrayOutputStream();

    @BeforeEach
    void declareTheCommand() {
        when(commands.find("greet")).thenAnswer(any -> Optional.of(new GreetCommand()));
    }

    @Test
    void runsTheActionWithItsOwnModuleAndLooksUpNoOtherCommand() {
        assertThat(run("greet", "--name=world")).isEqualTo(3);

        assertThat(printed.toString(UTF_8)).isEqualTo("done");
        verify(greeter).greet("world");
        verify(commands).find("greet");
        verifyNoMoreInteractions(commands);
    }

    @Test
    void neitherHelpNorABadOptionRunsTheAction() {
        assertThat(run("greet", "--help")).isZero();
        assertThat(run("greet", "--nmae=world")).isEqualTo(2);

        assertThat(printed.toString(UTF_8)).contains("Usage: tilemax greet", "see 'tilemax greet --help'");
        verifyNoInteractions(greeter);
    }

    private int run(String... arguments) {
        Terminal terminal = new Terminal(InputStream.nullInputStream(), printed, printed, Terminal.Traits.PIPED);
        return new Dispatcher(terminal, commands, new ExitGuard()).run(List.of(arguments));
    }
}
