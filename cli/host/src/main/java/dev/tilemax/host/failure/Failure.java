package dev.tilemax.host.failure;

import dev.tilemax.message.Message;
import dev.tilemax.message.Messages;
import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.FileSystemException;
import java.nio.file.NoSuchFileException;
import java.nio.file.NotDirectoryException;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Ends a command with a message for the user and an exit code, and no stack trace. */
public class Failure extends RuntimeException {
    private static final long serialVersionUID = 1;

    private static final Map<Class<?>, String> FILE_FAULTS = Map.of(
            NoSuchFileException.class, "fileFault.missing",
            AccessDeniedException.class, "fileFault.denied",
            NotDirectoryException.class, "fileFault.noFolder",
            FileAlreadyExistsException.class, "fileFault.inTheWay");

    private final int exitCode;
    private final transient List<Message> lines;

    public Failure(int exitCode, List<Message> lines) {
        super(lines.stream().map(Message::english).collect(Collectors.joining("\n")));
        this.exitCode = exitCode;
        this.lines = lines;
    }

    /** Takes lines that exist only in English. */
    public Failure(int exitCode, String... lines) {
        this(exitCode, Stream.of(lines).map(Message::verbatim).toList());
    }

    /** Bad usage or bad input. The message gives the place, then the cause. */
    public static Failure badInput(String message) {
        return new Failure(ExitCode.BAD_INPUT, message);
    }

    /** The same with one of the {@link Messages}. */
    public static Failure of(String key, Object... arguments) {
        return new Failure(ExitCode.BAD_INPUT, List.of(Messages.get(key, arguments)));
    }

    /** A file that cannot be read or written. */
    public static Failure ofFile(Object file, IOException cause) {
        return of("about", file, reason(cause));
    }

    /** Says in plain words why a file operation failed, without naming the file. */
    public static Message reason(IOException cause) {
        String key = FILE_FAULTS.get(cause.getClass());
        String said = cause instanceof FileSystemException named ? named.getReason() : cause.getMessage();
        return key != null
                ? Messages.get(key)
                : Message.verbatim(
                        Objects.requireNonNullElse(said, cause.getClass().getSimpleName()));
    }

    public int exitCode() {
        return exitCode;
    }

    public List<Message> lines() {
        return lines;
    }

    public Message inOneLine() {
        return locale -> lines.stream().map(line -> line.in(locale)).collect(Collectors.joining("; "));
    }
}
