package dev.tilemax.cli.command.gen;

import dev.tilemax.board.Board;
import dev.tilemax.board.Family;
import dev.tilemax.host.failure.ExitCode;
import dev.tilemax.host.failure.Failure;
import dev.tilemax.host.failure.Interrupted;
import dev.tilemax.judge.problem.Boards;
import dev.tilemax.judge.problem.Cases;
import dev.tilemax.judge.problem.Problem;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.function.Predicate;
import java.util.function.Supplier;

/** Finds boards that have some property by drawing until one has it, and never gives the same board twice. */
final class Exercises implements Supplier<Board> {
    private static final Duration PATIENCE = Duration.ofSeconds(10);
    private static final int MOST_DRAWS = 500_000;
    private static final int MOST_PIECES = 24;

    private final Supplier<Board> draw;
    private final Predicate<Board> wanted;
    private final Set<Board> given = new HashSet<>();

    Exercises(Supplier<Board> draw, Predicate<Board> wanted) {
        this.draw = draw;
        this.wanted = wanted;
    }

    /** @throws Failure if none turns up soon */
    @Override
    public Board get() {
        long start = System.nanoTime();
        for (int draws = 0; draws < MOST_DRAWS && System.nanoTime() - start < PATIENCE.toNanos(); draws++) {
            Interrupted.check();
            Board board = draw.get();
            if (!given.contains(board) && wanted.test(board)) {
                given.add(board);
                return board;
            }
        }
        throw new Failure(
                ExitCode.LIMIT,
                "found " + (given.isEmpty() ? "no such board" : "only " + given.size() + " of those boards")
                        + "; try another --size or --family");
    }

    /** Draws from any family or, since those seldom give a long game on a small board, the pieces of one tile. */
    static Board anyBoard(int size, Random random) {
        if (random.nextBoolean()) {
            List<Family> families = Cases.FAMILIES;
            return families.get(random.nextInt(families.size())).draw(size, random);
        }
        List<Long> cells = pieces(1 + random.nextInt(Math.min(size * size, MOST_PIECES)), random);
        cells.addAll(Collections.nCopies(size * size - cells.size(), 0L));
        Collections.shuffle(cells, random);
        return Boards.of(size, (row, column) -> cells.get(row * size + column));
    }

    /** Halves the largest legal tile, and then any of the pieces, until there are enough. */
    private static List<Long> pieces(int count, Random random) {
        List<Long> pieces = new ArrayList<>(List.of(Problem.MAX_TILE));
        while (pieces.size() < count) {
            int at = random.nextInt(pieces.size());
            long half = pieces.get(at) / 2;
            if (half > 1) {
                pieces.set(at, half);
                pieces.add(half);
            }
        }
        return pieces;
    }
}
