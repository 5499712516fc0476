package dev.tilemax.cli;

import dev.tilemax.cli.command.Subcommand;
import dev.tilemax.cli.dispatch.Commands;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.ServiceLoader;

/** The commands on the test's class path: those of the module under test, and of the modules that it uses. */
public final class ClassPathCommands implements Commands {
    private final List<Subcommand> all = new ArrayList<>();

    public ClassPathCommands() {
        ServiceLoader.load(Subcommand.class).forEach(all::add);
    }

    @Override
    public Subcommand defaultCommand() {
        return find("").orElseThrow(() -> new AssertionError("only the tests of cli can solve by the command line"));
    }

    @Override
    public Optional<Subcommand> find(String word) {
        return all.stream().filter(command -> command.name.equals(word)).findFirst();
    }

    @Override
    public List<Subcommand> named() {
        return all.stream().filter(command -> !command.name.isEmpty()).toList();
    }
}
