package dev.tilemax.host;

import dev.tilemax.host.plugin.PluginSettings;
import jakarta.inject.Inject;
import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;

/** The settings for plug-ins, as the start script and the user's environment give them. */
record EnvironmentSettings(Environment environment) implements PluginSettings {
    @Inject
    EnvironmentSettings {}

    /** Returns the installation's own folder, if it exists, and then those in {@code TILEMAX_PLUGINS}. */
    @Override
    public List<Path> folders() {
        List<Path> folders = new ArrayList<>();
        String installed = environment.property("tilemax.plugins").orElse("");
        if (!installed.isEmpty() && Files.exists(Path.of(installed))) {
            folders.add(Path.of(installed));
        }
        for (String listed : environment.variable("TILEMAX_PLUGINS").orElse("").split(File.pathSeparator, -1)) {
            if (!listed.isEmpty()) { // an empty path would mean the current directory
                folders.add(Path.of(listed));
            }
        }
        return folders;
    }

    @Override
    public Duration timeToLoad() {
        return Duration.ofSeconds(10);
    }
}
