package dev.tilemax.cli.command.gen;

import dev.tilemax.board.Board;
import dev.tilemax.host.failure.Interrupted;
import dev.tilemax.judge.problem.Boards;
import dev.tilemax.judge.problem.Case;
import dev.tilemax.judge.problem.Cases;
import dev.tilemax.judge.problem.Oracle;
import dev.tilemax.judge.problem.Problem;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;

/**
 * Makes a suite that a class has not seen. Mirroring a board or doubling all its tiles keeps what makes it hard, so each
 * board of the built-in suite is disguised in that way. Boards that are wholly new come on top.
 */
record FreshSuite(Oracle oracle) {
    private static final int OTHER_IMAGES = 7;
    private static final int NEW_BOARDS = 20;
    private static final List<Integer> SIZES_OF_NEW_BOARDS = List.of(4, 5, 6, 7, 8);

    /** Returns distinct boards, small ones first. */
    List<Board> boards(Problem problem, long seed) {
        Random random = new Random(seed);
        List<Board> builtIn = Cases.suite(problem).stream().map(Case::board).toList();
        Set<Board> seen = new HashSet<>(builtIn);
        List<Board> fresh = new ArrayList<>();
        // The suite has boards for a fault in each direction. One symmetry for all keeps every direction covered.
        int symmetry = random.nextInt(OTHER_IMAGES);
        for (Board board : builtIn) {
            Interrupted.check();
            List<Board> images = new ArrayList<>(Boards.imagesOf(board));
            images.remove(0); // the board itself
            Collections.rotate(images, -symmetry); // the others serve a board that this one leaves as it is
            List<Integer> shifts = shifts(board, problem, random);
            Board disguised = images.stream()
                    .flatMap(image -> shifts.stream()
                            .map(shift -> Boards.withEachTile(image, tile -> Long.rotateLeft(tile, shift))))
                    .filter(candidate -> !seen.contains(candidate))
                    .findFirst()
                    .orElse(board);
            seen.add(disguised);
            fresh.add(disguised);
        }
        Exercises longGames = new Exercises(
                () -> Exercises.anyBoard(SIZES_OF_NEW_BOARDS.get(random.nextInt(SIZES_OF_NEW_BOARDS.size())), random),
                board -> oracle.solve(board, problem).moves().size() == problem.depth());
        for (int i = 0; i < NEW_BOARDS; i++) {
            fresh.add(longGames.get());
        }
        fresh.sort(Comparator.comparingInt(Board::size));
        return fresh;
    }

    /**
     * Returns, in random order, how often all tiles can be doubled (or halved, if negative) and stay legal. An answer
     * beyond the legal tiles tests the width of a program's numbers, so such a board is never lowered.
     */
    private List<Integer> shifts(Board board, Problem problem, Random random) {
        long smallest = Boards.tiles(board).min().orElseThrow();
        int least = oracle.solve(board, problem).best() > Problem.MAX_TILE ? 0 : 1 - exponent(smallest);
        List<Integer> shifts = new ArrayList<>();
        for (int shift = least; shift <= exponent(Problem.MAX_TILE / board.maxTile()); shift++) {
            shifts.add(shift);
        }
        Collections.shuffle(shifts, random);
        return shifts;
    }

    private static int exponent(long tile) {
        return Long.numberOfTrailingZeros(tile);
    }
}
