package dev.tilemax.host.run;

import dev.tilemax.host.failure.ExitCode;

/** Why a search ended, as users are told. Only searches that ended for the same reason have comparable counts. */
public enum EndReason {
    FINISHED("finished", "ran to its end", ExitCode.DONE),
    /** The host never returns this. A command shows it for {@link #FINISHED} if the tile met the bound. */
    UPPER_BOUND("upper-bound", "stopped as the tile met the upper bound", ExitCode.DONE),
    TIME_LIMIT("time-limit", "stopped at the time limit", ExitCode.LIMIT),
    /** The solver ignored the time limit. Java cannot kill its thread, so it is still running. */
    ABANDONED("time-limit", "stopped at the time limit", ExitCode.LIMIT),
    MEMORY_LIMIT("memory-limit", "stopped at the memory limit", ExitCode.LIMIT),
    INTERRUPTED("interrupted", "stopped by Ctrl-C", ExitCode.INTERRUPTED),
    /** The solver threw, broke its contract, had a thread die of an exception, or tried to end the process. */
    CRASHED("crashed", "stopped by a crash", ExitCode.CRASHED);

    public final String inJson;
    public final String inWords;
    public final int exitCode;

    EndReason(String inJson, String inWords, int exitCode) {
        this.inJson = inJson;
        this.inWords = inWords;
        this.exitCode = exitCode;
    }
}
