package dev.tilemax.cli.command;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.nio.file.LinkOption.NOFOLLOW_LINKS;

import dev.tilemax.cli.io.Terminal;
import dev.tilemax.cli.io.WholeFile;
import dev.tilemax.host.failure.Failure;
import dev.tilemax.message.Message;
import dev.tilemax.message.Messages;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.function.Predicate;
import java.util.regex.Pattern;

/**
 * A file that an option names for writing. This is the one rule for all output: a file is replaced only if it is empty
 * or its content shows that tilemax wrote it, and only by the result of a run that has finished.
 */
public record OutputFile(Path path, Format format, Terminal terminal) {
    /**
     * A page or a table.
     *
     * @param name is part of the keys of its messages
     * @param content recognises what this or an earlier release has written
     */
    public record Format(String name, Predicate<String> content) {
        /** A page names its generator. Those of 1.0.0 and 1.1.0 do not, and are known by the rest of their head. */
        public static final Format PAGE = new Format(
                "page",
                Pattern.compile(
                                "^<!doctype html>\\s*<html[^>]*>\\s*<head>\\s*(<meta name=\"generator\" content=\"tilemax\">"
                                        + "|(<meta [^>]*>\\s*){2}<meta [^>]*default-src 'none'[^>]*>\\s*<title>tilemax</title>)")
                        .asPredicate());

        private static final int BYTES_READ = 32 << 20;

        /** Tells whether tilemax wrote a file, and wrote it in this format. */
        public boolean includes(Path file) {
            if (!Files.isRegularFile(file)) {
                return false;
            }
            try (InputStream in = Files.newInputStream(file)) {
                return content.test(new String(in.readNBytes(BYTES_READ), UTF_8));
            } catch (IOException e) {
                return false;
            }
        }

        private Failure refusal(Path file, Message cause) {
            return Failure.of("output." + name, file, cause);
        }
    }

    /** Throws a {@link Failure} now, before any work starts, if the file cannot be written or is the user's own. */
    public OutputFile {
        try {
            if (path.toString().equals("-")) {
                throw format.refusal(path, Messages.get("output.noName"));
            } else if (Files.isDirectory(path)) {
                throw format.refusal(path, Messages.get("output.folder"));
            } else if (!Files.exists(path)) {
                Files.delete(Files.createFile(path));
            } else if (holdsSomething(path) && !format.includes(path)) {
                throw format.refusal(path, Messages.get("output.notOwn." + format.name));
            } else if (!Files.isWritable(path)) {
                throw format.refusal(path, Messages.get("fileFault.denied"));
            } else if (Files.isRegularFile(path)
                    && !Files.isWritable(path.toRealPath().resolveSibling("."))) {
                // The new file is first written beside the old.
                throw format.refusal(path, Messages.get("output.deniedFolder"));
            }
        } catch (IOException e) {
            throw format.refusal(path, Failure.reason(e));
        }
    }

    /**
     * Writes all of the content or, with a {@link Failure}, none. If the old file must stay, because the run ended
     * early or the user has changed the file meanwhile, the content goes beside it and the user is told.
     */
    public void write(boolean runFinished, WholeFile.Content content) {
        try {
            if (!holdsSomething(path) || (runFinished && format.includes(path))) {
                WholeFile.replace(path, content);
            } else {
                Path beside = freeName(runFinished ? "new" : "partial");
                WholeFile.create(beside, content);
                terminal.warn(Messages.get(runFinished ? "output.keptChanged" : "output.keptWhole", path, beside));
            }
        } catch (IOException e) {
            throw format.refusal(path, Failure.reason(e));
        }
    }

    /** Writing to a device or a pipe replaces nothing. */
    private static boolean holdsSomething(Path path) throws IOException {
        return Files.isRegularFile(path) && Files.size(path) > 0;
    }

    /** Returns a name such as {@code marks-partial-1.csv}. */
    private Path freeName(String word) {
        for (int number = 1; ; number++) {
            String name = path.getFileName().toString().replaceFirst("(\\.\\w+)?$", "-" + word + "-" + number + "$0");
            if (!Files.exists(path.resolveSibling(name), NOFOLLOW_LINKS)) {
                return path.resolveSibling(name);
            }
        }
    }
}
