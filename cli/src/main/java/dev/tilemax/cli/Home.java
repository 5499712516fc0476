package dev.tilemax.cli;

import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;

/** The folder that holds {@code tilemax.jar} and {@code lib}: the unpacked package, or a checkout's {@code cli/target}. */
record Home(Path folder) {
    /** Finds it from this class's own jar, which lies in {@code lib}. */
    static Home find() {
        String jar =
                Home.class.getProtectionDomain().getCodeSource().getLocation().toString();
        return new Home(Path.of(URI.create(jar)).resolve("../..").normalize());
    }

    Path commands() {
        return folder.resolve("lib/commands");
    }

    /** Maven may delete {@code cli/target}, so there the checkout's own folder serves, as it does for ./tilemax. */
    Path plugins() {
        Path own = folder.resolve("plugins");
        return folder.endsWith("cli/target") && !Files.exists(own)
                ? folder.resolve("../../plugins").normalize()
                : own;
    }
}
