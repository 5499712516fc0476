package dev.tilemax.judge;

import dev.tilemax.host.failure.Interrupted;

/** Ctrl-C came before any case had failed, and before all had passed. */
public final class NoVerdict extends Interrupted {
    private static final long serialVersionUID = 1;

    private final long casesPassed;

    NoVerdict(long casesPassed) {
        this.casesPassed = casesPassed;
    }

    public long casesPassed() {
        return casesPassed;
    }
}
