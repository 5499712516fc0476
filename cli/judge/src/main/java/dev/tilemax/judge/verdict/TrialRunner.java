package dev.tilemax.judge.verdict;

import com.google.common.util.concurrent.Uninterruptibles;
import dev.tilemax.board.Board;
import dev.tilemax.host.failure.Background;
import dev.tilemax.host.failure.Interrupted;
import dev.tilemax.judge.problem.Oracle;
import dev.tilemax.judge.problem.Problem;
import java.time.Duration;
import java.util.HashMap;
import java.util.Iterator;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletionService;
import java.util.concurrent.ExecutorCompletionService;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.function.Consumer;
import java.util.function.Predicate;

/** Puts boards to a contestant several at a time, with the same results as one at a time. */
public record TrialRunner(Contestant contestant, Oracle oracle, Problem problem) {
    private record Numbered(long number, Trial trial) {}

    public TrialRunner with(Contestant other) {
        return new TrialRunner(other, oracle, problem);
    }

    TrialRunner stoppedAfter(Duration limit) {
        return with(contestant.stoppedAfter(limit));
    }

    Trial onItsOwn(Board board, Duration limit) {
        return contestant.attemptOnItsOwn(board, oracle.solve(board, problem), limit);
    }

    /**
     * Tries boards until a trial is a wanted one, and returns the first such in the boards' order. However this method
     * ends, no attempt is under way any more.
     *
     * @param witness is shown the trials in the same order, up to and including the one returned
     */
    public Optional<Trial> findFirst(Iterator<Board> boards, Predicate<Trial> wanted, Consumer<Trial> witness) {
        ExecutorService lanes = Executors.newFixedThreadPool(contestant.lanes());
        try {
            return findFirst(boards, wanted, witness, new ExecutorCompletionService<>(lanes));
        } catch (InterruptedException e) {
            throw new Interrupted();
        } finally {
            lanes.shutdownNow();
            Uninterruptibles.awaitTerminationUninterruptibly(lanes);
        }
    }

    private Optional<Trial> findFirst(
            Iterator<Board> boards, Predicate<Trial> wanted, Consumer<Trial> witness, CompletionService<Numbered> lanes)
            throws InterruptedException {
        Map<Long, Trial> early = new HashMap<>(); // finished before an earlier board has
        long started = 0;
        long shown = 0;
        boolean found = false;
        while (true) {
            while (!found && started - shown - early.size() < contestant.lanes() && boards.hasNext()) {
                long number = started++;
                Board board = boards.next();
                lanes.submit(() -> new Numbered(number, contestant.attempt(board, oracle.solve(board, problem))));
            }
            if (shown == started) {
                return Optional.empty();
            }
            Numbered finished = Background.await(lanes.take());
            found |= wanted.test(finished.trial());
            early.put(finished.number(), finished.trial());
            for (Trial next = early.remove(shown); next != null; next = early.remove(shown)) {
                shown++;
                witness.accept(next);
                if (wanted.test(next)) {
                    return Optional.of(next);
                }
            }
        }
    }
}
