package dev.tilemax.cli.cases;

import static java.util.stream.Collectors.joining;

import com.google.common.base.Ascii;
import com.google.common.io.MoreFiles;
import dev.tilemax.cli.io.BoardFiles;
import dev.tilemax.host.failure.ExitCode;
import dev.tilemax.host.failure.Failure;
import dev.tilemax.judge.problem.Oracle;
import dev.tilemax.judge.problem.Problem;
import dev.tilemax.message.Message;
import dev.tilemax.message.Messages;
import jakarta.inject.Inject;
import java.io.IOException;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.ProviderNotFoundException;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Stream;
import java.util.zip.ZipException;

/** Reads a user's own cases, in whichever tool's layout they lie. */
public record CaseReader(BoardFiles boardFiles, Oracle oracle) {
    private static final int MOST_NAMED = 30;

    @Inject
    public CaseReader {}

    /**
     * Reads one file, or a folder or zip archive with all the folders in it, and checks the answers that it finds.
     *
     * @throws Failure if there is no case, or the one file or a {@code .in} file directly in the folder has a fault. Any
     *     other file is only guessed to be a case, so a fault there is a warning.
     */
    public CaseSet read(Path path, Problem problem) {
        List<Message> warnings = new ArrayList<>();
        List<InputFile> files;
        try {
            files = find(path, problem, warnings);
        } catch (ZipException | ProviderNotFoundException e) {
            throw Failure.of("cases.archive", path, String.valueOf(e.getMessage()));
        } catch (IOException e) {
            throw Failure.ofFile(path, e);
        }
        if (files.isEmpty()) {
            warnings.add(0, Messages.get("cases.none", path));
            throw new Failure(ExitCode.BAD_INPUT, warnings);
        }
        Stream<Message> checks = files.stream().flatMap(file -> file.check(problem, oracle).stream());
        return new CaseSet(files, Stream.concat(checks, warnings.stream()).toList());
    }

    private List<InputFile> find(Path path, Problem problem, List<Message> warnings) throws IOException {
        if (!path.toString().equals("-")
                && Files.readAttributes(path, BasicFileAttributes.class).isDirectory()) {
            return readFolder(path, path, problem, warnings);
        } else if (!Ascii.equalsIgnoreCase(MoreFiles.getFileExtension(path), "zip")) {
            return List.of(InputFile.read(path, path.getFileName(), answersBeside(path), boardFiles));
        }
        try (FileSystem zip = FileSystems.newFileSystem(path)) {
            return readFolder(zip.getPath("/"), path, problem, warnings);
        }
    }

    private static List<Path> answersBeside(Path file) {
        Path folder = Objects.requireNonNullElse(file.getParent(), Path.of(""));
        try {
            CaseFiles files = new CaseFiles(folder, false);
            return files.all().contains(file) ? files.answersTo(file) : List.of();
        } catch (IOException e) {
            return List.of(); // answers are optional, and reading the file says whether it exists
        }
    }

    private List<InputFile> readFolder(Path folder, Path name, Problem problem, List<Message> warnings)
            throws IOException {
        CaseFiles files = new CaseFiles(folder, true);
        Set<Path> skipped = new TreeSet<>(files.all());
        List<InputFile> read = new ArrayList<>();
        List<Path> ofOtherProblems = new ArrayList<>();
        for (Path input : files.inputs()) {
            skipped.remove(input);
            try {
                if (CphFile.isOne(input) && !CphFile.belongsTo(problem, input)) {
                    ofOtherProblems.add(input);
                    continue;
                }
                List<Path> answers = files.answersTo(input);
                read.add(InputFile.read(input, folder.relativize(input), answers, boardFiles));
                answers.forEach(skipped::remove);
            } catch (Failure fault) {
                if (CaseFiles.isDotIn(input) && folder.relativize(input).getNameCount() == 1) {
                    throw fault;
                }
                warnings.add(Messages.get("file.unreadable", fault.inOneLine()));
            }
        }
        List<Path> unmarked = read.stream()
                .map(InputFile::path)
                .filter(input -> !files.isMarked(input))
                .toList();
        if (!unmarked.isEmpty() && unmarked.size() < read.size()) {
            warnings.add(Messages.get("files.guessed", name, names(folder, unmarked)));
        }
        if (!ofOtherProblems.isEmpty()) {
            warnings.add(Messages.get("files.otherProblems", name, problem.number(), names(folder, ofOtherProblems)));
        }
        if (!skipped.isEmpty()) {
            warnings.add(Messages.get("files.skipped", name, names(folder, skipped)));
        }
        return read;
    }

    private static Message names(Path folder, Collection<Path> files) {
        String first = files.stream()
                .limit(MOST_NAMED)
                .map(file -> folder.relativize(file).toString())
                .collect(joining(", "));
        return files.size() <= MOST_NAMED
                ? Message.verbatim(first)
                : Messages.get("files.more", first, files.size() - MOST_NAMED);
    }
}
