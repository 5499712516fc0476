package dev.tilemax.judge.explain;

import static dev.tilemax.judge.explain.Pruning.BOUND;
import static dev.tilemax.judge.explain.Pruning.SKIP_IDLE_MOVES;
import static dev.tilemax.judge.explain.Pruning.STOCK_BOUND;
import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.collect.Sets;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.EnumSet;
import java.util.List;
import java.util.Optional;
import java.util.Scanner;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** No clock runs here: a real search counts the cells that it visits, and each is charged a fixed time. */
class AdviserTest {
    private static final Duration BUDGET = Duration.ofSeconds(10);

    private final Adviser adviser = new Adviser();

    static Set<Set<Pruning>> everyCombination() {
        return Sets.powerSet(EnumSet.allOf(Pruning.class));
    }

    @ParameterizedTest
    @MethodSource("everyCombination")
    void namesWhatIsMissingAndNothingElse(Set<Pruning> present) throws InterruptedException {
        List<Pruning> missing = Stream.of(Pruning.values())
                .filter(pruning -> !present.contains(pruning))
                .filter(pruning -> pruning != BOUND || !present.contains(STOCK_BOUND))
                .toList();

        assertThat(adviser.advise(new Search(present, Duration.ofMillis(40)), 10)
                        .missing())
                .isEqualTo(missing);
    }

    @Test
    void aSlowStartIsNoMissingPruning() throws InterruptedException {
        Advice advice = adviser.advise(new Search(EnumSet.allOf(Pruning.class), Duration.ofSeconds(2)), 10);

        assertThat(advice.missing()).isEmpty();
        assertThat(advice.summary().english()).contains("quick on the boards");
    }

    @Test
    void aProgramThatNeverEndsIsNotToldToPrune() throws InterruptedException {
        Advice advice = adviser.advise((input, limit) -> Optional.empty(), 10);

        assertThat(advice.missing()).isEmpty();
        assertThat(advice.summary().english()).contains("slow even on a board of one cell");
    }

    @Test
    void aSearchThatIsSlowOnOneCellIsAdvisedWithinTheBudget() throws InterruptedException {
        List<Duration> waits = new ArrayList<>();
        Adviser.Timer endsOnlyWithoutInput = (input, limit) -> {
            Optional<Duration> time = Optional.of(Duration.ofMillis(20)).filter(quick -> input.isEmpty());
            waits.add(time.orElse(limit));
            return time;
        };

        assertThat(adviser.advise(endsOnlyWithoutInput, 10).missing())
                .containsExactly(SKIP_IDLE_MOVES, BOUND, STOCK_BOUND);
        assertThat(waits.stream().reduce(Duration.ZERO, Duration::plus)).isLessThan(BUDGET);
        assertThat(adviser.advise(endsOnlyWithoutInput, 5).missing()).isEmpty();
    }

    @Test
    void aHangOnABoardThatNeedsNoPruningIsNotPutDownToOne() {
        assertThat(Adviser.beyondPruning(4, 5, BUDGET)).hasValueSatisfying(advice -> {
            assertThat(advice.missing()).isEmpty();
            assertThat(advice.summary().english()).contains("no pruning will help", "loop that never ends");
        });
        assertThat(Adviser.beyondPruning(20, 5, BUDGET)).isEmpty();
        assertThat(Adviser.beyondPruning(1, 10, BUDGET)).isEmpty();
        assertThat(Adviser.beyondPruning(2, Integer.MAX_VALUE, BUDGET)).isEmpty();
        assertThat(Adviser.beyondPruning(1, 5, Duration.ofMillis(500))).isEmpty();
    }

    @Test
    void oneDelayedRunIsForgiven() throws InterruptedException {
        int[] runs = {0};
        Adviser.Timer secondRunDelayed =
                (input, limit) -> Optional.of(Duration.ofMillis(20)).filter(time -> ++runs[0] != 2);

        assertThat(adviser.advise(secondRunDelayed, 10).missing()).isEmpty();
    }

    @Test
    void eachPruningShowsTheLinesThatTheManualDoes() throws IOException {
        String manual = Files.readString(Path.of("../../docs/algorithm.md")).replaceAll("\\s+", " ");
        for (Pruning pruning : Pruning.values()) {
            assertThat(manual).contains(pruning.code().replaceAll("\\s+", " "));
        }
    }

    /** A learner's search of ten moves, with some of the prunings as the advice words them. */
    private static final class Search implements Adviser.Timer {
        private static final long NANOS_PER_CELL = 500;

        private final Set<Pruning> prunings;
        private final Duration start;
        private long best;
        private long nanosLeft;

        Search(Set<Pruning> prunings, Duration start) {
            this.prunings = prunings;
            this.start = start;
        }

        @Override
        public Optional<Duration> time(String input, Duration limit) {
            Scanner numbers = new Scanner(input);
            int size = numbers.nextInt();
            best = 0;
            nanosLeft = limit.minus(start).toNanos();
            search(numbers.tokens().mapToLong(Long::parseLong).toArray(), size, 10);
            return nanosLeft < 0 ? Optional.empty() : Optional.of(limit.minusNanos(nanosLeft));
        }

        private void search(long[] cells, int size, int left) {
            nanosLeft -= NANOS_PER_CELL * cells.length;
            long largest = 0;
            for (long tile : cells) {
                largest = Math.max(largest, tile);
            }
            best = Math.max(best, largest);
            long stock = 0;
            for (long tile : cells) {
                stock += tile << left >= 2 * best ? tile : 0;
            }
            if (left == 0
                    || nanosLeft < 0
                    || (prunings.contains(BOUND) && largest << left <= best)
                    || (prunings.contains(STOCK_BOUND) && stock < 2 * best)) {
                return;
            }
            for (int direction = 0; direction < 4; direction++) {
                long[] next = move(cells, size, direction);
                if (!prunings.contains(SKIP_IDLE_MOVES) || !Arrays.equals(next, cells)) {
                    search(next, size, left - 1);
                }
            }
        }

        private static long[] move(long[] cells, int size, int direction) {
            int across = direction < 2 ? size : 1;
            int step = (direction < 2 ? 1 : size) * (direction % 2 == 0 ? 1 : -1);
            long[] next = new long[cells.length];
            for (int line = 0; line < size; line++) {
                int wall = line * across + (step > 0 ? 0 : -step * (size - 1));
                int to = wall;
                for (int place = 0; place < size; place++) {
                    long tile = cells[wall + place * step];
                    if (tile != 0 && next[to] == tile) {
                        next[to] *= 2;
                        to += step;
                    } else if (tile != 0) {
                        to += next[to] == 0 ? 0 : step;
                        next[to] = tile;
                    }
                }
            }
            return next;
        }
    }
}
