package dev.tilemax.board;

/** The plain statement of the rules, against which every answer is replayed. */
final class StandardMoveEngine implements MoveEngine {
    static final MoveEngine INSTANCE = new StandardMoveEngine();

    private StandardMoveEngine() {}

    @Override
    public Board move(Board board, Direction direction) {
        int size = board.size();
        long[] moved = new long[size * size];
        for (int line = 0; line < size; line++) {
            switch (direction) {
                case LEFT -> slide(board, moved, line * size, 1);
                case RIGHT -> slide(board, moved, line * size + size - 1, -1);
                case UP -> slide(board, moved, line, size);
                case DOWN -> slide(board, moved, (size - 1) * size + line, -size);
            }
        }
        return new Board(size, moved);
    }

    /** Slides the line that starts at the cell {@code wall} and leads away from it in strides of {@code step}. */
    private static void slide(Board board, long[] moved, int wall, int step) {
        int free = wall;
        long mergeable = 0; // the tile placed last, unless a merge made it
        for (int i = 0; i < board.size(); i++) {
            long tile = board.tileAt(wall + i * step);
            if (tile == 0) {
                continue;
            }
            if (tile == mergeable) {
                moved[free - step] = 2 * tile;
                mergeable = 0;
            } else {
                moved[free] = tile;
                mergeable = tile;
                free += step;
            }
        }
    }
}
