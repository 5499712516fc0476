package dev.tilemax.cli.show;

import com.google.gson.JsonArray;
import dev.tilemax.board.Board;
import dev.tilemax.board.Direction;
import dev.tilemax.board.MoveEngine;
import dev.tilemax.cli.terminal.Json;
import java.util.List;

/** What a drawing shows, as JSON. */
public final class MovesJson {
    private MovesJson() {}

    /** Returns the start, then the board after each move. */
    public static JsonArray boards(MoveEngine engine, Board start, List<Direction> moves) {
        JsonArray boards = new JsonArray();
        boards.add(Json.board(start));
        Step.play(engine, start, moves).forEach(step -> boards.add(Json.board(step.after())));
        return boards;
    }

    /** Returns the numbers, counted from 1, of the moves that changed nothing. */
    public static JsonArray unchanged(MoveEngine engine, Board start, List<Direction> moves) {
        JsonArray numbers = new JsonArray();
        List<Step> steps = Step.play(engine, start, moves);
        for (int i = 0; i < steps.size(); i++) {
            if (steps.get(i).changedNothing()) {
                numbers.add(i + 1);
            }
        }
        return numbers;
    }
}
