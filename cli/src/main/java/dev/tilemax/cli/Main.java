package dev.tilemax.cli;

import dev.tilemax.cli.dispatch.Dispatcher;
import dev.tilemax.cli.io.Terminal;
import dev.tilemax.host.failure.ExitCode;
import dev.tilemax.host.failure.ExitGuard;
import dev.tilemax.spi.Solver;
import java.util.List;
import java.util.Properties;
import java.util.logging.Logger;

/** The process: takes over the standard streams, runs one command line, and exits with its code. */
public final class Main {
    /**
     * Guice is the slowest part of the start, and begins by starting the JDK's logging. This does that while the main
     * thread is still finding the command. It is no lambda, because a JVM's first lambda takes as long to set up.
     */
    private static final class LoggingStarter extends Thread {
        @Override
        public void run() {
            Logger.getLogger("com.google.inject");
        }
    }

    private Main() {}

    public static void main(String[] arguments) {
        new LoggingStarter().start();
        // Called only to open the jars, in parallel with the logging, which would otherwise open them as its last step.
        ClassLoader.getSystemResource("META-INF/services/" + Solver.class.getName());
        Terminal terminal = Terminal.claimStandardStreams();
        ExitGuard guard = new ExitGuard();
        guard.install();
        int exitCode = ExitCode.CRASHED;
        try {
            Home home = Home.find();
            setDefaults(System.getProperties(), home);
            exitCode = new Dispatcher(terminal, new InstalledCommands(home.commands()), guard).run(List.of(arguments));
        } catch (RuntimeException | Error bug) {
            terminal.warn("internal error: " + bug);
            bug.printStackTrace();
        } finally {
            guard.exit(exitCode);
        }
    }

    /** These are set here and not by the start scripts, so that {@code java -jar} has them too. */
    private static void setDefaults(Properties properties, Home home) {
        properties.putIfAbsent("tilemax.plugins", home.plugins().toString());
        // Features of the libraries that cost start-up time and that tilemax does not use.
        properties.putIfAbsent("guice_bytecode_gen_option", "DISABLED");
        properties.putIfAbsent("guice_include_stack_traces", "OFF");
        properties.putIfAbsent("picocli.disable.closures", "true");
        properties.putIfAbsent("picocli.converters.excludes", "java.(sql|time).*");
    }
}
