package dev.tilemax.hard;

import dev.tilemax.board.Board;
import dev.tilemax.board.Direction;
import java.util.Arrays;

/** One thread's search for the answer to a {@link Question}. Its methods return true to end the search. */
final class DepthFirstSearch {
    private static final int BOARDS_PER_CHECK_IN = 1024;
    private static final Wall[] WALLS = Wall.values();

    /** The buffers for one move of the sequence. */
    private record Level(Slide slide, Bound bound, Lines crossed) {}

    private final Question question;
    private final Board board;
    private final Level[] levels;
    private final Direction[] moves;
    private final Tally tally = new Tally();

    DepthFirstSearch(Question question) {
        this.question = question;
        this.board = question.search.board();
        this.levels = new Level[question.depth];
        this.moves = new Direction[question.depth];
        for (int i = 0; i < levels.length; i++) {
            levels[i] = new Level(new Slide(board.size()), new Bound(board.size()), new Lines(board.size()));
        }
    }

    void run() {
        if (open(Lines.of(board, false)) || open(Lines.of(board, true))) {
            question.close();
        }
        tally.handTo(question.search);
    }

    /** No board comes before the first move to look ahead from, so its stock is counted. */
    private boolean open(Lines lines) {
        Slide slide = levels[0].slide;
        slide.play(lines);
        long stock = Bound.stock(slide.toward(Wall.START), question.target, question.depth - 1);
        return withinBound(stock) && explore(lines, 0, stock);
    }

    /** Tries both moves along the lines, and all that may follow. The bound has allowed the stock that they leave. */
    private boolean explore(Lines lines, int movesMade, long stock) {
        int movesLeft = question.depth - movesMade - 1;
        if (movesLeft == 0) { // with no moves left, only the target itself is stock
            moves[movesMade] = Wall.START.direction(lines.vertical);
            question.search.offer(Arrays.asList(moves));
            return true;
        }
        if (tally.boards >= BOARDS_PER_CHECK_IN && !question.checkIn(tally)) {
            return true;
        }

        Level level = levels[movesMade];
        level.slide.play(lines);
        tally.boards += 2;
        level.bound.lookAhead(level.slide, stock, question.target, movesLeft);
        if (!level.bound.allowsAny()) { // most boards end here, and are not worth a place in the table
            tally.bound += 4;
            return false;
        }
        if (question.repeats.visitedBefore(lines, movesLeft) && !question.isOpening(movesMade)) {
            tally.repeats++;
            return false;
        }

        for (Wall wall : WALLS) {
            moves[movesMade] = wall.direction(lines.vertical);
            // A turn merges more than going on straight, so it tends to reach the target sooner.
            if (goAcross(level, wall, movesMade + 1) || goAlong(level, wall, movesMade + 1)) {
                return true;
            }
        }
        return false;
    }

    private boolean goAlong(Level level, Wall wall, int movesMade) {
        if (Repeats.sameAxisRepeats(level.slide, wall)) {
            tally.repeats++;
            return false;
        }
        long stock = level.bound.stockAlong(wall);
        return withinBound(stock) && explore(level.slide.toward(wall), movesMade, stock);
    }

    private boolean goAcross(Level level, Wall wall, int movesMade) {
        long stock = level.bound.stockAcross(wall);
        if (!withinBound(stock)) {
            return false;
        }
        level.crossed.cross(level.slide.toward(wall), wall);
        return explore(level.crossed, movesMade, stock);
    }

    private boolean withinBound(long stock) {
        if (Bound.allows(stock, question.target)) {
            return true;
        }
        tally.bound++;
        return false;
    }
}
