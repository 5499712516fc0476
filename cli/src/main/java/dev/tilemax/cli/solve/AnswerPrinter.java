package dev.tilemax.cli.solve;

import com.google.gson.JsonObject;
import dev.tilemax.board.Direction;
import dev.tilemax.cli.input.PlacedBoard;
import dev.tilemax.cli.terminal.Json;
import dev.tilemax.cli.terminal.Terminal;
import dev.tilemax.cli.terminal.Text;
import dev.tilemax.spi.Result;
import java.util.StringJoiner;

/** Prints each board's answer in the form that the options ask for. */
final class AnswerPrinter {
    private final Terminal terminal;
    private final SolveOptions options;
    private final String solver;
    private final int depth;

    AnswerPrinter(Terminal terminal, SolveOptions options, String solver, int depth) {
        this.terminal = terminal;
        this.options = options;
        this.solver = solver;
        this.depth = depth;
    }

    void print(PlacedBoard input, Result result) {
        terminal.print((options.json ? json(input, result) : line(input, result)) + "\n");
        if (options.stats) {
            StringJoiner line = new StringJoiner(", ", input.place() + ": ", "");
            result.statistics().forEach((name, count) -> line.add(name + " " + Text.count(count)));
            terminal.report(line.add("time " + Text.time(result.elapsed())).toString());
        }
    }

    private String line(PlacedBoard input, Result result) {
        String place = options.files.size() > 1 ? Text.visible(input.source()) + ":" + input.line() + ": " : "";
        String moves = result.moves().isEmpty() ? "-" : Direction.letters(result.moves());
        return place + result.best() + (options.moves ? " " + moves : "");
    }

    private String json(PlacedBoard input, Result result) {
        JsonObject stats = new JsonObject();
        result.statistics().forEach(stats::addProperty);
        JsonObject json = new JsonObject();
        json.addProperty("source", input.source());
        json.addProperty("line", input.line());
        json.add("board", Json.board(input.board()));
        json.addProperty("solver", solver);
        json.add("depth", Json.depth(depth));
        json.addProperty("best", result.best());
        json.addProperty("moves", Direction.letters(result.moves()));
        json.addProperty("proven", result.proven());
        json.addProperty("elapsedMillis", result.elapsed().toMillis());
        json.add("stats", stats);
        return json.toString();
    }
}
