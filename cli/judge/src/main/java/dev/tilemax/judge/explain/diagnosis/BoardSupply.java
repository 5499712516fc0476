package dev.tilemax.judge.explain.diagnosis;

import dev.tilemax.board.Board;
import dev.tilemax.judge.problem.Boards;
import dev.tilemax.judge.problem.Case;
import dev.tilemax.judge.problem.Cases;
import dev.tilemax.judge.problem.Problem;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Random;

/** An endless supply of small boards on which mistakes are likely to show. It is the same in every run. */
final class BoardSupply {
    private static final int LARGEST_EXPONENT = Long.numberOfTrailingZeros(Problem.MAX_TILE);

    private final Random random = new Random(2048);
    private final List<Board> suite = new ArrayList<>();

    private int drawn;

    BoardSupply(Problem problem) {
        Cases.suite(problem).stream()
                .map(Case::board)
                .filter(board -> board.size() <= Questions.LARGEST_SIZE)
                .forEach(suite::add);
        Collections.shuffle(suite, random);
    }

    /** Draws from the suite, which was chosen to expose mistakes, and at random, in turns. */
    Board next() {
        drawn++;
        if (drawn % 2 == 0) {
            return turned(suite.get(drawn / 2 % suite.size()));
        }
        return drawn % 8 == 1 ? turned(withOneLine()) : withFewValues();
    }

    /** Returns a board a little unlike the given one. A rare mistake that shows on the one often shows on the other. */
    Board near(Board board) {
        int size = board.size();
        long[][] rows = board.toRows();
        int row = random.nextInt(size);
        int column = random.nextInt(size);
        int otherRow = random.nextInt(size);
        int otherColumn = random.nextInt(size);
        switch (random.nextInt(4)) {
            case 0 -> rows[row][column] = 2L << random.nextInt(LARGEST_EXPONENT);
            case 1 -> Collections.swap(Arrays.asList(rows), row, otherRow);
            default -> {
                rows[row][column] = board.tile(otherRow, otherColumn);
                rows[otherRow][otherColumn] = board.tile(row, column);
            }
        }
        Board changed = Board.of(rows);
        return changed.equals(board) ? next() : turned(changed);
    }

    /** Tiles of a few neighbouring values make long games with many merges. */
    private Board withFewValues() {
        int size = 2 + random.nextInt(2) + random.nextInt(2) + random.nextInt(5) / 4;
        int values = 2 + random.nextInt(4);
        int least = 1 + random.nextInt(LARGEST_EXPONENT - values + 1);
        int emptyPercent = random.nextInt(50);
        return Boards.of(
                size, (row, column) -> random.nextInt(100) < emptyPercent ? 0 : 1L << (least + random.nextInt(values)));
    }

    /** With nothing in other lines to make up for it, a fault in how one line merges decides the answer. */
    private Board withOneLine() {
        int size = 4 + random.nextInt(2);
        long[][] rows = new long[size][size];
        Arrays.setAll(rows[random.nextInt(size)], column -> 2L << (random.nextInt(3) / 2 + random.nextInt(8) / 7));
        return Board.of(rows);
    }

    private Board turned(Board board) {
        List<Board> images = Boards.imagesOf(board);
        return images.get(random.nextInt(images.size()));
    }
}
