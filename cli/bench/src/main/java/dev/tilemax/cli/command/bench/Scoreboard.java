package dev.tilemax.cli.command.bench;

import dev.tilemax.cli.command.Table;
import dev.tilemax.cli.io.Json;
import dev.tilemax.cli.io.Text;
import dev.tilemax.spi.Runner;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;

/**
 * The standings as they are printed: tables for people, or JSON for scripts.
 *
 * @param settings the depth and threads that every solver had
 */
record Scoreboard(Standings standings, BenchCommand options, Runner settings) {
    @Override
    public String toString() {
        if (options.json) {
            return standings.scores().stream().map(score -> json(score) + "\n").collect(Collectors.joining());
        }
        boolean timed = options.budget == null;
        return "Boards: " + standings.boards().size() + ". Runs per board: " + options.repeats() + ". "
                + (timed ? "" : "Budget: " + Text.time(options.timePerRun()) + ". ")
                + "Solvers' depth: " + Json.depth(settings.depth()) + ". Their threads: " + settings.threads() + ".\n\n"
                + (options.perBoard ? perBoard(timed) + "\n" : "")
                + (timed ? times() : tiles());
    }

    private String times() {
        Table table = new Table("NAME", "MEDIAN", "WORST", "TOTAL", "SPREAD", "RATIO", "BOARDS BUILT", "TIME INCLUDES");
        boolean repeated = options.repeats() > 1;
        StringBuilder notes = new StringBuilder();
        for (Score score : standings.scores()) {
            table.add(
                    score.target().name(),
                    Text.time(score.median()),
                    Text.time(score.worst()),
                    Text.time(score.total()),
                    repeated ? Text.time(score.lowestTotal()) + " to " + Text.time(score.highestTotal()) : "-",
                    String.format(Locale.ROOT, "%.2f", standings.ratio(score))
                            + (standings.withinNoise(score) ? " (within noise)" : ""),
                    score.boardsBuilt().map(Text::count).orElse("-"),
                    score.target().startsProcess() ? "process start" : "the search only");
            long below = standings.boardsBelowBest(score);
            if (below > 0) {
                notes.append(Text.visible(score.target().name()) + " is below the best answer on " + below + " of "
                        + standings.boards().size() + " boards.\n");
            }
        }
        return table + "\n"
                + (notes.isEmpty() && standings.scores().size() > 1 ? "All answers agree.\n" : notes)
                + "Times are per board, but for the total. The ratio is to the smallest total.\n"
                + (repeated
                        ? "The spread is the total of the fastest runs, and that of the slowest.\n"
                        : "One run per board cannot tell a ratio from noise: --repeats gives more.\n");
    }

    private String tiles() {
        Table table = new Table("NAME", "WINS", "TIES", "LOSSES", "OPTIMAL", "TOTAL", "BOARDS BUILT");
        for (Score score : standings.scores()) {
            Standings.Placings placings = standings.placings(score);
            table.add(
                    score.target().name(),
                    String.valueOf(placings.wins()),
                    String.valueOf(placings.ties()),
                    String.valueOf(placings.losses()),
                    String.valueOf(placings.optimal()),
                    Text.time(score.total()),
                    score.boardsBuilt().map(Text::count).orElse("-"));
        }
        return table + "\nA win is the largest tile alone, and a tie shares it."
                + " A tile is optimal if it meets anyone's upper bound.\n";
    }

    private Table perBoard(boolean timed) {
        List<String> headings = new ArrayList<>(List.of("BOARD", "AT MOST"));
        standings.scores().forEach(score -> headings.add(score.target().name()));
        Table table = new Table(headings.toArray(String[]::new));
        for (int board = 0; board < standings.boards().size(); board++) {
            long atMost = standings.atMost(board);
            List<String> row = new ArrayList<>();
            row.add(standings.boards().get(board).place());
            row.add(atMost == Measurement.NO_BOUND ? "-" : String.valueOf(atMost));
            for (Score score : standings.scores()) {
                row.add(score.tile(board) + (timed ? " in " + Text.time(score.time(board)) : ""));
            }
            table.add(row.toArray(String[]::new));
        }
        return table;
    }

    /** Has the same keys with or without a budget. */
    private Json json(Score score) {
        boolean process = score.target().startsProcess();
        Standings.Placings placings = standings.placings(score);
        return new Json()
                .add("name", score.target().name())
                .add("includesProcessStart", process)
                .add("depth", process ? null : Json.depth(settings.depth()))
                .add("threads", process ? null : settings.threads())
                .add("cases", standings.boards().size())
                .add("repeats", options.repeats())
                .add("medianMillis", millis(score.median()))
                .add("worstMillis", millis(score.worst()))
                .add("totalMillis", millis(score.total()))
                .add("ratio", Math.round(standings.ratio(score) * 1000) / 1000.0)
                .add("boardsBuilt", score.boardsBuilt())
                .add("belowBest", standings.boardsBelowBest(score))
                .add("agreed", standings.disputedBoards().isEmpty())
                .add("lowestTotalMillis", millis(score.lowestTotal()))
                .add("highestTotalMillis", millis(score.highestTotal()))
                .add("withinNoise", options.repeats() > 1 ? standings.withinNoise(score) : null)
                .add("budgetMillis", options.budget == null ? null : millis(options.budget))
                .add("tiles", score.perBoard(score::tile))
                .add("wins", placings.wins())
                .add("ties", placings.ties())
                .add("losses", placings.losses())
                .add("optimal", placings.optimal());
    }

    private static double millis(Duration time) {
        return Math.round(time.toNanos() / 1000.0) / 1000.0;
    }
}
