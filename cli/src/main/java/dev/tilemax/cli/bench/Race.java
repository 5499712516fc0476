package dev.tilemax.cli.bench;

import dev.tilemax.cli.bench.Contestant.Lap;
import dev.tilemax.cli.bench.Contestant.Withdrawal;
import dev.tilemax.cli.command.ExitCode;
import dev.tilemax.cli.terminal.Terminal;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;

/** Sends one contestant after another over the course, so that no two compete for the machine. */
final class Race {
    /** Long enough for the JVM to compile a solver. A new process learns nothing from the last, so it gets one run. */
    private static final Duration WARM_UP = Duration.ofSeconds(1);

    private final Course course;
    private final int repeats;
    private final Terminal terminal;
    private final List<Score> scores = new ArrayList<>();
    private int exitCode = ExitCode.DONE;

    Race(Course course, int repeats, Terminal terminal) {
        this.course = course;
        this.repeats = repeats;
        this.terminal = terminal;
    }

    /** Adds the contestant's score, or else says why it has none. */
    void run(Contestant contestant) throws InterruptedException {
        List<Course.Entry> entries = course.entries();
        int at = 0;
        try {
            terminal.showProgress(contestant.name() + ": warming up");
            long start = System.nanoTime();
            do {
                contestant.run(entries.get(at).board());
                at = (at + 1) % entries.size();
            } while (!contestant.startsProcess() && System.nanoTime() - start < WARM_UP.toNanos());

            List<List<Lap>> laps = new ArrayList<>();
            entries.forEach(entry -> laps.add(new ArrayList<>()));
            for (int pass = 1; pass <= repeats; pass++) {
                for (at = 0; at < entries.size(); at++) {
                    terminal.showProgress("pass " + pass + " of " + repeats + ", board " + (at + 1) + " of "
                            + entries.size() + ": " + contestant.name());
                    laps.get(at).add(contestant.run(entries.get(at).board()));
                }
            }
            scores.add(new Score(contestant, laps));
        } catch (Withdrawal withdrawal) {
            terminal.warn(entries.get(at).place() + ": " + withdrawal.getMessage() + "; it is left out");
            exitCode = Math.max(exitCode, withdrawal.exitCode);
        }
    }

    List<Score> scores() {
        return scores;
    }

    /** Returns the exit code that the withdrawals call for. */
    int exitCode() {
        return exitCode;
    }
}
