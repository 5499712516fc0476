package dev.tilemax.testing;

import dev.tilemax.board.Board;
import dev.tilemax.board.Direction;
import dev.tilemax.board.MoveEngine;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** The reference for tests: visits every board within the depth, level by level, and cuts nothing. */
public final class Exhaustive {
    /** The largest tile, and the fewest moves that make it. */
    public record Answer(long best, int fewestMoves) {}

    private Exhaustive() {}

    public static Answer solve(Board start, int depth) {
        List<Answer> answers = answersUpTo(start, depth);
        return answers.get(answers.size() - 1);
    }

    /** Returns the answer for each depth from 0, up to the given one or the first at which no new board appears. */
    public static List<Answer> answersUpTo(Board start, int depth) {
        Answer answer = new Answer(start.maxTile(), 0);
        List<Answer> answers = new ArrayList<>(List.of(answer));
        Set<Board> seen = new HashSet<>(Set.of(start));
        List<Board> level = List.of(start);
        for (int moves = 1; moves <= depth && !level.isEmpty(); moves++) {
            List<Board> next = new ArrayList<>();
            for (Board board : level) {
                for (Direction direction : Direction.values()) {
                    Board moved = MoveEngine.standard().move(board, direction);
                    if (seen.add(moved)) {
                        next.add(moved);
                    }
                    if (moved.maxTile() > answer.best()) {
                        answer = new Answer(moved.maxTile(), moves);
                    }
                }
            }
            answers.add(answer);
            level = next;
        }
        return answers;
    }
}
