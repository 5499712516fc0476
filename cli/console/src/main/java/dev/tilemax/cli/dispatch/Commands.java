package dev.tilemax.cli.dispatch;

import dev.tilemax.cli.command.Subcommand;
import java.util.List;
import java.util.Optional;

/** Finds commands. */
public interface Commands {
    /** Returns the command that runs when none is named. Its name is empty. */
    Subcommand defaultCommand();

    /** Returns the command that a word names, or nothing if the word is an option or a file. */
    Optional<Subcommand> find(String word);

    /** Returns every command that has a name. This may be slow: it serves help and completion. */
    List<Subcommand> named();
}
