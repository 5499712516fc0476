package dev.tilemax.judge.verdict;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.util.concurrent.Uninterruptibles;
import dev.tilemax.board.Board;
import dev.tilemax.host.failure.Background;
import dev.tilemax.judge.BuiltIn;
import dev.tilemax.judge.Pretender;
import dev.tilemax.judge.problem.Problem;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

@Timeout(60)
class TrialRunnerTest {
    private static final List<Board> BOARDS = LongStream.of(2, 4, 8, 16)
            .mapToObj(tile -> Board.of(new long[] {tile}))
            .toList();

    private final List<Board> witnessed = new ArrayList<>();

    @Test
    void reportsTheFirstFailureInOrderThoughALaterOneComesSooner() throws InterruptedException {
        CountDownLatch laterFailed = new CountDownLatch(1);

        Optional<Trial> failure = firstFailure(new Pretender(2, (board, right) -> {
            if (right == 4) {
                Uninterruptibles.awaitUninterruptibly(laterFailed);
            } else if (right == 8) {
                laterFailed.countDown();
            }
            return 2;
        }));

        assertThat(failure).map(Trial::board).contains(BOARDS.get(1));
        assertThat(witnessed).isEqualTo(BOARDS.subList(0, 2));
    }

    @Test
    void stopsALaterAttemptAndWaitsForItsEnd() throws InterruptedException {
        CountDownLatch laterStarted = new CountDownLatch(1);
        AtomicBoolean laterEnded = new AtomicBoolean();

        firstFailure(new Pretender(2, (board, right) -> {
            if (right == 2) {
                Uninterruptibles.awaitUninterruptibly(laterStarted);
                return 0;
            }
            try {
                laterStarted.countDown();
                Background.await(new CompletableFuture<>());
                return right;
            } finally {
                laterEnded.set(true);
            }
        }));

        assertThat(laterEnded).isTrue();
    }

    @Test
    void showsEveryTrialIfNoneFails() throws InterruptedException {
        assertThat(firstFailure(new Pretender(3, (board, right) -> right))).isEmpty();
        assertThat(witnessed).isEqualTo(BOARDS);
    }

    private Optional<Trial> firstFailure(Contestant contestant) throws InterruptedException {
        return new TrialRunner(contestant, BuiltIn.ORACLE, Problem.EASY, Duration.ofMinutes(1))
                .findFirst(BOARDS.iterator(), Trial::failed, trial -> witnessed.add(trial.board()));
    }
}
