package dev.tilemax.judge.program.process;

import static dev.tilemax.judge.program.process.FilePaths.folderOf;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;

/** Finds what belongs to a compiler or an interpreter, which may be installed among the user's own files. */
public final class ToolInstallation {
    /** The rest of an installation's folder may be private: a virtual environment is often made in a project's. */
    private static final Pattern PART =
            Pattern.compile("bin|lib\\w*|include|conf|jre|release|pyvenv\\.cfg|.*-linux-\\w+");

    private ToolInstallation() {}

    /** Returns the files and folders that a tool needs. Nothing of the home folder itself counts, but for the tool. */
    public static List<Path> parts(Path tool) {
        Set<Path> parts = new LinkedHashSet<>();
        for (Path step : linkSteps(tool)) {
            Path root = rootOf(step);
            if (!Path.of(System.getProperty("user.home")).startsWith(root) && !Sandbox.isSystem(root)) {
                FilePaths.entriesOf(root).stream()
                        .filter(part ->
                                PART.matcher(part.getFileName().toString()).matches())
                        .forEach(parts::add);
                // Conda puts its JDK into lib/jvm, and the libraries that this needs into lib.
                parts.addAll(folderOf(root).endsWith("lib") ? List.of(folderOf(root)) : List.of());
            }
            if (parts.stream().noneMatch(step::startsWith)) {
                parts.add(step);
            }
        }
        return List.copyOf(parts);
    }

    /** Returns the folders in which a tool and what it links to are installed. */
    static List<Path> roots(Path tool) {
        return linkSteps(tool).stream().map(ToolInstallation::rootOf).distinct().toList();
    }

    /** A link, as in a virtual environment, leads to another installation, perhaps through further links. */
    private static Set<Path> linkSteps(Path tool) {
        Set<Path> steps = new LinkedHashSet<>();
        try {
            Path step = tool;
            while (steps.add(step) && Files.isSymbolicLink(step)) {
                step = step.resolveSibling(Files.readSymbolicLink(step)).normalize();
            }
            steps.add(tool.toRealPath());
        } catch (IOException ignored) {
            // A tool that is gone leads nowhere.
        }
        return steps;
    }

    /** On Windows, an interpreter lies in its installation and not in a bin folder there. */
    private static Path rootOf(Path tool) {
        return folderOf(tool).endsWith("bin") ? folderOf(folderOf(tool)) : folderOf(tool);
    }
}
