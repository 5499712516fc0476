package dev.tilemax.cli.command.bench;

import dev.tilemax.cli.command.Action;
import dev.tilemax.cli.io.BoardFiles;
import dev.tilemax.cli.io.Terminal;
import dev.tilemax.host.failure.ExitCode;
import dev.tilemax.host.plugin.SolverCatalog;
import dev.tilemax.host.plugin.SolverChoice;
import dev.tilemax.host.run.SolverHost;
import dev.tilemax.judge.program.process.Program;
import dev.tilemax.spi.Runner;
import dev.tilemax.text.BoardText;
import jakarta.inject.Inject;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Collectors;

/** {@code tilemax bench}: races solvers and outside programs, and checks that they agree. */
public record BenchAction(
        BenchCommand options, SolverCatalog catalog, SolverHost host, BoardFiles files, Terminal terminal)
        implements Action {
    @Inject
    public BenchAction {}

    @Override
    public int run() {
        options.validate();
        List<SolverChoice> solvers = options.solvers().stream()
                .map(written -> catalog.choose(written, options.plugins))
                .toList();
        Runner shallowest = solvers.stream()
                .map(options::runner)
                .min(Comparator.comparingInt(Runner::depth))
                .orElseThrow();
        List<BenchTarget> targets = targets(solvers, shallowest.depth());
        List<NamedBoard> boards = options.files().isEmpty()
                ? NamedBoard.seeded(options.size, options.count, options.seed)
                : NamedBoard.read(files, options.files());

        Race race = new Race(boards, options.repeats(), options.budget != null, terminal);
        try {
            int exitCode = race.run(targets);
            return race.standings().disputedBoards().isEmpty() ? exitCode : ExitCode.WRONG;
        } finally { // those who finished before a Ctrl-C keep their scores
            report(race.standings(), shallowest);
        }
    }

    private List<BenchTarget> targets(List<SolverChoice> solvers, int depth) {
        boolean forTiles = options.budget != null;
        List<BenchTarget> targets = new ArrayList<>();
        for (SolverChoice choice : solvers) {
            Runner bounded = options.runner(choice).withDepth(depth);
            Runner runner = forTiles || options.anyMoves ? bounded.withAnyMoves() : bounded;
            targets.add(new SolverTarget(host, choice, runner, options.timePerRun()));
        }
        for (String command : options.commands) {
            Program program = Program.of(ProgramTarget.words(command));
            targets.add(new ProgramTarget(command, program, options.timePerRun(), !forTiles));
        }
        return targets;
    }

    /** Prints the standings, and the first board on which the answers disagree. */
    private void report(Standings standings, Runner settings) {
        if (!standings.scores().isEmpty()) {
            terminal.print(new Scoreboard(standings, options, settings).toString());
        }
        List<Integer> disputed = standings.disputedBoards();
        if (disputed.isEmpty()) {
            return;
        }
        List<NamedBoard> boards = standings.boards();
        int first = disputed.get(0);
        String answers = standings.scores().stream()
                .map(score -> score.target().name() + " says "
                        + score.runs(first).stream()
                                .map(run -> String.valueOf(run.tile()))
                                .distinct()
                                .collect(Collectors.joining(" or ")))
                .collect(Collectors.joining(", "));
        terminal.warn("the answers disagree on " + disputed.size() + " of " + boards.size() + " boards, first on "
                + boards.get(first).place() + ": " + answers
                + (options.commands.isEmpty()
                        ? ""
                        : ". If a command makes another number of moves, give that as --depth"));
        if (options.files().isEmpty()) { // no file holds this board
            BoardText.format(boards.get(first).board()).lines().forEach(terminal::report);
        }
    }
}
