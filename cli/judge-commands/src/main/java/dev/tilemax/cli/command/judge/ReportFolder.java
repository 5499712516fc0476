package dev.tilemax.cli.command.judge;

import dev.tilemax.cli.command.OutputFile;
import dev.tilemax.cli.io.Terminal;
import dev.tilemax.cli.show.Page;
import dev.tilemax.cli.submission.Submission;
import dev.tilemax.host.failure.Failure;
import dev.tilemax.judge.program.process.FilePaths;
import dev.tilemax.message.Messages;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** The folder of {@code --reports}, with a page for each row to hand to its learner. */
final class ReportFolder {
    /** What some system or some shell would not take as plain text in a file's name. */
    private static final Pattern UNSAFE =
            Pattern.compile("[\\p{C}/\\\\:*?\"<>|]|^[-. ]|(?i)^(?=(con|prn|aux|nul|com\\d|lpt\\d)(\\.|$))");

    /** Even in Hangul, at three bytes each, so many fit the 255 bytes of a name. */
    private static final int LONGEST_NAME = 60;

    private final Path folder;
    private final Map<Submission, OutputFile> pages = new HashMap<>();
    private final Set<Path> written = new HashSet<>();
    private final Terminal terminal;

    /**
     * Chooses every page's name now, so that a file that is in the way is refused before any work.
     *
     * @param classPage the file of {@code --html}, which may lie in this folder too
     */
    ReportFolder(Path folder, List<Submission> submissions, Optional<Path> classPage, Terminal terminal) {
        this.folder = FilePaths.absolute(folder);
        this.terminal = terminal;
        if (submissions.stream()
                .anyMatch(each -> FilePaths.absolute(Path.of(each.source())).equals(this.folder))) {
            throw Failure.of("output.page", folder, Messages.get("output.input"));
        }
        try {
            if (!Files.isDirectory(folder)) {
                Files.createDirectories(folder);
            }
        } catch (IOException e) {
            throw Failure.ofFile(folder, e);
        }
        classPage.map(FilePaths::absolute).ifPresent(written::add);
        Set<String> taken = new HashSet<>();
        for (Submission submission : submissions) {
            String stem = fileName(submission.title());
            String name = stem + ".html";
            for (int number = 2;
                    !taken.add(name.toLowerCase(Locale.ROOT)) || written.contains(this.folder.resolve(name));
                    number++) {
                name = stem + "-" + number + ".html";
            }
            pages.put(submission, new OutputFile(folder.resolve(name), OutputFile.Format.PAGE, terminal));
        }
    }

    /** Returns the name of the page. */
    String write(Mark mark) {
        OutputFile page = Objects.requireNonNull(pages.get(mark.submission()));
        page.write(true, out -> Page.write(out, List.of(PageReport.of(mark, terminal)), "", terminal.locale()));
        written.add(FilePaths.absolute(page.path()));
        return page.path().getFileName().toString();
    }

    /** Names the pages that this run has not written, so that none is handed out as if it were new. */
    void warnOfOldPages() {
        String old = FilePaths.entriesOf(folder).stream()
                .filter(file -> !written.contains(file) && OutputFile.Format.PAGE.includes(file))
                .map(file -> file.getFileName().toString())
                .collect(Collectors.joining(", "));
        if (!old.isEmpty()) {
            terminal.warn(Messages.get("marking.oldPages", folder, old));
        }
    }

    private static String fileName(String title) {
        return UNSAFE.matcher(title).replaceAll("_").replaceFirst("(?s)^(.{" + LONGEST_NAME + "}).+", "$1");
    }
}
