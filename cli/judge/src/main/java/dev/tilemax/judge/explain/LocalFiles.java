package dev.tilemax.judge.explain;

import com.google.common.collect.Maps;
import dev.tilemax.board.Board;
import dev.tilemax.judge.explain.place.SourceLine;
import dev.tilemax.judge.program.BuiltProgram;
import dev.tilemax.judge.program.CrashFormat;
import dev.tilemax.judge.program.CrashFormat.Sign;
import dev.tilemax.judge.program.SavedText;
import dev.tilemax.judge.program.Sources.Span;
import dev.tilemax.judge.program.process.Execution;
import dev.tilemax.judge.verdict.Limits;
import dev.tilemax.message.Messages;
import dev.tilemax.text.BoardText;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;

/**
 * Finds the line where a program uses a file on its author's machine in place of standard input or output.
 *
 * <p>The text cannot tell whether a line runs, or whether its file matters, so only runs are believed. Most programs
 * crash at the missing file. For those that go on in silence, a copy is built in which each string that may name a file
 * names one of the judge's instead. A file is read if the copy gives a new answer once the board is in that file, and
 * written if the answer appears there and not on standard output.
 *
 * @param names where the possible file names stand, each with the name that the copy has there
 */
record LocalFiles(BuiltProgram built, String board, Limits limits, List<Span> names) {
    /** Bounds the number of runs. */
    private static final int MOST_NAMES = 6;

    private static final Duration LONGEST_RUN = Duration.ofSeconds(5);
    private static final int LONGEST_ANSWER = 64;

    /** A string that is the first argument of something that opens files, or that ends as a data file's name does. */
    private static final Pattern FILE_NAME =
            Pattern.compile("(?:(?:[Oo]pen|File\\w*|Stream|Writer|stream\\s+\\w+)\\s*[({]\\s*(?=[\"'])"
                    + "|(?=[\"'][^\"'\\n]*\\.(?i:txt|in|inp|out|dat)[\"']))"
                    + "([\"'])(?![./]*(?:dev|proc)/)([^\"'\\n]+)\\1");

    /**
     * Tries a program on one board.
     *
     * @param crash the error output if it crashed on that board, or else empty
     */
    static Optional<Cause.LocalFile> find(BuiltProgram built, Board board, String crash, Limits limits) {
        List<Span> found = built.sources().find(FILE_NAME, 2).limit(MOST_NAMES).toList();
        List<Span> names = found.stream()
                .map(name -> name.with("file-" + found.indexOf(name)))
                .toList();
        LocalFiles files = new LocalFiles(built, BoardText.format(board), limits, names);
        CrashFormat format = built.language().crashFormat();
        if (format.shows(Sign.MISSING_FILE, format.fault(CrashSites.uncaught(format, crash)))) {
            return CrashSites.read(built.sources(), crash)
                    .flatMap(line -> files.use("reads", line.file(), line.number()));
        }
        Optional<BuiltProgram> copy = names.isEmpty()
                ? Optional.empty()
                : built.rebuild(built.sources().with(names));
        try {
            return copy.isEmpty() ? Optional.empty() : files.experiment(copy.get());
        } catch (IOException inconclusive) {
            return Optional.empty();
        }
    }

    private Optional<Cause.LocalFile> experiment(BuiltProgram copy) throws IOException {
        // What a program writes can only be seen in a file that exists beforehand. One that it reads must not exist.
        List<Span> outputs = new ArrayList<>();
        for (Span name : names) {
            if (!run(copy, List.of(name), Optional.empty(), board).written().isEmpty()) {
                outputs.add(name);
            }
        }
        Output plain = run(copy, outputs, Optional.empty(), board);
        for (Span name : names) {
            Output fed = run(copy, outputs, Optional.of(name), "");
            // A program whose answers vary by chance must not be taken for one that reads the file.
            if (fed.hasAnswer()
                    && !fed.equals(plain.without(name))
                    && fed.equals(run(copy, outputs, Optional.of(name), board))) {
                return use("reads", name.file(), built.sources().lineOf(name));
            }
        }
        // Of two files that each got a number, either may be a log.
        List<Span> answered = plain.answerFiles();
        return answered.size() == 1 && plain.printed().isEmpty()
                ? use("writes", answered.get(0).file(), built.sources().lineOf(answered.get(0)))
                : Optional.empty();
    }

    /** What a run printed, and wrote to each file. Of a run that did not end in good order, all texts count as empty. */
    private record Output(String printed, Map<Span, String> written) {
        boolean hasAnswer() {
            return !printed.isEmpty() || !answerFiles().isEmpty();
        }

        /** A run that gets the board in a file tells nothing of that file, so it is compared with the rest alone. */
        Output without(Span file) {
            return new Output(printed, Maps.filterKeys(written, name -> !name.equals(file)));
        }

        List<Span> answerFiles() {
            return List.copyOf(
                    Maps.filterValues(written, text -> text.matches("-?\\d+")).keySet());
        }
    }

    /** Runs the copy with none of the files but some empty ones, and the one that is to hold the board. */
    private Output run(BuiltProgram copy, List<Span> empty, Optional<Span> withBoard, String input) throws IOException {
        List<Path> shared = new ArrayList<>();
        for (Span name : names) {
            boolean holdsBoard = withBoard.equals(Optional.of(name));
            if (holdsBoard || empty.contains(name)) {
                shared.add(Files.writeString(copy.folder().resolve(name.text()), holdsBoard ? board : ""));
            }
        }
        Execution run = copy.program(limits.memoryBytes(), shared)
                .run(input, Collections.min(List.of(limits.time(), LONGEST_RUN)));
        Map<Span, String> written = new LinkedHashMap<>();
        for (Span name : names) {
            Path file = copy.folder().resolve(name.text());
            long size = file.toFile().length();
            if (size > 0 && !withBoard.equals(Optional.of(name))) {
                // A debugging log is no answer, and may differ in every run.
                written.put(name, size <= LONGEST_ANSWER ? SavedText.read(file).strip() : "");
            }
            Files.deleteIfExists(file);
        }
        return run.succeeded()
                ? new Output(run.out().strip(), written)
                : new Output("", Maps.transformValues(written, text -> ""));
    }

    private Optional<Cause.LocalFile> use(String verb, String source, int number) {
        return SourceLine.of(built.sources(), source, number, Messages.get("crash." + verb))
                .map(line -> new Cause.LocalFile(verb + "-a-file", line));
    }
}
