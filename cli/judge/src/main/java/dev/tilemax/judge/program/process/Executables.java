package dev.tilemax.judge.program.process;

import com.google.common.base.Splitter;
import java.io.File;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import org.apache.commons.lang3.SystemUtils;

/** Finds programs as a shell would. */
public final class Executables {
    private Executables() {}

    /** Returns the absolute path of a program. A bare name is looked up on PATH, and any other is a path already. */
    public static Optional<Path> find(String name) {
        return places(name)
                .flatMap(file -> Stream.of(file, new File(file + ".exe")))
                .filter(file -> (file.isFile() && file.canExecute()) || isStoreAlias(file))
                .map(file -> file.toPath().toAbsolutePath())
                .findFirst();
    }

    /** The Microsoft Store installs Python as a kind of link that Windows can start but Java cannot follow. */
    private static boolean isStoreAlias(File file) {
        try {
            return SystemUtils.IS_OS_WINDOWS
                    && file.getName().endsWith(".exe")
                    && Files.exists(file.toPath(), LinkOption.NOFOLLOW_LINKS);
        } catch (InvalidPathException e) {
            return false;
        }
    }

    private static Stream<File> places(String name) {
        if (name.contains("/") || name.contains(File.separator)) {
            return Stream.of(new File(name));
        }
        return Splitter.on(File.pathSeparator)
                .omitEmptyStrings()
                .splitToStream(Objects.requireNonNullElse(System.getenv("PATH"), ""))
                .map(folder -> new File(folder, name));
    }
}
