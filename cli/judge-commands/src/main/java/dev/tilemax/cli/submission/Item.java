package dev.tilemax.cli.submission;

import com.google.common.io.MoreFiles;
import dev.tilemax.judge.program.Languages;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.text.Normalizer;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;

/**
 * A file or folder that was handed in, on disk or in a zip. Two items may have one name.
 *
 * @param source its path as the tutor would write it
 * @param path is there if it lies on disk
 */
record Item(String name, String source, Optional<Path> path, ItemKind kind, Listing listing, ItemBytes content) {
    enum ItemKind {
        FILE,
        FOLDER,
        /** A link that is not followed, or anything else that is not to be read, such as a pipe. */
        LINK
    }

    /** Gives what is in a folder. */
    interface Listing {
        List<Item> children() throws IOException;
    }

    /** Gives the bytes of a file, and refuses one that is damaged or too large. */
    interface ItemBytes {
        byte[] read(int mostBytes) throws IOException;
    }

    /** Takes what the tutor has named. A link directly in such a folder is the tutor's too, and is followed. */
    static Item named(Path path) {
        return onDisk(path, 2);
    }

    /** A link within a learner's entry may lead to anybody's file, so links are followed for so many levels only. */
    private static Item onDisk(Path path, int levelsWithLinks) {
        boolean link = Files.isSymbolicLink(path) && (levelsWithLinks <= 0 || !Files.exists(path));
        boolean special = Files.exists(path) && !Files.isRegularFile(path);
        ItemKind kind =
                !link && Files.isDirectory(path) ? ItemKind.FOLDER : link || special ? ItemKind.LINK : ItemKind.FILE;
        String name = composed(String.valueOf(path.getFileName()));
        Listing listing = () -> MoreFiles.listFiles(path).stream()
                .sorted()
                .map(child -> onDisk(child, levelsWithLinks - 1))
                .toList();
        ItemBytes content = mostBytes -> {
            if (Files.size(path) > mostBytes) {
                throw new Refusal("tooLarge", name, PrivateCopy.MOST_BYTES >> 20);
            }
            return Files.readAllBytes(path);
        };
        return new Item(name, path.toString(), Optional.of(path), kind, listing, content);
    }

    /** macOS stores each syllable of Hangul in parts. */
    static String composed(String name) {
        return Normalizer.normalize(name, Normalizer.Form.NFC);
    }

    /** Returns a file's name without its extension. */
    static String stem(String name) {
        return name.replaceFirst("(?<=.)\\.[^.]*$", "");
    }

    Item renamed(String other) {
        return new Item(other, source, path, kind, listing, content);
    }

    /** Returns what is in a folder, by name. */
    List<Item> children() throws IOException {
        return listing.children().stream()
                .sorted(Comparator.comparing(Item::name))
                .toList();
    }

    /** Returns what is in a folder, or nothing if it cannot be read. That fault is reported when it is copied. */
    List<Item> readableChildren() {
        try {
            return isFolder() ? children() : List.of();
        } catch (IOException e) {
            return List.of();
        }
    }

    boolean isFolder() {
        return kind == ItemKind.FOLDER;
    }

    /** A zip may hold names that this system does not allow. */
    boolean isSource() {
        return !isFolder()
                && Languages.of(Path.of(name.replaceAll("[^\\w.+]", "_"))).isPresent();
    }

    boolean isZip() {
        return !isFolder() && name.matches("(?is).*\\.zip");
    }

    boolean mayHoldProgram() {
        return isFolder() || isZip() || isSource();
    }
}
