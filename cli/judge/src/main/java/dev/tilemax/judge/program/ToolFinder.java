package dev.tilemax.judge.program;

import com.google.common.collect.Lists;
import dev.tilemax.host.failure.Failure;
import dev.tilemax.judge.program.process.Access;
import dev.tilemax.judge.program.process.Executables;
import dev.tilemax.judge.program.process.Execution;
import dev.tilemax.judge.program.process.Program;
import dev.tilemax.judge.program.process.Sandbox;
import dev.tilemax.judge.program.process.ToolInstallation;
import java.nio.file.Path;
import java.time.Duration;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;

/**
 * Finds compilers and interpreters. It tries each before taking it, since Windows and macOS come with stubs that only
 * offer to install the real tool, and their complaint is no compile error.
 *
 * @param chooser the folder in which a version manager finds the user's choice of a version
 * @param scratch a folder in which nothing is chosen
 */
record ToolFinder(Sandbox sandbox, Path chooser, Path scratch) {
    private static final Duration TRIAL_LIMIT = Duration.ofSeconds(30);

    /** What each trial has said, so that a whole class costs one. */
    private static final Map<List<Object>, String> ANSWERS = new ConcurrentHashMap<>();

    /**
     * A program that started.
     *
     * @param said its output on trial, and then its error output
     * @param files what a sandbox must show for it
     */
    record Tool(Path path, String said, List<Path> files) {
        Tool(Path path, String said) {
            this(path, said, ToolInstallation.parts(path));
        }

        /** Returns its name and version, which is the first line that it said. */
        String title() {
            return said.lines().findFirst().orElse("");
        }

        /**
         * Returns the tool itself if its second line is its path. A version manager's launcher cannot run in a sandbox,
         * and would take its time in every run.
         */
        Tool behindLauncher() {
            return new Tool(
                    said.lines().skip(1).findFirst().flatMap(Executables::find).orElse(path), said);
        }

        Tool needing(Stream<Path> more) {
            return new Tool(
                    path, said, Stream.concat(files.stream(), more).distinct().toList());
        }
    }

    /** Returns the first of a language's tools that succeeds with the trial's arguments. */
    Tool first(Language language, String... trial) {
        return first(language.declared.text("install"), language.declared.list("tools"), trial);
    }

    /**
     * Returns the first of these programs that succeeds with the trial's arguments. If the version that the user chose is
     * not installed, any other will do. The trial runs outside the sandbox, so it must not load a file of the solution.
     *
     * @param kind what to install if there is none
     * @throws Failure if there is none
     */
    Tool first(String kind, List<String> names, String... trial) {
        Set<String> faults = new LinkedHashSet<>();
        List<Path> paths =
                names.stream().flatMap(name -> Executables.find(name).stream()).toList();
        for (Path place : List.of(chooser, scratch)) {
            for (Path path : paths) {
                try {
                    return new Tool(path, ask(place, path, trial, command -> outsideIn(place, command)));
                } catch (Failure fault) {
                    faults.add(fault.inOneLine().english());
                }
            }
        }
        throw faults.isEmpty()
                ? Failure.of("tool.missing", String.join(", ", names), kind)
                : Failure.of("tool.broken", String.join("; ", faults), kind);
    }

    /** Node's options could keep it from starting, and rustup would download the version that is chosen. */
    private Program outsideIn(Path place, Program command) {
        return command.in(place)
                .withVariable("TMPDIR", scratch.toString())
                .withVariable("NODE_OPTIONS", "")
                .withVariable("RUSTUP_AUTO_INSTALL", "0");
    }

    /**
     * Returns a tool once it is known to start in the sandbox too, so that a file that it misses there is never taken for
     * a solution's fault. A tool in the system's folders has all that it needs.
     *
     * @throws Failure if it does not start
     */
    Tool confirmed(Tool tool, String... trial) {
        Access access = Access.toRunFrom(scratch).reading(tool.files());
        try {
            if (sandbox.confines() && !tool.files().stream().allMatch(Sandbox::isSystem)) {
                ask(sandbox, tool.path(), trial, command -> command.confined(sandbox, access, text -> text));
            }
            return tool;
        } catch (Failure fault) {
            throw Failure.of("tool.outsideOnly", fault.inOneLine());
        }
    }

    /** Returns what a tool says, or throws a {@link Failure} that says how it failed. */
    private static String ask(Object where, Path tool, String[] trial, UnaryOperator<Program> prepare) {
        List<String> command = Lists.asList(tool.toString(), trial);
        return ANSWERS.computeIfAbsent(List.of(where, command), question -> {
            Execution run = prepare.apply(Program.of(command)).run("", TRIAL_LIMIT);
            String said = (run.out() + run.err()).strip();
            if (!run.succeeded()) {
                throw Failure.of(
                        "about",
                        tool.getFileName(),
                        said.lines().findFirst().orElse(run.howItEnded().english()));
            }
            return said;
        });
    }
}
