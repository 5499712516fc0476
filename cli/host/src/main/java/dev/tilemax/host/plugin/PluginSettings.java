package dev.tilemax.host.plugin;

import java.nio.file.Path;
import java.time.Duration;
import java.util.List;

/** The settings for plug-ins that hold for every command. */
public interface PluginSettings {
    /** Returns the folders that are searched before those given as {@code --plugins}. */
    List<Path> folders();

    /** Returns how long one plug-in's constructors may take. */
    Duration timeToLoad();
}
