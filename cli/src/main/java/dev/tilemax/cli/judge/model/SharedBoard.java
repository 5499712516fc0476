package dev.tilemax.cli.judge.model;

import dev.tilemax.board.Direction;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Backtracking on one board that is never put back, so that all the calls together play one long game. */
public record SharedBoard(List<Direction> order) implements Strategy {
    private record Call(Grid grid, int movesLeft) {}

    @Override
    public long answer(Grid start, Mover mover, int depth) {
        return play(new Call(start, depth), mover, new HashMap<>()).maxTile();
    }

    /** Returns the board that a call leaves behind. That depends on the call alone, so it is worked out once. */
    private Grid play(Call call, Mover mover, Map<Call, Grid> known) {
        Grid grid = call.movesLeft() == 0 ? call.grid() : known.get(call);
        if (grid == null) {
            grid = call.grid();
            for (Direction direction : order) {
                grid = play(new Call(mover.move(grid, direction), call.movesLeft() - 1), mover, known);
            }
            known.put(call, grid);
        }
        return grid;
    }
}
