package dev.tilemax.judge.explain;

import com.google.common.collect.Comparators;
import dev.tilemax.judge.program.process.Execution;
import dev.tilemax.judge.program.process.Execution.Termination;
import dev.tilemax.judge.program.process.Program;
import dev.tilemax.message.Messages;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * Finds the prunings that a program lacks: on the {@linkplain Pruning#probeInput input} that such a pruning makes
 * quick, it takes clearly longer than on a board of one cell. A program that rejects the negative numbers in the input
 * for the plain bound is told only of the stock bound, which replaces it.
 */
public final class Adviser {
    /** Up to this depth, even a search that cuts nothing is quick on one cell. */
    private static final int SHALLOW = 7;

    private static final Duration LONGEST_START = Duration.ofSeconds(3);
    private static final Duration LEAST_MARGIN = Duration.ofMillis(250);
    private static final Duration MOST_MARGIN = Duration.ofMillis(500);

    /** A busy machine delays any run, so a probe is tried again until it has had this long in all. */
    private static final Duration PATIENCE = Duration.ofSeconds(1);

    /** Several times what plain Python takes to copy and move one cell. */
    private static final double MOST_MILLIS_PER_CELL = 0.01;

    /** Times one run of the program. */
    @FunctionalInterface
    interface Timer {
        /** Returns nothing if the run passed a limit. A crash is no sign of a long search, so it has a time. */
        Optional<Duration> time(String input, Duration limit);
    }

    /**
     * Returns advice if a run took far longer than playing every sequence from the start would. No pruning is what such
     * a program lacks, however it does on the probes.
     */
    public static Optional<Advice> beyondPruning(int size, int depth, Duration time) {
        double cells = Math.pow(4, depth) * depth * size * size;
        return time.minus(PATIENCE).toMillis() > cells * MOST_MILLIS_PER_CELL
                ? Optional.of(
                        new Advice(List.of(), Messages.get(size == 1 ? "advice.always-slow" : "advice.beyond-pruning")))
                : Optional.empty();
    }

    /** Runs the program a few times. That takes about ten seconds if it is slow to start, and mostly far less. */
    public Advice advise(Program program, int depth) {
        Timer timer = (input, limit) -> Optional.of(program.run(input, limit))
                .filter(run -> run.ending() == Termination.EXITED)
                .map(Execution::time);
        return advise(timer, depth);
    }

    Advice advise(Timer timer, int depth) {
        Optional<Duration> start = timer.time("1\n2\n", LONGEST_START);
        if (start.isEmpty() && depth > SHALLOW) {
            // In a slow language, all sequences take long even on one cell. Without input there is no search.
            start = timer.time("", LONGEST_START);
        }
        if (start.isEmpty()) {
            return new Advice(List.of(), Messages.get("advice.always-slow"));
        }
        Duration margin = Comparators.min(Comparators.max(start.get(), LEAST_MARGIN), MOST_MARGIN);
        List<Pruning> missing = missing(timer, start.get().plus(margin));
        return new Advice(missing, Messages.get(missing.isEmpty() ? "advice.none-missing" : "advice.missing"));
    }

    private static List<Pruning> missing(Timer timer, Duration limit) {
        List<Pruning> missing = new ArrayList<>();
        if (lacks(timer, Pruning.SKIP_IDLE_MOVES, limit)) {
            missing.add(Pruning.SKIP_IDLE_MOVES);
        }
        // A program with the stock bound has little to gain from the doubling bound.
        if (lacks(timer, Pruning.STOCK_BOUND, limit)) {
            if (lacks(timer, Pruning.BOUND, limit)) {
                missing.add(Pruning.BOUND);
            }
            missing.add(Pruning.STOCK_BOUND);
        }
        return List.copyOf(missing);
    }

    private static boolean lacks(Timer timer, Pruning pruning, Duration limit) {
        return Stream.iterate(Duration.ZERO, spent -> spent.compareTo(PATIENCE) < 0, limit::plus)
                .noneMatch(spent -> timer.time(pruning.probeInput(), limit).isPresent());
    }
}
