package dev.tilemax.cli.show;

import dev.tilemax.board.Board;
import dev.tilemax.board.Direction;
import dev.tilemax.board.MoveEngine;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;

/**
 * What a drawing shows, as data.
 *
 * @param boards the start, then the board after each move
 */
public record Playback(List<Board> boards) {
    public static Playback of(MoveEngine engine, Board start, List<Direction> moves) {
        List<Board> boards = new ArrayList<>(List.of(start));
        Step.play(engine, start, moves).forEach(step -> boards.add(step.after()));
        return new Playback(boards);
    }

    /** Returns the numbers, counted from 1, of the moves that changed nothing. */
    public List<Integer> unchanged() {
        return IntStream.range(1, boards.size())
                .filter(move -> boards.get(move).equals(boards.get(move - 1)))
                .boxed()
                .toList();
    }
}
