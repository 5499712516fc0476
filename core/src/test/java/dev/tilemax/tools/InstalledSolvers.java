package dev.tilemax.tools;

import dev.tilemax.spi.Solver;
import java.util.ServiceLoader;

/** The solvers on a test's class path. This serves tilemax's own tests, and is not public API. */
public final class InstalledSolvers {
    private InstalledSolvers() {}

    public static Solver named(String name) {
        return ServiceLoader.load(Solver.class).stream()
                .map(ServiceLoader.Provider::get)
                .filter(solver -> solver.name().equals(name))
                .findFirst()
                .orElseThrow();
    }
}
