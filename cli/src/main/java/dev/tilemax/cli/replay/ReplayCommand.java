package dev.tilemax.cli.replay;

import com.google.gson.JsonObject;
import dev.tilemax.board.Direction;
import dev.tilemax.board.MoveEngine;
import dev.tilemax.cli.command.Action;
import dev.tilemax.cli.command.ExitCode;
import dev.tilemax.cli.input.BoardFiles;
import dev.tilemax.cli.input.PlacedBoard;
import dev.tilemax.cli.show.Drawing;
import dev.tilemax.cli.show.MovesJson;
import dev.tilemax.cli.show.PageFile;
import dev.tilemax.cli.terminal.Terminal;
import jakarta.inject.Inject;
import java.util.List;

/** {@code tilemax replay}: plays the same moves on each board of the input. */
public final class ReplayCommand implements Action<ReplayOptions> {
    private final BoardFiles files;
    private final MoveEngine engine;
    private final Drawing drawing;
    private final Terminal terminal;

    @Inject
    ReplayCommand(BoardFiles files, MoveEngine engine, Drawing drawing, Terminal terminal) {
        this.files = files;
        this.engine = engine;
        this.drawing = drawing;
        this.terminal = terminal;
    }

    @Override
    public int run(ReplayOptions options) throws InterruptedException {
        List<Direction> moves = Moves.parse(options.moves);
        try (PageFile page =
                options.html == null ? null : new PageFile(options.html, options.files(), engine, terminal)) {
            files.read(options.files(), input -> {
                if (page != null) {
                    page.add(input, moves, "with your own moves");
                }
                terminal.print(options.json ? json(input, moves) + "\n" : drawing.drawWithResult(input.board(), moves));
            });
        }
        return ExitCode.DONE;
    }

    private JsonObject json(PlacedBoard input, List<Direction> moves) {
        JsonObject json = new JsonObject();
        json.addProperty("source", input.source());
        json.addProperty("line", input.line());
        json.addProperty("moves", Direction.letters(moves));
        json.addProperty("best", engine.play(input.board(), moves).maxTile());
        json.add("unchanged", MovesJson.unchanged(engine, input.board(), moves));
        json.add("boards", MovesJson.boards(engine, input.board(), moves));
        return json;
    }
}
