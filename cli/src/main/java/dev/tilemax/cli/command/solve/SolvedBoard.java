package dev.tilemax.cli.command.solve;

import dev.tilemax.board.Direction;
import dev.tilemax.cli.io.Json;
import dev.tilemax.cli.io.PlacedBoard;
import dev.tilemax.cli.io.Terminal;
import dev.tilemax.cli.io.Text;
import dev.tilemax.cli.show.Drawing;
import dev.tilemax.cli.show.Game;
import dev.tilemax.cli.show.Playback;
import dev.tilemax.host.run.EndReason;
import dev.tilemax.host.run.Outcome;
import dev.tilemax.spi.Result;
import dev.tilemax.spi.Search;
import java.util.StringJoiner;
import org.jspecify.annotations.Nullable;

/**
 * One board's answer, in each form that the options may ask for.
 *
 * @param solver as the user wrote it
 */
record SolvedBoard(PlacedBoard input, Outcome outcome, String solver, int depth, SolveCommand options) {
    /** The cuts are null without {@code --cuts}. */
    void print(Terminal terminal, @Nullable CutRecorder cuts) {
        Result result = outcome.result();
        if (options.json) {
            terminal.print((cuts == null ? json() : cuts.addTo(json())) + "\n");
        } else {
            String drawing = options.show ? new Drawing(terminal.colour()).drawWithResult(playback()) : "";
            String tree = cuts == null ? "" : cuts.draw(input.board()) + "The search " + whyEnded().inWords + ".\n";
            terminal.print(line() + "\n" + drawing + tree);
        }
        if (options.stats) {
            StringJoiner line = new StringJoiner(", ", input.place() + ": ", "");
            result.statistics().forEach((name, count) -> line.add(name + " " + Text.count(count)));
            terminal.report(line.add("time " + Text.time(result.elapsed())) + "; " + whyEnded().inWords);
        }
    }

    /** Warns if the input notes another answer. */
    void compareWith(long noted, Terminal terminal) {
        long best = outcome.result().best();
        if (best != noted) {
            terminal.warn(input.place() + ": the noted answer " + noted + " differs from " + best + ", " + credit()
                    + (outcome.optimal() ? "" : ", not proven"));
        }
    }

    Game game(String warning) {
        return new Game(input.place(), credit(), input.board(), outcome.result().moves(), warning);
    }

    /** Says where the result comes from, such as "found by hard at depth 10". */
    private String credit() {
        return "found by " + solver + " at depth " + Json.depth(depth);
    }

    /** A search for the tile alone is told to stop when it meets the bound that the starting tiles give. */
    private EndReason whyEnded() {
        EndReason reason = outcome.ending();
        boolean metBound =
                !options.wantsFewestMoves() && outcome.result().best() == Search.atMost(input.board(), depth);
        return reason == EndReason.FINISHED && metBound ? EndReason.UPPER_BOUND : reason;
    }

    private Playback playback() {
        return new Playback(input.board(), outcome.result().moves());
    }

    private String line() {
        Result result = outcome.result();
        String place = options.files().size() > 1 ? Text.visible(input.source()) + ":" + input.line() + ": " : "";
        String moves = result.moves().isEmpty() ? "-" : Direction.letters(result.moves());
        return place + result.best() + (options.moves ? " " + moves : "");
    }

    private Json json() {
        Result result = outcome.result();
        Json json = new Json()
                .add("source", input.source())
                .add("line", input.line())
                .add("board", input.board())
                .add("solver", solver)
                .add("depth", Json.depth(depth))
                .add("best", result.best())
                .add("moves", Direction.letters(result.moves()))
                .add("proven", result.proven())
                .add("atMost", outcome.atMost())
                .add("shortest", outcome.shortest())
                .add("elapsedMillis", result.elapsed().toMillis())
                .add("stats", result.statistics())
                .add("ended", whyEnded().inJson);
        return options.show ? json.add("boards", playback().boards()) : json;
    }
}
