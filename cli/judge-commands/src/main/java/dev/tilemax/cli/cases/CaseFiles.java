package dev.tilemax.cli.cases;

import com.google.common.collect.ListMultimap;
import com.google.common.collect.Multimaps;
import com.google.common.io.MoreFiles;
import dev.tilemax.cli.cases.CaseFileName.Role;
import dev.tilemax.host.failure.Interrupted;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.PriorityQueue;
import java.util.Queue;
import java.util.Set;
import java.util.TreeMap;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** The files of a folder, sorted by their names alone into inputs and the answers to each. */
final class CaseFiles {
    /** CPH's cases look like {@code .cph/.a.cpp_HASH.prob}. What starts with {@code ._} is macOS's. */
    private static final Pattern HIDDEN = Pattern.compile("(?s)\\._.*|\\.(?!cph$|.*\\.prob$).*");

    /** A Kattis package tests its validators with the files in these. */
    private static final Set<String> WITHOUT_CASES = Set.of("invalid_input", "invalid_output", "valid_output");

    private final Map<Path, CaseFileName> names = new TreeMap<>();
    private final ListMultimap<String, Path> byKey;

    /** Lists a folder, and if it is to go deep the folders in it. Links are followed, but no folder is entered twice. */
    CaseFiles(Path folder, boolean deep) throws IOException {
        Set<Path> entered = new HashSet<>(Set.of(folder.toRealPath()));
        Queue<Path> waiting = new PriorityQueue<>(MoreFiles.listFiles(folder));
        while (!waiting.isEmpty()) {
            Path path = waiting.remove();
            String name = path.getFileName().toString();
            Interrupted.check();
            if (HIDDEN.matcher(name).matches()) {
                continue;
            }
            boolean toEnter =
                    deep && Files.isDirectory(path) && Files.isReadable(path) && !WITHOUT_CASES.contains(name);
            if (toEnter && entered.add(path.toRealPath())) {
                waiting.addAll(MoreFiles.listFiles(path));
            } else {
                // Reading a pipe may never end. A broken link counts as a file, so that reading it gives the cause.
                boolean isFile = Files.isRegularFile(path) || !Files.exists(path);
                names.put(path, isFile ? CaseFileName.of(folder.relativize(path)) : new CaseFileName(Role.OTHER, ""));
            }
        }
        this.byKey = Multimaps.index(names.keySet(), file -> nameOf(file).key());
    }

    /** Returns, in the order of their paths, the files that are not hidden and the folders that were not entered. */
    Set<Path> all() {
        return names.keySet();
    }

    /** Returns the files that may hold boards. */
    List<Path> inputs() {
        return names.keySet().stream().filter(this::mayBeInput).toList();
    }

    /** Tells whether a file's path calls it an input. */
    boolean isMarked(Path input) {
        return nameOf(input).role() == Role.INPUT;
    }

    /** Returns a file's answers. One that would fit two inputs equally well belongs to neither. */
    List<Path> answersTo(Path input) {
        List<Path> beside = Stream.of(".ans", ".out")
                .map(extension -> input.resolveSibling(MoreFiles.getNameWithoutExtension(input) + extension))
                .filter(answer -> isDotIn(input) && Files.exists(answer))
                .toList();
        List<Path> sameKey = byKey.get(nameOf(input).key()).stream()
                .filter(file -> !file.equals(input))
                .toList();
        if (!beside.isEmpty() || sameKey.stream().anyMatch(this::mayBeInput)) {
            return beside;
        }
        return sameKey.stream()
                .filter(file -> nameOf(file).role() == Role.ANSWER)
                .toList();
    }

    static boolean isDotIn(Path file) {
        return MoreFiles.getFileExtension(file).equals("in");
    }

    private boolean mayBeInput(Path file) {
        return isMarked(file) || nameOf(file).role() == Role.UNMARKED;
    }

    private CaseFileName nameOf(Path file) {
        return Objects.requireNonNull(names.get(file));
    }
}
