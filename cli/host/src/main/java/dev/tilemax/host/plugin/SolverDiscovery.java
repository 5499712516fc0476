package dev.tilemax.host.plugin;

import java.nio.file.Path;
import java.util.List;

/** Finds solvers and builds them. One that fails to load does not keep the others from working. */
public interface SolverDiscovery {
    /** The usable solvers in the order of finding, and what failed to load. */
    record Discovered(List<LoadedSolver> solvers, List<LoadFailure> failures) {}

    /** Builds the solvers on tilemax's own class path. */
    Discovered builtIn();

    /** Loads the plug-ins in the settings' folders and then in these, except for those that an earlier call has loaded. */
    Discovered plugins(List<Path> folders);
}
