package dev.tilemax.judge.program.process;

import com.google.common.io.MoreFiles;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;

/** Questions about paths, for callers to whom a file that is missing or unreadable is no fault. */
public final class FilePaths {
    private FilePaths() {}

    public static Path absolute(Path path) {
        return path.toAbsolutePath().normalize();
    }

    /** The folder of the root is the root. */
    public static Path folderOf(Path file) {
        return Objects.requireNonNullElse(file.toAbsolutePath().getParent(), file);
    }

    /** Follows links, if the file exists. */
    public static Path realPath(Path file) {
        try {
            return file.toRealPath();
        } catch (IOException e) {
            return file;
        }
    }

    /** Returns what is in a folder, by name, or nothing if it cannot be read. */
    public static List<Path> entriesOf(Path folder) {
        try {
            return MoreFiles.listFiles(folder).stream().sorted().toList();
        } catch (IOException e) {
            return List.of();
        }
    }
}
