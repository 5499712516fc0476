package dev.tilemax.judge;

import dev.tilemax.judge.problem.Oracle;
import dev.tilemax.tools.InstalledSolvers;

/** The right answers, for tests that do without the catalog. */
public final class BuiltIn {
    public static final Oracle ORACLE = new Oracle(InstalledSolvers.named("hard"));

    private BuiltIn() {}
}
