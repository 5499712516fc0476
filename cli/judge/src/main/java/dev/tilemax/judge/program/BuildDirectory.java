package dev.tilemax.judge.program;

import com.google.common.collect.Iterables;
import com.google.common.io.MoreFiles;
import com.google.common.io.RecursiveDeleteOption;
import dev.tilemax.host.failure.Failure;
import dev.tilemax.judge.program.process.Access;
import dev.tilemax.judge.program.process.Execution;
import dev.tilemax.judge.program.process.FilePaths;
import dev.tilemax.judge.program.process.Sandbox;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Consumer;
import java.util.function.Predicate;

/** A temporary folder in which copies of a source are built. Closing it removes them. */
public final class BuildDirectory implements AutoCloseable {
    final Sandbox sandbox;
    private final Path folder;
    private final Consumer<String> warnings;
    private final AtomicInteger builds = new AtomicInteger();

    /** @throws Failure if no temporary folder can be made */
    public BuildDirectory(Sandbox sandbox, Consumer<String> warnings) {
        this.sandbox = sandbox;
        this.warnings = warnings;
        try {
            this.folder = Files.createTempDirectory("tilemax-").toRealPath();
        } catch (IOException e) {
            throw Failure.ofFile(System.getProperty("java.io.tmpdir"), e);
        }
    }

    /**
     * Builds a copy of a source and of its further files, with the first of its language's recipes that works.
     *
     * @param pypy whether Python is to run on PyPy
     * @param inReach is there for a stranger's source, and tells by its real path whether a further file may be used. Such
     *     a source has no say in the choice of its tool, since a version manager's settings can name any program to run
     * @throws Failure if the source cannot be read, its language is unknown or its tool is missing
     */
    public BuiltProgram compile(Path source, boolean pypy, Optional<Predicate<Path>> inReach) throws BuildFailed {
        Language language = Languages.toBuild(source, pypy);
        Path chooser = inReach.isPresent() ? Path.of("").toAbsolutePath() : FilePaths.folderOf(source);
        SourceSearch search = new SourceSearch(language, source, inReach.orElse(file -> true));
        return compile(search, new ToolFinder(sandbox, chooser, folder));
    }

    private BuiltProgram compile(SourceSearch search, ToolFinder tools) throws BuildFailed {
        Sources sources = search.sources();
        Language language = sources.language();
        Map<String, String> others = search.others();
        List<Recipe> recipes = language.recipes(sources, search.supplied(), tools);
        List<BuildFailed> refusals = new ArrayList<>();
        for (Recipe recipe : recipes) {
            try {
                return build(sources, others, recipe);
            } catch (BuildFailed refusal) {
                refusals.add(refusal);
                if (search.supply(refusal.explanation().english())) {
                    try {
                        return compile(search, tools);
                    } catch (BuildFailed after) {
                        throw search.suppliedAProgram() ? refusal : after;
                    }
                } else if (!refusal.isFinished()
                        || (refusals.size() >= language.declared.number("decisiveEditions")
                                && BuildFailed.shareAnError(refusals))) {
                    break;
                }
            }
        }
        throw refusals.stream()
                .reduce((shown, later) -> later.isPartOf(shown) ? later : shown)
                .orElseThrow();
    }

    /** Builds in a new folder, and so leaves every earlier program as it is. */
    BuiltProgram build(Sources sources, Map<String, String> others, Recipe recipe) throws BuildFailed {
        Language language = sources.language();
        Map<String, String> files = new HashMap<>(recipe.extras());
        files.put(recipe.entryCopy(), language.inUtf8(sources.text()));
        for (Map.Entry<String, String> file : Iterables.concat(sources.texts().entrySet(), others.entrySet())) {
            if (!file.getKey().equals(sources.entry())) {
                files.putIfAbsent(language.placeOf(file.getKey(), file.getValue()), language.inUtf8(file.getValue()));
            }
        }
        Path place = newPlace();
        files.forEach((name, text) -> {
            try {
                MoreFiles.createParentDirectories(place.resolve(name));
                Files.writeString(place.resolve(name), text);
            } catch (IOException e) {
                throw Failure.ofFile(place.resolve(name), e);
            }
        });
        Access access = new Access(place, /* builds= */ true, recipe.tool().files(), List.of());
        Execution compiler = recipe.build()
                .run(place, command -> command.confined(sandbox, access, text -> text))
                .rewritten(text -> recipe.withOwnName(text, sources));
        if (!compiler.succeeded()) {
            throw new BuildFailed(recipe.tool().title(), compiler);
        }
        return new BuiltProgram(sources, others, recipe, this, place, compiler.err());
    }

    /** Returns the path for a new folder, which is removed together with this one. */
    public Path newPlace() {
        return folder.resolve("build-" + builds.incrementAndGet());
    }

    @Override
    public void close() {
        try {
            MoreFiles.deleteRecursively(folder, RecursiveDeleteOption.ALLOW_INSECURE);
        } catch (IOException e) {
            warnings.accept("cannot remove " + folder + ": " + Failure.reason(e).english());
        }
    }
}
