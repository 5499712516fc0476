package dev.tilemax.cli.show;

import dev.tilemax.board.Board;
import dev.tilemax.board.Direction;
import dev.tilemax.board.MoveEngine;
import java.util.ArrayList;
import java.util.List;

/**
 * What a drawing shows, as data.
 *
 * @param boards the start, then the board after each move
 * @param unchanged the numbers, counted from 1, of the moves that changed nothing
 */
public record Playback(List<Board> boards, List<Integer> unchanged) {
    public static Playback of(MoveEngine engine, Board start, List<Direction> moves) {
        List<Board> boards = new ArrayList<>(List.of(start));
        List<Integer> unchanged = new ArrayList<>();
        for (Step step : Step.play(engine, start, moves)) {
            if (step.changedNothing()) {
                unchanged.add(boards.size());
            }
            boards.add(step.after());
        }
        return new Playback(boards, unchanged);
    }
}
