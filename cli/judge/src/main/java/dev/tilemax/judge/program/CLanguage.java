package dev.tilemax.judge.program;

import dev.tilemax.judge.program.Recipe.Build;
import dev.tilemax.judge.program.ToolFinder.Tool;
import dev.tilemax.judge.program.process.Execution;
import dev.tilemax.judge.program.process.Program;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.apache.commons.lang3.SystemUtils;

/** C and C++, which differ only in their declarations. */
final class CLanguage extends Language {
    /** Where no shell can raise the limit on the stack that far, the linker sets its size. */
    static final String LINKER_STACK = SystemUtils.IS_OS_WINDOWS
            ? "-Wl,--stack," + Program.STACK_BYTES
            : SystemUtils.IS_OS_MAC ? "-Wl,-stack_size,0x" + Long.toHexString(Program.STACK_BYTES) : "";

    CLanguage(String declaration) {
        super(declaration);
    }

    @Override
    boolean compiles(Path file) {
        return super.compiles(file) || file.toString().endsWith(".c");
    }

    /** An include spells out its extension. The source that goes with a header is taken once the linker misses it. */
    @Override
    boolean isUnrelated(Path file, String code) {
        return true;
    }

    @Override
    List<Recipe> recipes(Sources sources, List<String> supplied, ToolFinder tools) {
        Tool compiler = tools.confirmed(tools.first(this, "--version"), "--version");
        return declared.list("editions").stream()
                .map(edition -> recipe(sources, supplied, compiler, edition))
                .toList();
    }

    private Recipe recipe(Sources sources, List<String> supplied, Tool compiler, String edition) {
        Map<String, String> extras = Map.of("include/bits/stdc++.h", SavedText.resource(Recipe.class, "stdc++.h"));
        String flags = "-std=%s %s -Wno-unused-result -DONLINE_JUDGE -DBOJ -o %s %s "
                .formatted(edition, declared.text("flags"), EXECUTABLE, LINKER_STACK);
        Recipe.Start start = (built, limit) -> command(built.resolve(EXECUTABLE), "")
                .withVariable("ASAN_OPTIONS", "detect_leaks=0:handle_abort=1:handle_sigill=1")
                .withVariable("UBSAN_OPTIONS", "print_stacktrace=1");
        Build ordinary = build(sources, supplied, compiler, flags + declared.text("ordinaryFlags"));
        Build checked = build(sources, supplied, compiler, flags + declared.text("sanitizerFlags"));
        Recipe sanitized = new Recipe(compiler, sources.entryCopy(), extras, checked, start);
        return new Recipe(compiler, sources.entryCopy(), extras, ordinary, start, Optional.of(sanitized));
    }

    /** A C++ compiler takes a .c file for C++ unless it is told otherwise, and a solution may count on either. */
    private Build build(Sources sources, List<String> supplied, Tool compiler, String flags) {
        List<String> asNamed = supplied.stream().map(Sources::asArgument).toList();
        List<String> asC = asNamed.stream()
                .flatMap(file -> file.endsWith(".c") ? Stream.of("-xc", file, "-xnone") : Stream.of(file))
                .toList();
        return (folder, confine) -> {
            Execution first = compile(sources, asNamed, compiler, flags).run(folder, confine);
            if (first.succeeded() || asC.equals(asNamed)) {
                return first;
            }
            Execution second = compile(sources, asC, compiler, flags).run(folder, confine);
            return second.succeeded() ? second : first;
        };
    }

    /** The compiler is told to speak English, since the judge reads its errors. */
    private Build compile(Sources sources, List<String> further, Tool compiler, String flags) {
        List<String> files = new ArrayList<>(List.of(sources.entryCopy(), "-iquote./" + sources.entryFolder()));
        files.addAll(further);
        declared.list("importFolders").forEach(headers -> files.add("-iquote" + sources.entryFolder() + headers));
        files.add("-lm");
        return Build.by(
                command(compiler.path(), flags, files.toArray(String[]::new)).withVariable("LANGUAGE", "en"));
    }
}
