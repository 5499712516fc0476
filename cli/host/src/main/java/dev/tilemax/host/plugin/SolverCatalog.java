package dev.tilemax.host.plugin;

import com.google.common.collect.HashMultiset;
import com.google.common.collect.Lists;
import com.google.common.collect.Multiset;
import com.google.common.collect.Multisets;
import dev.tilemax.host.failure.ExitCode;
import dev.tilemax.host.failure.Failure;
import dev.tilemax.spi.Runner;
import jakarta.inject.Inject;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Set;

/**
 * The solvers by name. {@link SolverDiscovery} finds them, the first to claim a name keeps it, and {@link #choose} turns
 * what the user wrote into a {@link Runner} for {@code SolverHost}. The built-in solvers come first, so no jar can take
 * their names.
 */
public final class SolverCatalog {
    private final SolverDiscovery discovery;
    private final Warnings warnings;
    private final Map<String, LoadedSolver> solvers = new LinkedHashMap<>();

    /** For each name, the jars that claimed it too late, until the user has been warned of them. */
    private final Map<String, List<String>> hiddenOrigins = new HashMap<>();

    private final Set<String> failures = new LinkedHashSet<>();

    @Inject
    SolverCatalog(SolverDiscovery discovery, Warnings warnings) {
        this.discovery = discovery;
        this.warnings = warnings;
        register(discovery.builtIn());
    }

    /**
     * Returns the solver that {@code --solver=NAME} or {@code --solver=NAME:KEY=VALUE,KEY=VALUE} chooses.
     *
     * @param folders what the user gave as {@code --plugins}
     * @throws Failure if there is no such solver, or it refuses the options
     */
    public SolverChoice choose(String written, List<Path> folders) {
        LoadedSolver solver = find(written.split(":", 2)[0], folders);
        try {
            return new SolverChoice(written, solver, Runner.named(written, name -> aboutToRun(name, solver)));
        } catch (IllegalArgumentException refused) {
            List<String> lines = new ArrayList<>(List.of("--solver=" + written + ": " + refused.getMessage()));
            solver.options().forEach(option -> lines.add("  " + option + ": " + option.help()));
            throw new Failure(ExitCode.BAD_INPUT, lines.toArray(String[]::new));
        }
    }

    /**
     * Returns a solver. It first loads all plug-ins, since one may call or hide another. It skips that if the solver is
     * built in and no folders are given.
     *
     * @throws Failure if there is none of that name, with those that there are and the jars that failed to load
     */
    public synchronized LoadedSolver find(String name, List<Path> folders) {
        LoadedSolver known = solvers.get(name);
        if (known == null || !known.builtIn() || !folders.isEmpty()) {
            loadAll(folders);
        }
        LoadedSolver solver = solvers.get(name);
        if (solver == null) {
            throw new Failure(ExitCode.BAD_INPUT, whyUnknown(name).toArray(String[]::new));
        }
        return solver;
    }

    /** Loads every plug-in, and returns all the solvers. */
    public synchronized List<LoadedSolver> loadAll(List<Path> folders) {
        for (Path folder : folders) {
            if (folder.toString().isEmpty() || !Files.exists(folder)) {
                throw Failure.badInput("--plugins=" + folder + ": no such folder");
            }
        }
        register(discovery.plugins(folders));
        return List.copyOf(solvers.values());
    }

    /** Returns a line for each thing that has failed to load so far, with its jar, the cause and the remedy. */
    public synchronized List<String> failures() {
        return List.copyOf(failures);
    }

    /** Returns the solver that the user chose, or one that it calls, and warns once of jars with the same name. */
    private synchronized LoadedSolver aboutToRun(String name, LoadedSolver chosen) {
        LoadedSolver solver = solvers.get(name);
        if (solver == null) {
            throw new IllegalArgumentException(String.join("; ", whyUnknown(name)));
        }
        for (String origin : Objects.requireNonNullElse(hiddenOrigins.remove(name), List.<String>of())) {
            warnings.warn(solver.label() + " hides another of that name (" + origin + "); " + remedyForClash(solver));
        }
        chosen.noteCallOf(solver);
        return solver;
    }

    private void register(SolverDiscovery.Discovered found) {
        for (LoadFailure failure : found.failures()) {
            failures.add(String.valueOf(failure.getMessage()));
        }
        for (LoadedSolver solver : found.solvers()) {
            LoadedSolver holder = solvers.putIfAbsent(solver.name(), solver);
            if (holder != null) {
                hiddenOrigins
                        .computeIfAbsent(solver.name(), name -> new ArrayList<>())
                        .add(solver.origin());
                failures.add(solver.origin() + ": the name '" + solver.name() + "' is already taken (" + holder.origin()
                        + "); " + remedyForClash(holder));
            }
        }
    }

    /** Explains a name that chooses nothing: it may be a typo, or its jar may have failed to load. */
    private List<String> whyUnknown(String typed) {
        String hint = solvers.keySet().stream()
                .max(Comparator.comparingDouble(name -> likeness(typed, name)))
                .filter(nearest -> likeness(typed, nearest) > 0.5)
                .map(nearest -> " Did you mean '" + nearest + "'?")
                .orElse("");
        List<String> lines = new ArrayList<>();
        lines.add("unknown solver '" + typed + "'." + hint + " Known solvers: " + String.join(", ", solvers.keySet()));
        failures.forEach(failure -> lines.add("failed to load " + failure));
        return lines;
    }

    /** Returns the share of the longer name's letters that the other has too, in any order and case. */
    private static double likeness(String first, String second) {
        int shared = Multisets.intersection(letters(first), letters(second)).size();
        return (double) shared / Math.max(first.length(), second.length());
    }

    private static Multiset<Character> letters(String name) {
        return HashMultiset.create(Lists.charactersOf(name.toLowerCase(Locale.ROOT)));
    }

    private static String remedyForClash(LoadedSolver holder) {
        return holder.builtIn()
                ? "return another name from the plug-in's name()"
                : "keep only the jar that you want, or give one solver another name";
    }
}
