package dev.tilemax.easy;

import dev.tilemax.board.Board;
import dev.tilemax.board.Direction;
import dev.tilemax.spi.Search;
import dev.tilemax.spi.Solver;
import java.util.ArrayList;
import java.util.List;

/** Plain backtracking: tries all four moves on every board, and prunes nothing. */
public final class EasySolver implements Solver {
    @Override
    public String name() {
        return "easy";
    }

    @Override
    public int defaultDepth() {
        return 5;
    }

    @Override
    public String description() {
        return "Plain backtracking over every sequence";
    }

    @Override
    public boolean concurrent() {
        return true;
    }

    @Override
    public void solve(Search search) {
        search.reportDepth(search.depth());
        explore(search, search.board(), new ArrayList<>());
    }

    private static void explore(Search search, Board board, List<Direction> moves) {
        if (search.improves(board.maxTile(), moves.size())) {
            search.offer(moves);
        }
        if (moves.size() == search.depth() || search.shouldStop()) {
            return;
        }
        search.count(Search.BOARDS, 4);
        for (Direction direction : Direction.values()) {
            moves.add(direction);
            explore(search, search.engine().move(board, direction), moves);
            moves.remove(moves.size() - 1);
        }
    }
}
