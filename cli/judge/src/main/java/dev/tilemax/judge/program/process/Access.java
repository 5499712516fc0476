package dev.tilemax.judge.program.process;

import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;

/**
 * The files that a program in the {@link Sandbox} can reach, besides the system's.
 *
 * @param folder holds the program's own files
 * @param builds whether it is a compiler, which works and writes in that folder. Any other program can only read it
 * @param readable further files and folders, such as the parts of its tool's installation
 * @param shared existing files of the folder that also appear in the working folder, where the program may change them
 */
public record Access(Path folder, boolean builds, List<Path> readable, List<Path> shared) {
    public static Access toRunFrom(Path folder) {
        return new Access(folder, false, List.of(), List.of());
    }

    public Access reading(List<Path> more) {
        List<Path> all = Stream.concat(readable.stream(), more.stream()).toList();
        return new Access(folder, builds, all, shared);
    }
}
