package dev.tilemax.cli.command.bench;

import com.google.common.collect.Lists;
import dev.tilemax.cli.io.Terminal;
import dev.tilemax.host.failure.ExitCode;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** Runs one target after another on all the boards, so that no two compete for the machine. */
final class Race {
    /** Long enough for the JVM to compile a solver. A new process learns nothing from the last, so it gets one run. */
    private static final Duration WARM_UP = Duration.ofSeconds(1);

    /** A target, its runs so far (pass after pass, each with all the boards), and the exit codes already warned of. */
    private record Entrant(BenchTarget target, List<Measurement> runs, Set<Integer> warnedOf) {}

    private final List<NamedBoard> boards;
    private final int repeats;
    private final boolean forTiles;
    private final Terminal terminal;
    private final List<Entrant> entrants = new ArrayList<>();
    private int exitCode = ExitCode.DONE;

    /** A race for time leaves out whoever does not finish a board. In one for tiles, the best tile until then counts. */
    Race(List<NamedBoard> boards, int repeats, boolean forTiles, Terminal terminal) {
        this.boards = boards;
        this.repeats = repeats;
        this.forTiles = forTiles;
        this.terminal = terminal;
    }

    /** Runs them all, and returns the exit code that their failures call for. */
    int run(List<BenchTarget> targets) {
        for (BenchTarget target : targets) {
            Entrant entrant = new Entrant(target, new ArrayList<>(), new HashSet<>());
            entrants.add(entrant);
            takeTurn(entrant, true);
        }
        // A solver that ignores the limit keeps a core busy, so the rest of its boards have waited for the others.
        while (forTiles && !entrants.stream().allMatch(this::isComplete)) {
            for (Entrant entrant : entrants) {
                takeTurn(entrant, false);
            }
        }
        return exitCode;
    }

    /** Compares those who have run every board, in the order of entering. */
    Standings standings() {
        List<Score> scores = entrants.stream()
                .filter(this::isComplete)
                .map(entrant -> new Score(entrant.target, Lists.partition(entrant.runs, boards.size())))
                .toList();
        return new Standings(boards, scores);
    }

    private boolean isComplete(Entrant entrant) {
        return entrant.runs.size() == (long) repeats * boards.size();
    }

    /** Runs boards without keeping their times, and tells whether the entrant may go on. */
    private boolean warmUp(Entrant entrant) {
        terminal.showProgress(entrant.target.name() + ": warming up");
        long start = System.nanoTime();
        for (int at = 0; ; at = (at + 1) % boards.size()) {
            Measurement.RunFault fault =
                    entrant.target.run(boards.get(at).board()).fault();
            if (fault != null) {
                return goesOnAfter(fault, entrant, at);
            } else if (entrant.target.startsProcess() || System.nanoTime() - start >= WARM_UP.toNanos()) {
                return true;
            }
        }
    }

    /** Runs an entrant's remaining boards, until a fault makes it stop. */
    private void takeTurn(Entrant entrant, boolean first) {
        try {
            boolean goOn = !first || warmUp(entrant);
            while (goOn && !isComplete(entrant)) {
                int at = entrant.runs.size() % boards.size();
                terminal.showProgress("pass " + (entrant.runs.size() / boards.size() + 1) + " of " + repeats
                        + ", board " + (at + 1) + " of " + boards.size() + ": " + entrant.target.name());
                Measurement run = entrant.target.run(boards.get(at).board());
                if (run.fault() == null || forTiles) {
                    entrant.runs.add(run);
                }
                goOn = run.fault() == null || goesOnAfter(run.fault(), entrant, at);
            }
        } finally {
            entrant.target.pause();
        }
    }

    /** Reports a fault, and tells whether the entrant takes its next board straight away. */
    private boolean goesOnAfter(Measurement.RunFault fault, Entrant entrant, int board) {
        boolean usedItsBudget = forTiles && fault.exitCode() == ExitCode.LIMIT;
        if (!usedItsBudget) {
            exitCode = Math.max(exitCode, fault.exitCode());
        }
        if ((!usedItsBudget || fault.stillRunning()) && entrant.warnedOf.add(fault.exitCode())) {
            terminal.warn(boards.get(board).place() + ": " + fault.what()
                    + (forTiles ? "; wherever that happens, its best tile until then counts" : "; it is left out"));
        }
        return forTiles && !fault.stillRunning();
    }
}
