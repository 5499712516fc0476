package dev.tilemax.cli.show;

import dev.tilemax.board.Board;
import dev.tilemax.board.Direction;
import dev.tilemax.message.Message;
import dev.tilemax.message.Messages;
import java.util.BitSet;

/** One move, and the boards on both sides of it. Cells are numbered row by row, from 0. */
record Step(Board before, Direction direction, Board after) {
    private static long tile(Board board, int cell) {
        return board.tile(cell / board.size(), cell % board.size());
    }

    /** Returns the later board with its merges marked, under a heading that gives the move this number. */
    Panel panel(int number) {
        BitSet merged = mergedCells();
        String key = switch (merged.cardinality()) {
            case 0 -> changedNothing() ? "drawing.move.idle" : "drawing.move";
            case 1 -> "drawing.move.merge";
            default -> "drawing.move.merges";
        };
        Message heading = Messages.get(key, number, Messages.nameOf(direction), merged.cardinality());
        return new Panel(heading, after.toRows(), merged);
    }

    boolean changedNothing() {
        return before.equals(after);
    }

    /**
     * Returns the cells that hold a tile made by this move. This does not repeat the rules of merging. Tiles keep their
     * order in a line, so each tile of the later board is made of the next earlier tiles that add up to it.
     */
    BitSet mergedCells() {
        BitSet cells = new BitSet();
        for (int line = 0; line < before.size(); line++) {
            int filled = 0;
            long arrived = 0;
            for (int distance = 0; distance < before.size(); distance++) {
                long tile = tile(before, cell(line, distance));
                int destination = cell(line, filled);
                arrived += tile;
                if (tile != 0 && arrived == tile(after, destination)) {
                    cells.set(destination, arrived != tile);
                    filled++;
                    arrived = 0;
                }
            }
        }
        return cells;
    }

    /** Returns the cell of a row or column at a distance from the wall that the tiles move toward. */
    private int cell(int line, int distance) {
        int size = before.size();
        return switch (direction) {
            case LEFT -> line * size + distance;
            case RIGHT -> line * size + size - 1 - distance;
            case UP -> distance * size + line;
            case DOWN -> (size - 1 - distance) * size + line;
        };
    }
}
