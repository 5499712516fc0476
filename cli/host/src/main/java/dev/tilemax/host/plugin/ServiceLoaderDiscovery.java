package dev.tilemax.host.plugin;

import static com.google.common.util.concurrent.Uninterruptibles.joinUninterruptibly;

import com.google.common.collect.Iterables;
import dev.tilemax.host.failure.Background;
import dev.tilemax.host.failure.ExitGuard;
import dev.tilemax.host.failure.Failure;
import dev.tilemax.host.failure.Interrupted;
import dev.tilemax.spi.Solver;
import jakarta.inject.Inject;
import java.io.IOException;
import java.net.URLClassLoader;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.Iterator;
import java.util.List;
import java.util.ServiceLoader;
import java.util.Set;
import java.util.concurrent.CopyOnWriteArrayList;

/**
 * How a jar becomes a solver: {@link #plugins} lists the jars, {@link #load} gives each a class loader that sees only the
 * JDK and core, and {@link #instantiate} has {@link ServiceLoader} build its solvers.
 */
public final class ServiceLoaderDiscovery implements SolverDiscovery {
    private static final Duration POLL = Duration.ofMillis(50);

    /** ServiceLoader usually moves on after an error, but does not promise to. */
    private static final int MOST_ERRORS = 100;

    private final PluginSettings settings;
    private final ExitGuard guard;
    private final Set<Path> loaded = new HashSet<>();

    @Inject
    ServiceLoaderDiscovery(PluginSettings settings, ExitGuard guard) {
        this.settings = settings;
        this.guard = guard;
    }

    @Override
    public Discovered builtIn() {
        CommonPoolThreads.install(); // before any solver's code can start the pool
        Discovered found = new Discovered(new ArrayList<>(), new ArrayList<>());
        instantiate(ServiceLoaderDiscovery.class.getClassLoader(), LoadedSolver.BUILT_IN, found);
        return found;
    }

    @Override
    public Discovered plugins(List<Path> folders) {
        Discovered all = new Discovered(new ArrayList<>(), new ArrayList<>());
        for (Path folder : Iterables.concat(settings.folders(), folders)) {
            try {
                for (Plugin plugin : Plugin.in(folder)) {
                    if (loaded.add(plugin.realPath())) { // if two paths lead to it, it must not clash with itself
                        load(plugin, all);
                    }
                }
            } catch (IOException e) {
                all.failures()
                        .add(new LoadFailure(folder, Failure.reason(e).english(), "name a readable folder of jars"));
            }
        }
        return all;
    }

    private void load(Plugin plugin, Discovered all) {
        // Lists of its own, as a loading thread that was given up on may still add to them.
        Discovered own = new Discovered(new CopyOnWriteArrayList<>(), new CopyOnWriteArrayList<>());
        try {
            String origin = plugin.findServiceFile().toString();
            ClassLoader loader = new URLClassLoader(plugin.classPath(), new CoreOnlyLoader());
            runGuarded(() -> instantiate(loader, origin, own), loader, origin);
        } catch (LoadFailure failure) {
            own.failures().add(failure);
        } catch (IOException e) {
            own.failures().add(Plugin.unreadable(plugin.path(), e));
        }
        all.solvers().addAll(own.solvers());
        all.failures().addAll(own.failures());
    }

    /** Runs constructors on a thread of their own, which is given up on if they hang or call {@code System.exit}. */
    private void runGuarded(Runnable constructors, ClassLoader loader, String origin) throws LoadFailure {
        Thread loading = Background.start("tilemax-plugin", () -> {
            Thread.currentThread().setContextClassLoader(loader);
            constructors.run();
        });
        Duration limit = settings.timeToLoad();
        long start = System.nanoTime();
        for (joinUninterruptibly(loading, POLL); loading.isAlive(); joinUninterruptibly(loading, POLL)) {
            Interrupted.check();
            if (guard.takeExitCaller(caller -> CoreOnlyLoader.mayRunCodeOf(loader, caller))
                    .isPresent()) {
                throw new LoadFailure(origin, "it called System.exit while loading", "remove that call");
            } else if (System.nanoTime() - start > limit.toNanos()) {
                throw new LoadFailure(
                        origin, "still loading after " + limit.toSeconds() + " s", "move slow work into solve()");
            }
        }
    }

    private static void instantiate(ClassLoader loader, String origin, Discovered found) {
        Iterator<Solver> declared = ServiceLoader.load(Solver.class, loader).iterator();
        while (found.failures().size() < MOST_ERRORS) {
            try {
                if (!declared.hasNext()) {
                    break;
                }
                LoadedSolver solver = LoadedSolver.of(declared.next(), origin);
                solver.requireUsable();
                found.solvers().add(solver);
            } catch (LoadFailure unusable) {
                found.failures().add(unusable);
            } catch (Throwable thrown) { // hasNext() throws raw linkage errors, and name() anything at all
                found.failures().add(LoadFailure.of(origin, thrown));
            }
        }
        if (found.solvers().isEmpty() && found.failures().isEmpty()) {
            String cause = "no class is named in " + Plugin.SERVICE_FILE;
            found.failures().add(new LoadFailure(origin, cause, "name the solver's class there"));
        }
    }
}
