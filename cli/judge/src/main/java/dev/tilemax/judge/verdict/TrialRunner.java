package dev.tilemax.judge.verdict;

import com.google.common.util.concurrent.Uninterruptibles;
import dev.tilemax.board.Board;
import dev.tilemax.host.failure.Background;
import dev.tilemax.host.failure.Interrupted;
import dev.tilemax.judge.problem.Oracle;
import dev.tilemax.judge.problem.Problem;
import java.time.Duration;
import java.util.ArrayDeque;
import java.util.Iterator;
import java.util.Optional;
import java.util.Queue;
import java.util.concurrent.CompletionService;
import java.util.concurrent.ExecutorCompletionService;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.function.Consumer;
import java.util.function.Predicate;

/** Puts boards to a contestant several at a time, with the same results as one at a time. */
public record TrialRunner(Contestant contestant, Oracle oracle, Problem problem, Duration timeLimit) {
    public TrialRunner with(Contestant other) {
        return new TrialRunner(other, oracle, problem, timeLimit);
    }

    TrialRunner stoppedAfter(Duration limit) {
        return new TrialRunner(contestant, oracle, problem, limit);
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
        CompletionService<Trial> attempts = new ExecutorCompletionService<>(lanes);
        Queue<Future<Trial>> notShown = new ArrayDeque<>();
        int busy = 0;
        boolean found = false;
        try {
            while (true) {
                while (!found && busy < contestant.lanes() && boards.hasNext()) {
                    Board board = boards.next();
                    busy++;
                    notShown.add(
                            attempts.submit(() -> contestant.attempt(board, oracle.solve(board, problem), timeLimit)));
                }
                if (notShown.isEmpty()) {
                    return Optional.empty();
                }
                found |= wanted.test(Background.await(attempts.take()));
                busy--;
                while (!notShown.isEmpty() && notShown.element().isDone()) {
                    Trial next = Background.await(notShown.remove());
                    witness.accept(next);
                    if (wanted.test(next)) {
                        return Optional.of(next);
                    }
                }
            }
        } catch (InterruptedException e) {
            throw new Interrupted();
        } finally {
            lanes.shutdownNow();
            Uninterruptibles.awaitTerminationUninterruptibly(lanes);
        }
    }
}
