package dev.tilemax.cli.command.replay;

import dev.tilemax.board.Direction;
import dev.tilemax.cli.command.Action;
import dev.tilemax.cli.command.PageFile;
import dev.tilemax.cli.io.BoardFiles;
import dev.tilemax.cli.io.Json;
import dev.tilemax.cli.io.PlacedBoard;
import dev.tilemax.cli.io.Terminal;
import dev.tilemax.cli.show.Drawing;
import dev.tilemax.cli.show.Game;
import dev.tilemax.cli.show.Playback;
import dev.tilemax.host.failure.Background;
import dev.tilemax.host.failure.ExitCode;
import jakarta.inject.Inject;
import java.util.List;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;

/** {@code tilemax replay}: plays the same moves on each board of the input. */
public record ReplayAction(ReplayCommand options, BoardFiles files, Terminal terminal) implements Action {
    @Inject
    public ReplayAction {}

    @Override
    public int run() {
        List<Direction> moves = Moves.parse(options.moves);
        Drawing drawing = new Drawing(terminal.colour());
        return PageFile.fill(options.html, terminal, page -> {
            readUntilInterrupted(options.files, input -> {
                page.add(new Game(input.place(), "with your own moves", input.board(), moves, ""));
                Playback playback = new Playback(input.board(), moves);
                terminal.print(options.json ? json(input, moves, playback) + "\n" : drawing.drawWithResult(playback));
            });
            page.complete();
            return ExitCode.DONE;
        });
    }

    /** Reads on another thread, because Ctrl-C cannot interrupt a wait for input, and the page must still be written. */
    private void readUntilInterrupted(List<String> names, BoardFiles.Receiver receiver) {
        Future<?> reading = Background.call("tilemax-input", Executors.callable(() -> files.read(names, receiver)));
        try {
            Background.await(reading);
        } finally {
            reading.cancel(true);
        }
    }

    private static Json json(PlacedBoard input, List<Direction> moves, Playback playback) {
        return new Json()
                .add("source", input.source())
                .add("line", input.line())
                .add("moves", Direction.letters(moves))
                .add("best", playback.best())
                .add("unchanged", playback.unchanged())
                .add("boards", playback.boards());
    }
}
