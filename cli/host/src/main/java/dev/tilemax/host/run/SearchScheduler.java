package dev.tilemax.host.run;

import dev.tilemax.board.Board;
import dev.tilemax.host.plugin.LoadedSolver;
import dev.tilemax.spi.CutListener;
import dev.tilemax.spi.Runner;
import dev.tilemax.spi.Search;
import java.time.Duration;
import java.util.ArrayDeque;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import java.util.Queue;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import org.jspecify.annotations.Nullable;

/**
 * One solver's searches, which start in order and share its threads and memory.
 *
 * <p>While boards are waiting, each search gets one thread, because separate boards need no coordination. A thread that
 * no board is waiting for goes to the oldest search, so a lone board, or the last of many, gets them all.
 */
public final class SearchScheduler implements AutoCloseable {
    /** A thread on which searches run. It has room for a recursive solver at the greatest depth. */
    static final class Worker extends Thread {
        private static final long STACK_BYTES = 16L << 20;

        Worker(Runnable work) {
            super(null, work, "tilemax-search", STACK_BYTES);
            setDaemon(true);
        }
    }

    final Runner runner;
    final @Nullable Duration timeLimit;
    final ThreadWatch watch;
    final LoadedSolver solver;
    private final HeapReserve reserve;
    private final boolean sideBySide;
    private final ExecutorService workers = Executors.newCachedThreadPool(Worker::new);
    private final Queue<SearchJob> waiting = new ArrayDeque<>();
    private final Map<SearchJob, Integer> threadsHeld = new LinkedHashMap<>();
    private int freeThreads;
    private int mostThreadsPerSearch = Integer.MAX_VALUE;

    SearchScheduler(
            LoadedSolver solver, Runner runner, @Nullable Duration timeLimit, ThreadWatch watch, HeapReserve reserve) {
        this.runner = timeLimit == null ? runner : runner.withTimeLimit(timeLimit);
        this.timeLimit = timeLimit;
        this.watch = watch;
        this.reserve = reserve;
        this.solver = solver;
        // Without a depth limit, memory decides how far a search gets, so each board is given all of it.
        this.sideBySide = solver.concurrent() && runner.depth() != Search.UNLIMITED;
        this.freeThreads = runner.threads();
    }

    /** Keeps any one search from taking more threads than this, so that boards submitted one by one run side by side. */
    public synchronized void limitThreadsPerSearch(int most) {
        mostThreadsPerSearch = most;
    }

    /** Queues a board, and returns at once. */
    public SearchJob submit(Board board) {
        return submit(board, null);
    }

    /** Queues a board, with a listener for the branches that its search prunes. */
    public synchronized SearchJob submit(Board board, @Nullable CutListener cutListener) {
        SearchJob job = new SearchJob(board, cutListener, this);
        waiting.add(job);
        startWaitingJobs();
        return job;
    }

    /** Says how a thread of the solver has failed, if one has. Ask at the end: it may have been after the last search. */
    public Optional<String> threadFault() {
        ThreadWatch.Fault fault = watch.firstFault();
        return fault == null ? Optional.empty() : Optional.of(fault.what());
    }

    /** Asks the running searches to stop, and starts no more. If the heap was filled, it makes room for other solvers. */
    @Override
    public synchronized void close() {
        for (SearchJob job : threadsHeld.keySet()) {
            job.run.stop();
        }
        workers.shutdown();
        watch.close();
        if (reserve.isReleased() && !reserve.renew()) {
            solver.withCalledPlugins().forEach(LoadedSolver::unload);
            reserve.renewAfterUnloading();
        }
    }

    /** Takes back the threads of a search that may never return. The next board starts only if someone awaits it. */
    synchronized void abandon(SearchJob job) {
        solver.abandonSearch();
        waiting.remove(job);
        takeBackThreads(job);
    }

    private void takeBackThreads(SearchJob job) {
        freeThreads += threadsHeld.getOrDefault(job, 0);
        threadsHeld.remove(job);
    }

    synchronized void startWaitingJobs() {
        while (freeThreads > 0 && !waiting.isEmpty() && !workers.isShutdown()) {
            SearchJob job = takeWaitingJob();
            workers.execute(() -> work(job));
        }
    }

    private SearchJob takeWaitingJob() {
        int threads =
                sideBySide ? Math.min(mostThreadsPerSearch, Math.max(1, freeThreads / waiting.size())) : freeThreads;
        long memoryBytes = Math.max(1, runner.memoryBytes() / runner.threads() * threads);
        SearchJob job = waiting.remove();
        job.assign(runner.withThreads(threads).withMemoryBytes(memoryBytes));
        threadsHeld.put(job, threads);
        freeThreads -= threads;
        return job;
    }

    private void work(SearchJob first) {
        for (SearchJob job = first; job != null; job = finish(job)) {
            job.execute(reserve);
            boolean unusedFlag = Thread.interrupted(); // an interrupt that one search left must not hit the next
        }
    }

    /** Passes a finished job's threads on, and returns the next job for its worker, if any. */
    private synchronized @Nullable SearchJob finish(SearchJob job) {
        takeBackThreads(job);
        if (freeThreads > 0 && !waiting.isEmpty() && !workers.isShutdown()) {
            SearchJob next = takeWaitingJob();
            startWaitingJobs();
            return next;
        }
        if (!threadsHeld.isEmpty()) {
            Map.Entry<SearchJob, Integer> oldest =
                    threadsHeld.entrySet().iterator().next();
            int more = Math.max(0, Math.min(freeThreads, mostThreadsPerSearch - oldest.getValue()));
            oldest.getKey().run.addThreads(more);
            oldest.setValue(oldest.getValue() + more);
            freeThreads -= more;
        }
        return null;
    }
}
