package dev.tilemax.judge.program;

import dev.tilemax.judge.program.Recipe.Build;
import dev.tilemax.judge.program.ToolFinder.Tool;
import dev.tilemax.judge.program.process.Executables;
import dev.tilemax.judge.program.process.Execution;
import dev.tilemax.judge.program.process.Program;
import dev.tilemax.judge.program.process.ToolInstallation;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.commons.lang3.SystemUtils;

/** Rust, built by rustc alone. */
final class RustLanguage extends Language {
    /** The first part of a path, unless it is the language's own. */
    private static final Pattern PATH_START = Pattern.compile(
            "(?<![\\w:.])(?!(?:std|core|alloc|crate|self|super|str|char|[iuf](?:\\d+|size))::)([a-z]\\w*)::(?!<)");

    RustLanguage() {
        super("rust");
    }

    @Override
    String imports(String code) {
        return super.imports(code) + (foreignCrate(code).isPresent() ? "\nlib.rs" : "");
    }

    /** Returns a name that starts a path although nothing declares or imports it. Cargo gives lib.rs such a name. */
    private static Optional<String> foreignCrate(String code) {
        return PATH_START
                .matcher(code)
                .results()
                .map(match -> match.group(1))
                .filter(name -> !Pattern.compile(
                                "(?:\\bmod|\\bas|\\buse\\s++(?!%1$s::)[^;]*[:{,])\\s*\\b%1$s\\b".formatted(name))
                        .matcher(code)
                        .find())
                .findFirst();
    }

    /** On Windows, Rust links either with Microsoft's linker or with MinGW's. */
    @Override
    List<Recipe> recipes(Sources sources, List<String> supplied, ToolFinder tools) {
        // The compiler in the toolchain's own folder is the same wherever it runs, which rustup's launcher is not.
        String own = tools.first(this, "--print=sysroot").title() + "/bin/rustc";
        Stream<Path> linker = Executables.find("cc").stream().flatMap(cc -> ToolInstallation.parts(cc).stream());
        Tool rustc = tools.confirmed(
                tools.first("Rust", List.of(own, "rustc"), "--version").needing(linker), "--version");
        List<String> stacks = SystemUtils.IS_OS_WINDOWS
                ? List.of("/STACK:" + Program.STACK_BYTES, CLanguage.LINKER_STACK)
                : List.of(CLanguage.LINKER_STACK);
        return declared.list("editions").stream()
                .flatMap(year -> stacks.stream()
                        .map(stack -> "--edition=" + year + (stack.isEmpty() ? "" : " -Clink-arg=" + stack)))
                .map(flags -> new Recipe(
                        rustc,
                        sources.entryCopy(),
                        Map.of(),
                        build(sources, rustc.path(), flags + " -O -A warnings"),
                        (folder, limit) -> command(folder.resolve(EXECUTABLE), "")))
                .toList();
    }

    /** Builds a package's library first, as Cargo would. */
    private Build build(Sources sources, Path rustc, String flags) {
        String program = flags + " --crate-name=main -o " + EXECUTABLE;
        Optional<String> crate = foreignCrate(withoutComments(sources.text()));
        Optional<String> library = sources.texts().keySet().stream()
                .filter(name -> Sources.baseName(name).equals("lib.rs"))
                .findFirst();
        if (crate.isEmpty() || library.isEmpty()) {
            return Build.by(command(rustc, program, sources.entryCopy()));
        }
        Build first = Build.by(command(
                rustc, flags + " --crate-type=lib --crate-name=" + crate.get(), Sources.asArgument(library.get())));
        Build second = Build.by(command(rustc, program + " -L . --extern " + crate.get(), sources.entryCopy()));
        return (folder, confine) -> {
            Execution built = first.run(folder, confine);
            return built.succeeded() ? second.run(folder, confine) : built;
        };
    }
}
