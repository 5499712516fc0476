package dev.tilemax.cli.command.solve;

import dev.tilemax.board.Direction;
import dev.tilemax.cli.io.Json;
import dev.tilemax.cli.io.PlacedBoard;
import dev.tilemax.cli.io.Terminal;
import dev.tilemax.cli.io.Text;
import dev.tilemax.cli.show.Drawing;
import dev.tilemax.cli.show.Playback;
import dev.tilemax.host.run.EndReason;
import dev.tilemax.host.run.Outcome;
import dev.tilemax.spi.Result;
import dev.tilemax.spi.Search;
import java.util.StringJoiner;
import org.jspecify.annotations.Nullable;

/** Prints each board's answer in the form that the options ask for. */
final class AnswerPrinter {
    private record Answer(PlacedBoard input, Outcome outcome) {}

    private final Terminal terminal;
    private final SolveCommand options;
    private final String solver;
    private final int depth;
    private @Nullable Answer last;

    AnswerPrinter(Terminal terminal, SolveCommand options, String solver, int depth) {
        this.terminal = terminal;
        this.options = options;
        this.solver = solver;
        this.depth = depth;
    }

    /** The cuts are null without {@code --cuts}. */
    void print(PlacedBoard input, Outcome outcome, @Nullable CutRecorder cuts) {
        Result result = outcome.result();
        if (options.json) {
            Json json = json(input, outcome);
            if (cuts != null) {
                cuts.addTo(json);
            }
            terminal.print(json + "\n");
        } else {
            String tree = cuts == null
                    ? ""
                    : cuts.tree().draw(input.board()) + "The search " + whyEnded(input, outcome).inWords + ".\n";
            terminal.print(line(input, result) + "\n" + drawing(input, result) + tree);
        }
        last = new Answer(input, outcome);
        if (options.stats) {
            StringJoiner line = new StringJoiner(", ", input.place() + ": ", "");
            result.statistics().forEach((name, count) -> line.add(name + " " + Text.count(count)));
            terminal.report(line.add("time " + Text.time(result.elapsed())) + "; " + whyEnded(input, outcome).inWords);
        }
    }

    /** Warns if the input notes another answer than the one printed last. */
    void compareLastWith(long noted) {
        if (last != null && last.outcome().result().best() != noted) {
            terminal.warn(last.input().place() + ": the noted answer " + noted + " differs from "
                    + last.outcome().result().best() + ", " + credit()
                    + (last.outcome().optimal() ? "" : ", not proven"));
        }
    }

    /** Says where a result comes from, such as "found by hard at depth 10". */
    String credit() {
        return "found by " + solver + " at depth " + Json.depth(depth);
    }

    /** A search for the tile alone is told to stop when it meets the bound that the starting tiles give. */
    private EndReason whyEnded(PlacedBoard input, Outcome outcome) {
        EndReason reason = outcome.ending();
        boolean metBound =
                !options.wantsFewestMoves() && outcome.result().best() == Search.atMost(input.board(), depth);
        return reason == EndReason.FINISHED && metBound ? EndReason.UPPER_BOUND : reason;
    }

    private String drawing(PlacedBoard input, Result result) {
        return options.show
                ? new Drawing(terminal.colour()).drawWithResult(new Playback(input.board(), result.moves()))
                : "";
    }

    private String line(PlacedBoard input, Result result) {
        String place = options.files.size() > 1 ? Text.visible(input.source()) + ":" + input.line() + ": " : "";
        String moves = result.moves().isEmpty() ? "-" : Direction.letters(result.moves());
        return place + result.best() + (options.moves ? " " + moves : "");
    }

    private Json json(PlacedBoard input, Outcome outcome) {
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
                .add("ended", whyEnded(input, outcome).inJson);
        return options.show ? json.add("boards", new Playback(input.board(), result.moves()).boards()) : json;
    }
}
