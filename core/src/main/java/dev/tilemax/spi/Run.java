package dev.tilemax.spi;

/** One search, for hosts that watch or stop it: one thread calls {@link #execute()}, and any may call the rest. */
public final class Run {
    private final Solver solver;
    private final Search search;
    private final Leash leash;

    Run(Solver solver, Search search, Leash leash) {
        this.solver = solver;
        this.search = search;
        this.leash = leash;
    }

    /**
     * Starts the clock and runs the solver on the calling thread.
     *
     * @throws SolverException if the solver throws anything or offers an illegal sequence
     * @throws IllegalStateException if this run was executed before
     */
    public Result execute() {
        leash.start();
        boolean exact;
        try {
            exact = solver.exact();
            solver.solve(search);
        } catch (Throwable thrown) { // a stack overflow or a full heap is the solver's failure too
            requireLegalOffers();
            throw new SolverException("threw " + thrown, thrown, soFar());
        }
        requireLegalOffers();
        Result.Ending ending = leash.ending();
        return search.snapshot(ending, exact && ending == Result.Ending.FINISHED);
    }

    /** Returns the best so far, as unproven and {@linkplain Result.Ending#UNFINISHED unfinished}. */
    public Result soFar() {
        return search.snapshot(Result.Ending.UNFINISHED, false);
    }

    /** Asks the solver to return. Java has no way to force it. */
    public void stop() {
        leash.requestStop();
    }

    /** Raises {@link Search#threads()} by a number that is not negative. */
    public void addThreads(int more) {
        if (more < 0) {
            throw new IllegalArgumentException("threads cannot be taken back: " + more);
        }
        leash.addThreads(more);
    }

    private void requireLegalOffers() {
        IllegalArgumentException illegal = search.illegalOffer();
        if (illegal != null) {
            throw new SolverException(String.valueOf(illegal.getMessage()), illegal, soFar());
        }
    }
}
