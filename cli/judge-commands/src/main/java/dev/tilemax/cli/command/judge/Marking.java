package dev.tilemax.cli.command.judge;

import com.google.common.util.concurrent.Uninterruptibles;
import dev.tilemax.cli.io.Terminal;
import dev.tilemax.cli.submission.Refusal;
import dev.tilemax.cli.submission.Submission;
import dev.tilemax.host.failure.Background;
import dev.tilemax.host.failure.Failure;
import dev.tilemax.host.failure.Interrupted;
import dev.tilemax.judge.JudgeListener;
import dev.tilemax.judge.Report;
import dev.tilemax.message.Messages;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.locks.Lock;
import java.util.concurrent.locks.ReadWriteLock;
import java.util.concurrent.locks.ReentrantReadWriteLock;
import org.jspecify.annotations.Nullable;

/** Judges a class, one submission on each core, and hands out the marks in the order of the submissions. */
final class Marking implements AutoCloseable {
    /** Judges one submission, on all cores if it is alone and else on one. */
    @FunctionalInterface
    interface Marker {
        Mark mark(Submission submission, boolean alone, JudgeListener listener);
    }

    private final int count;
    private final Marker marker;
    private final Terminal terminal;
    private final int workers;
    private final ExecutorService pool;
    private final Deque<Future<Mark>> underWay = new ArrayDeque<>();
    private final AtomicInteger finished = new AtomicInteger();
    /** Each submission holds the read lock. One that must be judged with no other running takes the write lock. */
    private final ReadWriteLock machine = new ReentrantReadWriteLock(true);

    /** Starts at once. */
    Marking(List<Submission> submissions, Marker marker, Terminal terminal, int cores) {
        this.count = submissions.size();
        this.marker = marker;
        this.terminal = terminal;
        this.workers = count < 2 * cores ? 1 : cores; // a few are done sooner with all cores each
        this.pool = Executors.newFixedThreadPool(workers);
        submissions.forEach(submission -> underWay.add(pool.submit(() -> mark(submission))));
    }

    /** Returns the next mark, or null after the last. After Ctrl-C, it still gives each that is known, and then throws. */
    @Nullable
    Mark next() {
        while (!underWay.isEmpty()) {
            Future<Mark> first = underWay.remove();
            try {
                if (first.isDone() || !pool.isShutdown()) {
                    return Background.await(first);
                }
            } catch (Interrupted e) {
                if (!pool.isShutdown()) { // the first may yet end with a verdict, so it is asked again
                    underWay.push(first);
                    close();
                }
            }
        }
        if (pool.isShutdown()) {
            throw new Interrupted();
        }
        return null;
    }

    @Override
    public void close() {
        pool.shutdownNow();
        Uninterruptibles.awaitTerminationUninterruptibly(pool);
    }

    private Mark mark(Submission submission) {
        Mark mark = mark(submission, machine.readLock(), workers == 1);
        if (workers > 1 && mark.report().filter(Report::timeOutIsDoubtful).isPresent()) {
            mark = mark(submission, machine.writeLock(), true);
        }
        finished.incrementAndGet();
        return mark;
    }

    private Mark mark(Submission submission, Lock share, boolean alone) {
        JudgeListener progress = step ->
                terminal.showProgress(Messages.get("progress.marking", finished.get(), count, submission.name(), step)
                        .in(terminal.locale()));
        share.lock();
        try {
            if (pool.isShutdown()) { // an earlier judging on this thread may have taken the interrupt
                throw new Interrupted();
            }
            return marker.mark(submission, alone, progress);
        } catch (Interrupted e) {
            throw e;
        } catch (Failure failure) {
            return Mark.notJudged(submission, failure.inOneLine(), !(failure instanceof Refusal));
        } catch (RuntimeException | StackOverflowError | OutOfMemoryError | LinkageError bug) {
            return Mark.notJudged(submission, Messages.get("mark.bug", bug), true);
        } finally {
            share.unlock();
        }
    }
}
