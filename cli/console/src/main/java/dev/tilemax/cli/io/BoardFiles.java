package dev.tilemax.cli.io;

import dev.tilemax.board.Board;
import dev.tilemax.host.failure.Failure;
import dev.tilemax.host.failure.Interrupted;
import dev.tilemax.text.BoardFormatException;
import dev.tilemax.text.BoardReader;
import jakarta.inject.Inject;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;

/** Reads the boards in the files that a user names. */
public record BoardFiles(Terminal terminal) {
    static final String STANDARD_INPUT = "-";
    private static final String PROMPT = "waiting for a board: type its size, then its rows. Ctrl-D ends the input.";

    /** Takes each board as soon as it is complete. */
    public interface Receiver {
        void accept(PlacedBoard board);

        /** Takes the answer that the text notes after the board last accepted. */
        default void acceptNotedAnswer(long answer) {}
    }

    @Inject
    public BoardFiles {}

    /**
     * Reads the files in order; none means standard input.
     *
     * @throws Failure at the first fault, which a file without any board is too
     */
    public void read(List<String> files, Receiver receiver) {
        for (String source : files.isEmpty() ? List.of(STANDARD_INPUT) : files) {
            if (source.equals(STANDARD_INPUT)) {
                read(source, terminal.input(PROMPT), receiver);
            } else {
                read(source, pathOf(source), receiver);
            }
        }
    }

    /** Reads one file, which may lie in an archive, and calls it {@code source} in messages. */
    public void read(String source, Path file, Receiver receiver) {
        try (InputStream in = Files.newInputStream(file)) {
            read(source, in, receiver);
        } catch (IOException e) {
            throw Failure.ofFile(source, e);
        }
    }

    /** A leading {@code ~/} that the shell left alone means the home folder, unless the file exists as it is named. */
    private static Path pathOf(String name) {
        Path path = Path.of(name);
        return name.startsWith("~/") && !Files.exists(path) ? HomeFolder.expand(name) : path;
    }

    private void read(String source, InputStream in, Receiver receiver) {
        try {
            BoardReader reader = new BoardReader(in, fault -> terminal.warn(describe(source, fault)));
            Optional<Board> board = reader.next();
            if (board.isEmpty()) {
                throw Failure.badInput(PlacedBoard.displayName(source)
                        + ": no board found: expected a size, then that many rows of tiles");
            }
            for (; board.isPresent(); board = reader.next()) {
                Interrupted.check();
                receiver.accept(new PlacedBoard(source, reader.line(), board.get()));
                OptionalLong noted = reader.nextNotedAnswer();
                if (noted.isPresent()) {
                    receiver.acceptNotedAnswer(noted.getAsLong());
                }
            }
        } catch (BoardFormatException e) {
            throw Failure.badInput(describe(source, e));
        } catch (IOException e) {
            throw Failure.ofFile(PlacedBoard.displayName(source), e);
        }
    }

    private static String describe(String source, BoardFormatException fault) {
        return PlacedBoard.displayName(source) + ":" + fault.line() + ": " + fault.getMessage();
    }
}
