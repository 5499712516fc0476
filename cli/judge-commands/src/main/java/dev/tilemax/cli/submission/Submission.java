package dev.tilemax.cli.submission;

import dev.tilemax.message.Message;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;

/**
 * What gets one row of the table.
 *
 * @param learner whose it is, if the class is marked by learner
 * @param id by which the course site's download names the learner
 * @param source the path of what was handed in, as the tutor would write it
 * @param title says whose it is without the tutor's folders, for a page that goes to the learner
 */
public record Submission(Optional<String> learner, Optional<String> id, String source, String title, Opener opener) {
    /** Finds the program, and puts its files where it can be built. */
    public interface Opener {
        Opened open(Workspace workspace);
    }

    /**
     * A program on disk.
     *
     * @param entry the file in which it starts
     * @param reach tells by their real paths which further files it may use when it is marked
     * @param source that file as the tutor would name it
     * @param notes say which other programs there were, or what was left out
     */
    public record Opened(Path entry, Predicate<Path> reach, String source, List<Message> notes) {}

    /** Returns what its row starts with. */
    public String name() {
        return learner.orElse(source);
    }
}
