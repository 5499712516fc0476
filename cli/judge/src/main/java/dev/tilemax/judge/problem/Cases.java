package dev.tilemax.judge.problem;

import com.google.common.io.Resources;
import dev.tilemax.board.Board;
import dev.tilemax.board.Family;
import dev.tilemax.message.Messages;
import dev.tilemax.text.BoardReader;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The judge's own cases. */
public final class Cases {
    /** Not {@code values()}, so that a family added after these changes the boards of no seed. */
    public static final List<Family> FAMILIES = List.copyOf(EnumSet.range(Family.UNIFORM, Family.JAM));

    private static final int LARGEST_SMALL_SIZE = 6;

    /** Beyond this depth a large board takes the oracle too long, but a tiny one soon runs out of positions. */
    private static final int DEEPEST_FOR_EVERY_SIZE = 14;

    private static final int LARGEST_SIZE_AT_ANY_DEPTH = 5;

    private Cases() {}

    /** Returns the problem's suite: at a great depth, only its tiny boards. */
    public static List<Case> suite(Problem problem) {
        List<Board> boards = builtIn(problem);
        return IntStream.range(0, boards.size())
                .mapToObj(index -> new Case(Messages.get("case.suite", index + 1), boards.get(index)))
                .filter(found -> found.board().size() <= largestSize(problem))
                .toList();
    }

    /** Returns the boards that ship with the judge, small ones first. {@code SuiteGenerator} in the tests writes them. */
    public static List<Board> builtIn(Problem problem) {
        List<Board> boards = new ArrayList<>();
        try (InputStream in = Resources.getResource(Cases.class, problem.name() + "-suite.txt")
                .openStream()) {
            BoardReader reader = new BoardReader(in);
            for (Optional<Board> board = reader.next(); board.isPresent(); board = reader.next()) {
                boards.add(board.get());
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return boards;
    }

    /** Draws boards without end: at a great depth, only tiny ones. */
    public static Iterator<Case> random(Problem problem, long seed) {
        Random random = new Random(seed);
        return Stream.iterate(1L, number -> number + 1)
                .map(number -> new Case(Messages.get("case.random", number, seed), draw(largestSize(problem), random)))
                .iterator();
    }

    private static int largestSize(Problem problem) {
        return problem.depth() <= DEEPEST_FOR_EVERY_SIZE ? Problem.MAX_SIZE : LARGEST_SIZE_AT_ANY_DEPTH;
    }

    /** Three boards in four are small: those run fastest, and have the fewest ways to the right answer by luck. */
    private static Board draw(int largestSize, Random random) {
        Family family = FAMILIES.get(random.nextInt(FAMILIES.size()));
        int largest = random.nextInt(4) == 0 ? largestSize : Math.min(largestSize, LARGEST_SMALL_SIZE);
        return family.draw(2 + random.nextInt(largest - 1), random);
    }
}
