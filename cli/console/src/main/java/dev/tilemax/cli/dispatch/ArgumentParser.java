package dev.tilemax.cli.dispatch;

import dev.tilemax.cli.command.Subcommand;
import dev.tilemax.cli.io.Terminal;
import dev.tilemax.host.failure.Failure;
import dev.tilemax.message.Messages;
import java.util.List;
import java.util.Objects;
import picocli.CommandLine;
import picocli.CommandLine.Help.Ansi;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.UnmatchedArgumentException;

/** Reads a command's options with picocli, and answers {@code --help} and {@code --version}. */
public record ArgumentParser(Terminal terminal, Commands commands) {
    /** Returns the whole tree of commands. It is slow to build, so only help and completion use it. */
    public static CommandLine allCommands(Commands commands) {
        CommandLine root = commands.defaultCommand().newParser().setCommandName("tilemax");
        for (Subcommand subcommand : commands.named()) {
            root.addSubcommand(subcommand.name, subcommand.newParser());
        }
        return root;
    }

    /** Fills in the options. Returns false if the user asked for help or the version, and has been answered. */
    boolean parse(Subcommand subcommand, List<String> arguments) {
        CommandLine parser = subcommand.newParser();
        String command = ("tilemax " + subcommand.name).strip();
        try {
            parser.parseArgs(arguments.toArray(new String[0]));
        } catch (ParameterException e) {
            throw Failure.badInput(e.getMessage() + " (" + suggestion(e) + "see '" + command + " --help')");
        }
        if (parser.isUsageHelpRequested()) {
            terminal.useLanguage(parser.getParseResult().matchedOptionValue("--lang", null));
            CommandLine root = subcommand.name.isEmpty()
                    ? allCommands(commands)
                    : new CommandLine(CommandSpec.create().name("tilemax")).addSubcommand(subcommand.name, parser);
            root.setResourceBundle(Messages.bundle("help", terminal.locale()));
            CommandLine asked = root.getSubcommands().getOrDefault(subcommand.name, root);
            terminal.print(asked.getUsageMessage(terminal.colour() ? Ansi.ON : Ansi.OFF));
            return false;
        }
        if (parser.isVersionHelpRequested()) {
            String version = ArgumentParser.class.getPackage().getImplementationVersion();
            terminal.print("tilemax " + Objects.requireNonNullElse(version, "(unpackaged)") + "\n");
            return false;
        }
        return true;
    }

    private static String suggestion(ParameterException e) {
        List<String> near = e instanceof UnmatchedArgumentException unmatched ? unmatched.getSuggestions() : List.of();
        return near.isEmpty() ? "" : "did you mean " + String.join(" or ", near) + "? ";
    }
}
