package dev.tilemax.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.tilemax.cli.command.Subcommand;
import dev.tilemax.cli.command.solve.SolveCommand;
import dev.tilemax.cli.dispatch.Commands;
import dev.tilemax.host.failure.Failure;
import java.io.IOException;
import java.io.InputStream;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.ServiceLoader;
import java.util.stream.Stream;

/**
 * The commands on the class path, and those in the jars of a folder. The folder is opened only to run one of its
 * commands or to list them all, so solving pays nothing for it.
 *
 * @param folder the package's {@code lib/commands}, which may be missing
 */
record InstalledCommands(Path folder) implements Commands {
    /** A resource with the name of every command, which tells a command from a file before any jar is opened. */
    static final String NAMES = "command-names.txt";

    private static final ClassLoader CLASS_PATH = InstalledCommands.class.getClassLoader();

    @Override
    public Subcommand defaultCommand() {
        return new SolveCommand();
    }

    @Override
    public Optional<Subcommand> find(String word) {
        if (word.startsWith("-") || word.contains(".")) {
            return Optional.empty();
        }
        Optional<Subcommand> onClassPath = find(word, CLASS_PATH);
        if (onClassPath.isPresent() || !isListed(word)) {
            return onClassPath;
        }
        return Optional.of(find(word, openFolder())
                .orElseThrow(() -> Failure.badInput("the command '" + word + "' is not installed: its jars belong in "
                        + folder + ", so unpack the whole package again")));
    }

    @Override
    public List<Subcommand> named() {
        return namedIn(openFolder());
    }

    private static Optional<Subcommand> find(String name, ClassLoader loader) {
        return namedIn(loader).stream()
                .filter(command -> command.name.equals(name))
                .findFirst();
    }

    private static List<Subcommand> namedIn(ClassLoader loader) {
        List<Subcommand> commands = new ArrayList<>();
        ServiceLoader.load(Subcommand.class, loader).forEach(commands::add);
        commands.removeIf(command -> command.name.isEmpty());
        return commands;
    }

    private static boolean isListed(String name) {
        try (InputStream names = InstalledCommands.class.getResourceAsStream(NAMES)) {
            return names != null
                    && new String(names.readAllBytes(), UTF_8).lines().toList().contains(name);
        } catch (IOException e) {
            throw Failure.ofFile(NAMES, e);
        }
    }

    /** Returns a class loader that sees the class path first, and then the folder's jars. */
    private ClassLoader openFolder() {
        if (!Files.isDirectory(folder)) {
            return CLASS_PATH;
        }
        try (Stream<Path> files = Files.list(folder)) {
            List<URL> jars = new ArrayList<>();
            for (Path jar : files.filter(file -> file.toString().endsWith(".jar"))
                    .sorted()
                    .toList()) {
                jars.add(jar.toUri().toURL());
            }
            return new URLClassLoader(jars.toArray(new URL[0]), CLASS_PATH);
        } catch (IOException e) {
            throw Failure.ofFile(folder.toString(), e);
        }
    }
}
