package dev.tilemax.judge.suite;

import dev.tilemax.board.Board;
import dev.tilemax.judge.BuiltIn;
import dev.tilemax.judge.explain.model.Grid;
import dev.tilemax.judge.problem.Cases;
import dev.tilemax.judge.problem.Problem;
import dev.tilemax.text.BoardReader;
import dev.tilemax.text.BoardText;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Random;

/**
 * Adds the boards that the built-in suites lack for their {@link SuiteGoal}s. It only ever adds at the end, so that a case
 * keeps its number from release to release.
 */
public final class SuiteGenerator {
    private static final long SEED = 2048;

    /** Ten moves on a more crowded board take each mutant seconds. */
    private static final int MOST_TILES_FOR_HARD = 100;

    private SuiteGenerator() {}

    /**
     * Takes the folder of the suites' files, to add to them. Or it takes {@code --score}, to measure them, which a
     * problem and a file of boards may follow, to measure those instead.
     */
    public static void main(String[] arguments) throws IOException {
        boolean scoring = arguments.length > 0 && arguments[0].equals("--score");
        if (scoring && arguments.length == 3) {
            SuiteScore.print(Problem.named(arguments[1]).orElseThrow(), read(Path.of(arguments[2])));
        } else if (arguments.length != 1) {
            throw new IllegalArgumentException("usage: FOLDER_OF_THE_SUITES, or --score [PROBLEM FILE]");
        } else if (scoring) {
            Problem.BOTH.forEach(problem -> SuiteScore.print(problem, Cases.builtIn(problem)));
        } else {
            for (Problem problem : Problem.BOTH) {
                extend(problem, SuiteGoal.all(problem), Path.of(arguments[0], problem.name() + "-suite.txt"));
            }
        }
    }

    private static List<Board> read(Path file) throws IOException {
        List<Board> boards = new ArrayList<>();
        try (InputStream in = Files.newInputStream(file)) {
            BoardReader reader = new BoardReader(in);
            for (Optional<Board> board = reader.next(); board.isPresent(); board = reader.next()) {
                boards.add(board.get());
            }
        }
        return boards;
    }

    static List<Board> quickEnough(List<Board> boards, Problem problem) {
        return boards.stream()
                .filter(board -> problem.equals(Problem.EASY) || Grid.of(board).tileCount() <= MOST_TILES_FOR_HARD)
                .toList();
    }

    static void extend(Problem problem, List<SuiteGoal> goals, Path file) throws IOException {
        Candidates candidates = new Candidates(problem, BuiltIn.ORACLE, new Random(SEED));
        Selection selection =
                problem.equals(Problem.EASY) ? new Selection(candidates, 3_000, 20) : new Selection(candidates, 800, 6);
        List<Board> added = selection.choose(quickEnough(Cases.builtIn(problem), problem), goals);
        for (Board board : added) {
            Files.writeString(file, "\n" + BoardText.format(board), StandardOpenOption.APPEND);
        }
        System.out.printf("%s: %d goals, %d boards added%n", problem, goals.size(), added.size());
        selection.unmet().forEach(goal -> System.out.println("  too few boards for: " + goal.mutant()));
    }
}
