package dev.tilemax.cli.bench;

import com.google.common.math.Quantiles;
import dev.tilemax.cli.bench.Contestant.Lap;
import java.time.Duration;
import java.util.List;
import java.util.OptionalLong;
import java.util.stream.LongStream;

/**
 * A contestant's figures. A board's time is the median of its laps.
 *
 * @param laps for each board of the course, one lap per repeat
 */
record Score(Contestant contestant, List<List<Lap>> laps) {
    Duration median() {
        return Duration.ofNanos(median(nanosPerBoard()));
    }

    Duration worst() {
        return Duration.ofNanos(nanosPerBoard().max().orElseThrow());
    }

    Duration total() {
        return Duration.ofNanos(nanosPerBoard().sum());
    }

    /** Returns the boards built in one pass over the course, if the contestant counts them. */
    OptionalLong boardsBuilt() {
        return laps.stream()
                .flatMapToLong(board -> board.get(0).boardsBuilt().stream())
                .reduce(Long::sum);
    }

    private LongStream nanosPerBoard() {
        return laps.stream()
                .mapToLong(board ->
                        median(board.stream().mapToLong(lap -> lap.time().toNanos())));
    }

    private static long median(LongStream nanos) {
        return Math.round(Quantiles.median().compute(nanos.toArray()));
    }
}
