package dev.tilemax.host.plugin;

import jakarta.inject.Inject;
import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;

/**
 * The settings for plug-ins that hold for every command.
 *
 * @param installed the installation's own folder, or empty
 * @param listed the user's folders, written as a {@code PATH} is
 * @param timeToLoad how long one plug-in's constructors may take
 */
record PluginSettings(String installed, String listed, Duration timeToLoad) {
    /** Takes what the start script and the user's environment give. */
    @Inject
    PluginSettings() {
        this(
                System.getProperty("tilemax.plugins", ""),
                Objects.requireNonNullElse(System.getenv("TILEMAX_PLUGINS"), ""),
                Duration.ofSeconds(10));
    }

    /** Returns the folders that are searched before those given as {@code --plugins}. The installation's need not exist. */
    List<Path> folders() {
        List<Path> folders = new ArrayList<>();
        if (!installed.isEmpty() && Files.exists(Path.of(installed))) {
            folders.add(Path.of(installed));
        }
        for (String folder : listed.split(File.pathSeparator, -1)) {
            if (!folder.isEmpty()) { // an empty path would mean the current directory
                folders.add(Path.of(folder));
            }
        }
        return folders;
    }
}
