package dev.tilemax.judge.program;

import dev.tilemax.judge.program.process.Access;
import dev.tilemax.judge.program.process.Program;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * A solution that compiled. It can run, and be built again, until its {@link BuildDirectory} is closed.
 *
 * @param folder holds the copies and what was built of them
 * @param warnings what the compiler said
 */
public record BuiltProgram(
        Sources sources,
        Map<String, String> others,
        Recipe recipe,
        BuildDirectory directory,
        Path folder,
        String warnings) {
    public Language language() {
        return sources.language();
    }

    /** Returns the name and version of the compiler or interpreter, such as "Python 3.11.7". */
    public String tool() {
        return recipe.tool().title();
    }

    /** Returns the program, held to a memory limit. */
    public Program program(long memoryLimitBytes) {
        return program(memoryLimitBytes, List.of());
    }

    /**
     * Returns the program, which finds some files in its working folder and may change them.
     *
     * @param shared files directly in its {@link #folder}, which must exist whenever it runs
     */
    public Program program(long memoryLimitBytes, List<Path> shared) {
        return start(memoryLimitBytes, new Access(folder, /* builds= */ false, List.of(), shared));
    }

    /** Returns the program as a {@link dev.tilemax.judge.program.process.WarmHelper}, if its language has one. */
    public Optional<Program> warmHelper(long memoryLimitBytes) {
        Access access = Access.toRunFrom(folder).reading(List.of(JavaWarmHelper.classPath()));
        return Optional.of(language().warmHelperOptions())
                .filter(options -> !options.isEmpty())
                .map(options -> start(memoryLimitBytes, access).withOptions(options));
    }

    private Program start(long memoryLimitBytes, Access access) {
        Access withTool = access.reading(recipe.tool().files());
        return recipe.start()
                .command(folder, memoryLimitBytes)
                .confined(directory.sandbox, withTool, text -> recipe.withOwnName(text, sources))
                .withMemoryLimit(memoryLimitBytes);
    }

    /** Builds edited texts in a folder of their own, as this program was built. Returns nothing if they do not compile. */
    public Optional<BuiltProgram> rebuild(Sources edited) {
        return rebuild(edited, recipe);
    }

    private Optional<BuiltProgram> rebuild(Sources edited, Recipe how) {
        try {
            return Optional.of(directory.build(edited, others, how));
        } catch (BuildFailed e) {
            return Optional.empty();
        }
    }

    /**
     * Builds C or C++ once more, into a program that stops at the first invalid access or undefined behaviour and names
     * its line. Returns nothing for another language, or if the compiler has no sanitisers.
     */
    public Optional<BuiltProgram> withSanitizers() {
        return recipe.sanitized().flatMap(checked -> rebuild(sources, checked));
    }
}
