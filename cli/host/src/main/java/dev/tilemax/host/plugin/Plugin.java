package dev.tilemax.host.plugin;

import dev.tilemax.host.failure.Failure;
import dev.tilemax.spi.Solver;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.URL;
import java.nio.file.FileVisitOption;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.jar.JarFile;
import java.util.stream.Stream;
import java.util.zip.ZipException;

/**
 * What gets one class loader: a jar, a subfolder with all its jars, or a folder of compiled classes.
 *
 * @param ofClasses whether the path is a folder of compiled classes
 */
record Plugin(Path path, boolean ofClasses) {
    static final String SERVICE_FILE = "META-INF/services/" + Solver.class.getName();

    /** How deep to look for a class file, to recognise a folder of classes that lacks its service file. */
    private static final int PACKAGE_LEVELS = 8;

    /** Returns the plug-ins in a folder, by name. A jar or a folder of classes stands for itself. */
    static List<Plugin> in(Path folder) throws IOException {
        if (isJar(folder) && Files.exists(folder)) {
            return List.of(new Plugin(folder, false));
        }
        List<Plugin> all = new ArrayList<>();
        List<Plugin> withJars = new ArrayList<>();
        for (Path entry : entries(folder)) {
            if (isJar(entry) || Files.isDirectory(entry)) {
                all.add(new Plugin(entry, false));
                if (holds(entry, 1, ".jar")) {
                    withJars.add(new Plugin(entry, false));
                }
            }
        }
        boolean ofClasses = Files.exists(folder.resolve(SERVICE_FILE))
                || (withJars.isEmpty() && holds(folder, PACKAGE_LEVELS, ".class"));
        if (!ofClasses) {
            return all;
        }
        withJars.add(new Plugin(folder, true)); // its other subfolders are packages
        return withJars;
    }

    Path realPath() {
        try {
            return path.toRealPath();
        } catch (IOException e) {
            return path; // the failure is reported when the plug-in is loaded
        }
    }

    /** Returns the jar that has the service file, or the folder if several have one. */
    Path findServiceFile() throws LoadFailure, IOException {
        List<Path> declaring = new ArrayList<>();
        for (Path entry : jarsOrFolder()) {
            if (hasServiceFile(entry)) {
                declaring.add(entry);
            }
        }
        if (declaring.isEmpty()) {
            throw new LoadFailure(
                    path,
                    "no service file " + SERVICE_FILE,
                    "a solver names its class in that file, and a library belongs in the solver's subfolder");
        }
        return declaring.size() == 1 ? declaring.get(0) : path;
    }

    URL[] classPath() throws LoadFailure, IOException {
        List<URL> urls = new ArrayList<>();
        for (Path entry : jarsOrFolder()) {
            urls.add(entry.toUri().toURL());
        }
        return urls.toArray(new URL[0]);
    }

    private List<Path> jarsOrFolder() throws LoadFailure, IOException {
        if (ofClasses || isJar(path)) {
            return List.of(path);
        }
        List<Path> jars = entries(path).stream().filter(Plugin::isJar).toList();
        if (jars.isEmpty()) {
            throw new LoadFailure(
                    path,
                    "no jar in this subfolder",
                    "put a solver's jars there; a folder of classes must itself be named with --plugins");
        }
        return jars;
    }

    /** Opens a jar to see, because URLClassLoader would pass over a damaged one in silence. */
    private static boolean hasServiceFile(Path jarOrFolder) throws LoadFailure {
        if (Files.isDirectory(jarOrFolder)) {
            return Files.exists(jarOrFolder.resolve(SERVICE_FILE));
        }
        try (JarFile jar = new JarFile(jarOrFolder.toFile())) {
            return jar.getEntry(SERVICE_FILE) != null;
        } catch (IOException e) {
            throw unreadable(jarOrFolder, e);
        }
    }

    static LoadFailure unreadable(Path file, IOException e) {
        return e instanceof ZipException
                ? new LoadFailure(file, "truncated, or not a jar (" + e.getMessage() + ")", "copy or build it again")
                : new LoadFailure(file, Failure.reason(e).english(), "make it readable, or remove it");
    }

    /** Leaves out hidden entries, such as the {@code ._name.jar} files that macOS adds to archives. */
    private static List<Path> entries(Path folder) throws IOException {
        try (Stream<Path> entries = Files.list(folder)) {
            return entries.filter(entry -> !String.valueOf(entry.getFileName()).startsWith("."))
                    .sorted()
                    .toList();
        }
    }

    private static boolean holds(Path start, int levels, String extension) {
        try (Stream<Path> paths = Files.walk(start, levels, FileVisitOption.FOLLOW_LINKS)) {
            return paths.anyMatch(path -> hasExtension(path, extension));
        } catch (IOException | UncheckedIOException e) {
            return false; // the failure is reported when the plug-in is loaded
        }
    }

    private static boolean isJar(Path path) {
        return hasExtension(path, ".jar");
    }

    private static boolean hasExtension(Path path, String extension) {
        return path.toString().toLowerCase(Locale.ROOT).endsWith(extension) && !Files.isDirectory(path);
    }
}
