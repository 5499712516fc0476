package dev.tilemax.cli.cases;

import com.google.common.base.Ascii;
import com.google.common.base.CharMatcher;
import com.google.common.base.Splitter;
import com.google.common.collect.ArrayListMultimap;
import com.google.common.collect.ListMultimap;
import dev.tilemax.board.Board;
import dev.tilemax.cli.io.BoardFiles;
import dev.tilemax.cli.io.PlacedBoard;
import dev.tilemax.host.failure.Failure;
import dev.tilemax.host.failure.Interrupted;
import dev.tilemax.judge.problem.Case;
import dev.tilemax.judge.problem.Oracle;
import dev.tilemax.judge.problem.Problem;
import dev.tilemax.judge.program.SavedText;
import dev.tilemax.message.Message;
import dev.tilemax.message.Messages;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;

/**
 * One file of a user's boards, with the answers that are noted in it or stored in other files.
 *
 * @param shortPath without the folder that the user named, since a case's label goes on learners' pages
 */
public record InputFile(
        Path path,
        Path shortPath,
        List<PlacedBoard> boards,
        Map<Integer, Long> notedByIndex,
        Map<Path, String> stored) {
    private static final int SHOWN_CHARACTERS = 40;
    private static final Splitter WORDS = Splitter.on(CharMatcher.whitespace()).omitEmptyStrings();

    /** @throws Failure if one of the files cannot be read, or the input holds no board or a damaged one */
    static InputFile read(Path path, Path shortPath, List<Path> answerFiles, BoardFiles reader) {
        InputFile file = new InputFile(path, shortPath, new ArrayList<>(), new HashMap<>(), new LinkedHashMap<>());
        BoardFiles.Receiver receiver = new BoardFiles.Receiver() {
            @Override
            public void accept(PlacedBoard board) {
                file.boards.add(board);
            }

            @Override
            public void acceptNotedAnswer(long answer) {
                file.notedByIndex.put(file.boards.size() - 1, answer);
            }
        };
        if (isInArchive(path)) {
            reader.read(nameOf(path), path, receiver);
        } else {
            reader.read(List.of(path.toString()), receiver); // which takes "-" for standard input
        }
        answerFiles.forEach(
                answers -> file.stored.put(answers, SavedText.read(answers).strip()));
        return file;
    }

    /** Returns a path as messages give it: that of an archive's entry starts with the archive's. */
    static String nameOf(Path file) {
        return isInArchive(file) ? file.getFileSystem().toString() + file : file.toString();
    }

    private static boolean isInArchive(Path file) {
        return !file.getFileSystem().equals(FileSystems.getDefault());
    }

    /**
     * Returns where to store the answers, unless a file has them already or this is CPH's, which holds its own.
     *
     * @throws Failure if this file lies in an archive
     */
    public Optional<Path> missingAnswerFile(Layout layout) {
        if (isInArchive(path)) {
            throw Failure.badInput(path.getFileSystem() + ": nothing is written into an archive: unpack it first");
        }
        String name = String.valueOf(path.getFileName());
        return stored.isEmpty() && !CphFile.isOne(path) && Files.isRegularFile(path)
                ? Optional.of(path.resolveSibling(name.replaceFirst("\\.(in|txt)$", "") + layout.answerExtension()))
                : Optional.empty();
    }

    /** Returns the boards in the file's order. */
    public List<Case> cases() {
        return IntStream.range(0, boards.size())
                .mapToObj(index -> new Case(
                        label(shortPath.toString(), index), boards.get(index).board()))
                .toList();
    }

    /** Returns a warning for each board that the problem does not allow, and each answer that is wrong. */
    List<Message> check(Problem problem, Oracle oracle) {
        List<Message> warnings = new ArrayList<>();
        ListMultimap<Integer, Claim> claims = ArrayListMultimap.create();
        notedByIndex.forEach((index, noted) ->
                claims.put(index, new Claim(label(nameOf(path), index), noted.toString())));
        stored.forEach((file, text) -> {
            List<String> words = boards.size() == 1 ? List.of(text) : WORDS.splitToList(text);
            if (words.size() == boards.size()) {
                for (int index = 0; index < words.size(); index++) {
                    claims.put(index, new Claim(numbered(nameOf(file), index), words.get(index)));
                }
            } else {
                warnings.add(
                        Messages.get("answers.miscounted", nameOf(file), words.size(), nameOf(path), boards.size()));
            }
        });
        for (int index = 0; index < boards.size(); index++) {
            Interrupted.check();
            Board board = boards.get(index).board();
            if (!Problem.allows(board)) {
                warnings.add(
                        Messages.get("board.illegal", label(nameOf(path), index), Problem.MAX_SIZE, Problem.MAX_TILE));
            }
            for (Claim claim : claims.get(index)) {
                long right = oracle.solve(board, problem).best();
                if (!claim.answer().equals(Long.toString(right))) {
                    String shown = Ascii.truncate(claim.answer(), SHOWN_CHARACTERS, "...");
                    warnings.add(Messages.get("answer.wrong", claim.place(), shown, problem, right));
                }
            }
        }
        return warnings;
    }

    /** What some file gives as a board's answer. */
    private record Claim(Message place, String answer) {}

    private Message label(String file, int index) {
        return numbered(
                boards.size() == 1 ? file : file + ":" + boards.get(index).line(), index);
    }

    private Message numbered(String place, int index) {
        return boards.size() == 1 ? Message.verbatim(place) : Messages.get("case.numbered", place, index + 1);
    }
}
