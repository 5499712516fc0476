package dev.tilemax.cli.show;

import dev.tilemax.board.Board;
import dev.tilemax.board.Direction;
import dev.tilemax.board.MoveEngine;
import dev.tilemax.message.Messages;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;

/** Moves played on a board, for a drawing, a page or JSON to show. */
public final class Playback {
    final List<Step> steps = new ArrayList<>();
    private final List<Board> boards = new ArrayList<>();

    public Playback(Board start, List<Direction> moves) {
        boards.add(start);
        for (Direction move : moves) {
            Board before = boards.get(steps.size());
            Board after = MoveEngine.standard().move(before, move);
            steps.add(new Step(before, move, after));
            boards.add(after);
        }
    }

    /** Returns the start, then the board after each move. */
    public List<Board> boards() {
        return boards;
    }

    /** Returns the numbers, counted from 1, of the moves that changed nothing. */
    public List<Integer> unchanged() {
        return IntStream.rangeClosed(1, steps.size())
                .filter(number -> steps.get(number - 1).changedNothing())
                .boxed()
                .toList();
    }

    /** Returns the largest tile at the end. */
    public long best() {
        return boards.get(steps.size()).maxTile();
    }

    /** Returns the {@link #boards}, each under a heading. */
    public List<Panel> panels() {
        List<Panel> panels = new ArrayList<>();
        panels.add(Panel.of(Messages.get("drawing.start"), boards.get(0).toRows()));
        steps.forEach(step -> panels.add(step.panel(panels.size())));
        return panels;
    }
}
