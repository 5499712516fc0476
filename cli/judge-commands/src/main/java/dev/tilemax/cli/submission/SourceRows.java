package dev.tilemax.cli.submission;

import dev.tilemax.cli.submission.Submission.Opened;
import dev.tilemax.cli.submission.Workspace.Reaction;
import dev.tilemax.host.failure.Failure;
import dev.tilemax.judge.program.Sources;
import dev.tilemax.judge.program.process.FilePaths;
import java.io.IOException;
import java.nio.file.AccessMode;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.stream.Stream;

/**
 * Makes a row of each source file. Nothing says which files are one learner's, so a run must tell a program's modules
 * from the programs of others, which it may not use.
 */
final class SourceRows {
    /**
     * @param named the folder that the tutor has named, or that holds the named file
     * @param home the folder in which its modules may lie
     */
    private record SourceRow(Item item, Path file, Path named, Path home) {}

    private final Map<Path, SourceRow> rows = new LinkedHashMap<>();
    private final Map<Path, Reaction> reactions = new ConcurrentHashMap<>();

    /** Searches a folder to any depth. Any other operand is taken for a source, so that its fault is reported. */
    void add(Path operand, Consumer<Item> passedOver) {
        Path path = FilePaths.absolute(operand);
        Item item = Item.named(operand);
        if (!item.isFolder()) {
            Path folder = FilePaths.folderOf(path);
            rows.putIfAbsent(path, new SourceRow(item, path, folder, folder));
            return;
        }
        for (Item entry : item.readableChildren()) {
            Path home = entry.isFolder() ? pathOf(entry) : path;
            Stream<Item> files = Generated.byName(entry.name()) ? Stream.of(entry) : filesIn(entry);
            for (Item file : files.toList()) {
                if (file.isSource() && !Generated.byName(file.name())) {
                    rows.putIfAbsent(pathOf(file), new SourceRow(file, pathOf(file), path, home));
                } else {
                    passedOver.accept(file);
                }
            }
        }
    }

    /** Titles start in the innermost folder that holds all operands, and so tell kim/main.py from park/main.py. */
    List<Submission> submissions() {
        Optional<Path> common = rows.values().stream().map(SourceRow::named).reduce(SourceRows::commonFolder);
        return rows.values().stream()
                .map(row -> new Submission(
                        Optional.empty(),
                        Optional.empty(),
                        row.item.source(),
                        title(row, common.orElseThrow()),
                        workspace -> open(row, workspace)))
                .toList();
    }

    private static Path commonFolder(Path one, Path other) {
        Path parent = one.getParent();
        return other.startsWith(one) || parent == null ? one : commonFolder(parent, other);
    }

    /** Operands that lie far apart would bring the tutor's own folders into it, so it starts at most two above. */
    private static String title(SourceRow row, Path common) {
        int start = Math.max(common.getNameCount(), row.named.getNameCount() - 2);
        return Item.composed(row.file.subpath(start, row.file.getNameCount()).toString());
    }

    private Opened open(SourceRow row, Workspace workspace) {
        if (row.item.kind() == Item.ItemKind.LINK) {
            throw new Refusal("link", row.item.name());
        }
        try {
            row.file.getFileSystem().provider().checkAccess(row.file, AccessMode.READ);
            Path home = row.home.toRealPath();
            Predicate<Path> inHome = file -> file.startsWith(home);
            Predicate<Path> ofOthers = file -> rows.values().stream()
                    .anyMatch(other -> claims(other, row.home.resolve(home.relativize(file)), row)
                            && isProgram(other, row, inHome, workspace));
            return new Opened(
                    row.item.path().orElseThrow(), inHome.and(ofOthers.negate()), row.item.source(), List.of());
        } catch (IOException e) {
            throw Failure.ofFile(row.item.source(), e);
        }
    }

    /** Tells whether a file would belong to another row: it is that row's source, or lies in a folder of that row's own. */
    private static boolean claims(SourceRow other, Path file, SourceRow asking) {
        return (file.equals(other.file) && !other.equals(asking))
                || (file.startsWith(other.home) && !asking.file.startsWith(other.home));
    }

    /**
     * A loose file that fails is someone's wrong program, and so is one in a folder that wraps all rows. Within a learner's
     * own folder, it may be a module that cannot run alone.
     */
    private boolean isProgram(SourceRow other, SourceRow asking, Predicate<Path> reach, Workspace workspace) {
        Reaction reaction = reactions.computeIfAbsent(other.file, file -> {
            try {
                return Sources.canStart(file) ? workspace.tryOut(file, reach) : Reaction.NONE;
            } catch (Failure cannotTell) {
                return Reaction.OTHER;
            }
        });
        boolean loose = asking.home.equals(asking.named)
                || rows.values().stream().allMatch(row -> row.home.equals(asking.home));
        return loose ? reaction != Reaction.NONE : reaction == Reaction.ONE_NUMBER;
    }

    /** Returns the files at any depth, with each generated folder in place of all that it holds. */
    private static Stream<Item> filesIn(Item item) {
        List<Item> children = item.readableChildren();
        return children.isEmpty()
                ? Stream.of(item)
                : children.stream().flatMap(child -> Generated.is(child, children) ? Stream.of(child) : filesIn(child));
    }

    private static Path pathOf(Item item) {
        return FilePaths.absolute(item.path().orElseThrow());
    }
}
