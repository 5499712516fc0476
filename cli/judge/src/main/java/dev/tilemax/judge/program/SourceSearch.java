package dev.tilemax.judge.program;

import static dev.tilemax.judge.program.Sources.mentions;
import static dev.tilemax.judge.program.process.FilePaths.folderOf;

import com.google.common.collect.ImmutableMap;
import com.google.common.collect.Streams;
import com.google.common.graph.Traverser;
import com.google.common.io.MoreFiles;
import dev.tilemax.host.failure.Failure;
import dev.tilemax.judge.program.process.FilePaths;
import java.io.File;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * Chooses the files that are copied for one solution. It resolves no import: the language's own tool does that, in the
 * copy. The copy keeps all else of the user's out of the sandbox, and has every source in UTF-8.
 *
 * <p>A file is taken if its name is a word in the imports of one already taken, or if the compiler misses something
 * that it defines. Those are the files that a report shows. Only a solution that computes what to import also gets the
 * other sources of its folder, since one of them may hide a standard module.
 */
final class SourceSearch {
    private static final int MOST_OTHERS = 500;
    private static final int MOST_ENTRIES_SEARCHED = 20_000;

    /** The files that stand for their folder in Python, JavaScript and Rust. */
    private static final Set<String> FOLDER_MODULES = Set.of("__init__", "index", "mod");

    private final Language language;
    private final Path entry;
    private final Predicate<Path> inReach;
    private final Map<Path, Optional<String>> texts = new HashMap<>();
    private final Map<Path, String> codes = new HashMap<>();
    private final Map<Path, String> importsOf = new HashMap<>();
    private final Map<Path, List<Path>> listings = new HashMap<>();
    private final List<Path> taken = new ArrayList<>();
    private final List<Path> supplied = new ArrayList<>();
    private Path root;

    /**
     * Searches at once.
     *
     * @param inReach tells whether a further file may be copied, given its real path. It is asked last, so it may be slow
     * @throws Failure if the entry point cannot be read
     */
    SourceSearch(Language language, Path entry, Predicate<Path> inReach) {
        this.language = language;
        this.entry = entry.toAbsolutePath().normalize();
        this.inReach = file -> inReach.test(FilePaths.realPath(file));
        this.root = folderOf(this.entry);
        texts.put(this.entry, Optional.of(SavedText.read(entry)));
        take(this.entry, root);
    }

    Sources sources() {
        return new Sources(language, name(entry), byName(taken.stream()));
    }

    /** Returns the names of the files that the compiler must be told, since no import leads to them. */
    List<String> supplied() {
        return supplied.stream().map(this::name).toList();
    }

    /** Returns the texts that are copied although nothing is known to need them, by name. */
    Map<String, String> others() {
        boolean computes = taken.stream()
                .map(this::code)
                .anyMatch(language.declared.pattern("computedImport").asPredicate());
        return byName((computes ? sourcesAround() : Stream.<Path>empty())
                .filter(file -> !taken.contains(file))
                .filter(file -> !language.isUnrelated(file, code(file)))
                .filter(inReach)
                .limit(MOST_OTHERS));
    }

    /** Takes a file for each name that a compiler or linker has missed, and tells whether it found any. */
    boolean supply(String errors) {
        List<Path> added = new ArrayList<>();
        for (MatchResult missing :
                language.declared.pattern("missing").matcher(errors).results().toList()) {
            String name = missing.group(1);
            // If an added file only uses the name, the next build will miss it again.
            if (added.stream().noneMatch(file -> mentions(code(file), name))) {
                sourceOf(name).ifPresent(added::add);
            }
        }
        supplied.addAll(added);
        added.forEach(file -> take(file, folderOf(file)));
        return !added.isEmpty();
    }

    /**
     * Finds the source that most likely defines a name: one in which the definition can be seen, or one that has the name
     * and includes a taken header. A header's namesake is meant before its old copy. A file with a main of its own may be
     * another solution, so it counts only if an import names it or no other file has the name.
     */
    private Optional<Path> sourceOf(String name) {
        Pattern definition =
                Pattern.compile(language.declared.text("definition").formatted(Pattern.quote(name)));
        Predicate<Path> defines = file -> definition.matcher(code(file)).find();
        Predicate<Path> isProgram = file -> language.canStart(code(file));
        Predicate<Path> isNamed = file -> taken.stream().anyMatch(user -> mentions(imports(user), stem(file)));
        Predicate<Path> sharesHeader = file -> taken.stream()
                .anyMatch(header -> mentions(imports(file), header.getFileName().toString()));
        // The name may also be that of another class's method, but not every file that has such a one is worth a build.
        boolean definedAlready = supplied.stream().anyMatch(defines);
        List<Path> candidates = sourcesAround()
                .filter(file -> !supplied.contains(file) && mentions(text(file).orElseThrow(), name))
                .filter(defines.or(sharesHeader.and(file -> !taken.contains(file) && !isProgram.test(file))))
                .filter(file -> (!definedAlready || isNamed.test(file)) && inReach.test(file))
                .toList();
        return candidates.stream()
                .filter(file -> candidates.size() == 1 || !isProgram.test(file) || isNamed.test(file))
                .min(Comparator.comparing(isNamed.and(sharesHeader).negate()::test)
                        .thenComparing(isProgram::test)
                        .thenComparing(isNamed.negate()::test)
                        .thenComparing(defines.negate()::test)
                        .thenComparing(file -> file.toString().length()));
    }

    /** Tells whether a supplied file has a main, so that its errors may be no fault of this solution. */
    boolean suppliedAProgram() {
        return supplied.stream().anyMatch(file -> language.canStart(code(file)));
    }

    /** Takes a file that was found from a folder, and then what its imports mention, from the nearest folder that has it. */
    private void take(Path file, Path foundFrom) {
        while (!foundFrom.startsWith(root)) {
            root = folderOf(root);
        }
        if (taken.contains(file)) {
            return;
        }
        taken.add(file);
        String imports = imports(file) + "\n" + imports(entry);
        boolean ownFolder =
                language.declared.pattern("folderImport").matcher(imports).find();
        Set<Path> found = new HashSet<>();
        for (Path folder : Stream.concat(foldersInSight(file, imports), foldersInSight(entry, imports))
                .distinct()
                .toList()) {
            for (Path other : mentionedIn(folder, imports, ownFolder).toList()) {
                if (found.add(folder.relativize(other))) {
                    take(other, folder);
                }
            }
        }
    }

    /** An import may lead out of a file's folder by "..", by changing the search path, or by naming that folder. */
    private Stream<Path> foldersInSight(Path file, String imports) {
        List<Path> folders = new ArrayList<>(List.of(folderOf(file)));
        for (String name : language.declared.list("importFolders")) {
            folders.add(file.resolveSibling(name.formatted(stem(file))).normalize());
        }
        int blindSteps = imports.contains("..") || imports.contains("sys.path") ? 2 : 0;
        for (Path folder = folderOf(file);
                folder.getParent() != null
                        && (blindSteps-- > 0
                                || mentions(imports, folder.getFileName().toString()));
                folder = folderOf(folder)) {
            folders.add(folderOf(folder));
        }
        return folders.stream();
    }

    private Stream<Path> mentionedIn(Path folder, String imports, boolean folderIsMentioned) {
        return list(folder).stream().flatMap(child -> {
            boolean whole = mentions(imports, child.getFileName().toString());
            if (whole && Files.isDirectory(child, LinkOption.NOFOLLOW_LINKS)) {
                return mentionedIn(child, imports, true);
            }
            boolean named =
                    mentions(imports, stem(child)) || (folderIsMentioned && FOLDER_MODULES.contains(stem(child)));
            return named
                            && (language.compiles(child) || language.mayImport(child))
                            && text(child).isPresent()
                            && (whole || !language.isUnrelated(child, code(child)))
                            && inReach.test(child)
                    ? Stream.of(child)
                    : Stream.empty();
        });
    }

    /** Lists the further sources in and below the entry point's folder, the nearest first, and in sight of a taken file. */
    private Stream<Path> sourcesAround() {
        Traverser<Path> tree = Traverser.forTree(folder -> Files.isDirectory(folder, LinkOption.NOFOLLOW_LINKS)
                        && !folder.getFileName().toString().matches("\\..*|node_modules")
                ? list(folder)
                : List.of());
        return Stream.concat(
                        Streams.stream(tree.breadthFirst(list(folderOf(entry)))).limit(MOST_ENTRIES_SEARCHED),
                        taken.stream()
                                .flatMap(file -> foldersInSight(file, ""))
                                .distinct()
                                .flatMap(folder -> list(folder).stream()))
                .filter(file -> language.compiles(file) && !file.equals(entry))
                .distinct()
                .filter(file -> text(file).isPresent());
    }

    private Map<String, String> byName(Stream<Path> files) {
        return files.collect(
                ImmutableMap.toImmutableMap(this::name, file -> text(file).orElseThrow(), (first, last) -> last));
    }

    private String name(Path file) {
        return root.relativize(file).toString().replace(File.separatorChar, '/');
    }

    private static String stem(Path file) {
        return MoreFiles.getNameWithoutExtension(file);
    }

    private String code(Path file) {
        return codes.computeIfAbsent(
                file, path -> language.withoutComments(text(path).orElse("")));
    }

    private String imports(Path file) {
        return importsOf.computeIfAbsent(file, path -> language.imports(code(path)));
    }

    private List<Path> list(Path folder) {
        return listings.computeIfAbsent(folder, FilePaths::entriesOf);
    }

    private Optional<String> text(Path file) {
        return texts.computeIfAbsent(file, path -> {
            try {
                return Files.isRegularFile(path) ? Optional.of(SavedText.read(path)) : Optional.empty();
            } catch (Failure unreadable) {
                return Optional.empty(); // if the solution does need it, the compiler will say that it is missing
            }
        });
    }
}
