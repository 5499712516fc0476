package dev.tilemax.hard;

import dev.tilemax.spi.Search;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * "Can the target be made in this many moves?", and the threads that work on it.
 *
 * <p>Every thread runs the same search from the same start. In the opening moves they ignore each other's visits; past
 * those, {@link Repeats} gives each branch to the first thread that comes. So the work divides itself, with no queue.
 */
final class Question {
    /** The boards that a search builds alone. Until then, more threads would cost more than they save. */
    private static final long BOARDS_BEFORE_HELP = 1 << 15;

    final Search search;
    final Repeats repeats;
    final long target;
    final int depth;

    private final List<Thread> helpers = new ArrayList<>();
    private final Thread leader = Thread.currentThread();
    private long leaderBoards;
    private volatile int openingMoves;
    private volatile boolean over;
    private volatile @Nullable Throwable helperFailure;

    Question(Search search, Repeats repeats, long target, int depth, long boardsSoFar) {
        this.leaderBoards = boardsSoFar;
        this.search = search;
        this.repeats = repeats;
        this.target = target;
        this.depth = depth;
    }

    /** Offers a sequence if there is one, unless the search is stopped first. Leaves no thread running. */
    void answer() {
        boolean completed = false;
        try {
            new DepthFirstSearch(this).run();
            completed = true;
        } finally {
            if (!completed) {
                close();
            }
            awaitHelpers();
        }
        if (helperFailure != null) { // its branches are unsearched, so "no" would be a guess
            throw new IllegalStateException("a search thread failed: " + helperFailure, helperFailure);
        }
    }

    /** Returns the boards that the calling thread has built, in this question and those before it. */
    long boardsSoFar() {
        return leaderBoards;
    }

    /** Calls all threads off. */
    void close() {
        over = true;
    }

    /** Tells whether every thread has to pass through the boards at this many moves, to find work below them. */
    boolean isOpening(int movesMade) {
        return movesMade < openingMoves;
    }

    /** Takes a thread's statistics, starts helpers if it is time to, and tells whether to go on. */
    boolean checkIn(Tally tally) {
        if (Thread.currentThread().equals(leader)) {
            leaderBoards += tally.boards;
            while (leaderBoards >= BOARDS_BEFORE_HELP && helpers.size() + 1 < search.threads()) {
                startHelper();
            }
        }
        tally.handTo(search);
        return !over && !search.shouldStop();
    }

    private void startHelper() {
        openingMoves = Math.min(depth / 2 - 1, 7); // some thousand branches: plenty to share, and quick to walk
        Thread helper = new Thread(this::help, "tilemax-hard");
        helper.setDaemon(true);
        helper.start();
        helpers.add(helper);
    }

    private void help() {
        try {
            new DepthFirstSearch(this).run();
        } catch (RuntimeException | Error e) {
            helperFailure = e;
            close();
        }
    }

    private void awaitHelpers() {
        boolean interrupted = false;
        for (Thread helper : helpers) {
            while (helper.isAlive()) {
                try {
                    helper.join();
                } catch (InterruptedException e) {
                    interrupted = true; // only Search.shouldStop() may cut a search short
                }
            }
        }
        if (interrupted) {
            leader.interrupt();
        }
    }
}
