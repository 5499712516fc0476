package dev.tilemax.judge.program;

import com.google.common.base.Splitter;
import com.google.common.io.MoreFiles;
import dev.tilemax.tools.Tools;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Writes the files of a solution from one line of a table: "a.py: text @ b.py: text", in which ~ ends a line. */
public final class SolutionFiles {
    private static final Map<String, String> TOOLS = Map.of(
            "c", "gcc", "cpp", "g++", "java", "javac", "js", "node", "mjs", "node", "py", "python3", "rs", "rustc");

    private SolutionFiles() {}

    public static List<Path> write(Path folder, String files) throws IOException {
        List<Path> written = new ArrayList<>();
        for (String file : Splitter.on(" @ ").trimResults().split(files)) {
            List<String> parts = Splitter.on(':').limit(2).trimResults().splitToList(file);
            Path path = folder.resolve(parts.get(0));
            MoreFiles.createParentDirectories(path);
            written.add(Files.writeString(path, parts.get(1).replace('~', '\n') + "\n"));
        }
        return written;
    }

    /** Builds the first file, and skips the test if its tool is not installed. */
    public static BuiltProgram build(BuildDirectory directory, Path folder, String files)
            throws IOException, BuildFailed, InterruptedException {
        return build(directory, write(folder, files).get(0));
    }

    /** Skips the test if the source's tool is not installed. */
    public static BuiltProgram build(BuildDirectory directory, Path entry) throws BuildFailed, InterruptedException {
        String tool = TOOLS.get(MoreFiles.getFileExtension(entry));
        Tools.require(tool);
        return directory.compile(entry, false, Optional.empty());
    }
}
