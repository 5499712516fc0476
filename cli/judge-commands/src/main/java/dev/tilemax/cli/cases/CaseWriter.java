package dev.tilemax.cli.cases;

import static java.nio.file.LinkOption.NOFOLLOW_LINKS;

import dev.tilemax.board.Board;
import dev.tilemax.cli.io.WholeFile;
import dev.tilemax.host.failure.Failure;
import dev.tilemax.text.BoardText;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * Writes cases that belong together, and never over a file that exists. If one file cannot be written the others are
 * removed, so that none blocks the next try. A case is named by its path without an extension.
 */
public final class CaseWriter {
    private final List<Path> written = new ArrayList<>();

    /** Returns the first of {@code STEM-1}, {@code STEM-2} and so on that is not in use. */
    public static Path freeName(Path stem) {
        int number = 1;
        while (existingFileOf(Path.of(stem + "-" + number)).isPresent()) {
            number++;
        }
        return Path.of(stem + "-" + number);
    }

    /** Writes {@code NAME.in} with its answer, and returns the board's file. */
    public Path write(Path name, Layout layout, Board board, long answer) {
        Optional<Path> taken = existingFileOf(name);
        if (taken.isPresent()) {
            throw undone(taken.get() + ": exists already, so nothing was written");
        }
        Path input = Path.of(name + ".in");
        // The answer goes first, so that even a killed process leaves no input without one.
        writeFile(Path.of(name + layout.answerExtension()), answer + "\n");
        writeFile(input, BoardText.format(board));
        return input;
    }

    /**
     * Writes one file, making its folder if need be.
     *
     * @throws Failure if that cannot be done, or the name is taken
     */
    public void writeFile(Path file, String text) {
        Path folder = file.getParent();
        Path atWork = folder;
        try {
            if (folder != null && !Files.isDirectory(folder)) {
                Files.createDirectories(folder);
            }
            atWork = file;
            WholeFile.create(file, out -> out.write(text));
            written.add(file);
        } catch (IOException e) {
            throw undone(atWork + ": " + Failure.reason(e).english());
        }
    }

    private Failure undone(String cause) {
        written.removeIf(earlier -> earlier.toFile().delete());
        return Failure.badInput(
                cause + (written.isEmpty() ? "" : "; some of the files before it could not be removed"));
    }

    private static Optional<Path> existingFileOf(Path name) {
        return Stream.of(".in", ".ans", ".out")
                .map(extension -> Path.of(name + extension))
                .filter(file -> Files.exists(file, NOFOLLOW_LINKS))
                .findFirst();
    }
}
