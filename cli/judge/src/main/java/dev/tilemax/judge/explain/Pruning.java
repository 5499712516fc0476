package dev.tilemax.judge.explain;

import static dev.tilemax.judge.problem.Problem.MAX_SIZE;

import com.google.common.primitives.Longs;
import dev.tilemax.judge.problem.Boards;
import dev.tilemax.message.Message;
import dev.tilemax.message.Messages;
import java.util.Locale;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The prunings that a solution of Hard needs, the most basic first. */
public enum Pruning {
    SKIP_IDLE_MOVES("if moved == board:\n    continue"),
    BOUND("if largest(board) * 2**moves_left <= best:\n    return"),
    STOCK_BOUND("""
    target = 2 * best
    stock = sum(tile for row in board for tile in row
                if tile * 2**moves_left >= target)
    if stock < target:
        return""");

    private final String code;

    Pruning(String code) {
        this.code = code;
    }

    /** Returns its few lines, in Python. */
    public String code() {
        return code;
    }

    /** Returns the name in reports and JSON, such as "stock-bound". */
    public String id() {
        return name().toLowerCase(Locale.ROOT).replace('_', '-');
    }

    /** Returns why it is sound, and where its lines belong. */
    public Message explanation() {
        return Messages.get("advice." + id());
    }

    /** Returns an input on which a search ends at once with this pruning, and visits most sequences without it. */
    String probeInput() {
        Random random = new Random(1);
        return switch (this) {
            // Nothing can move, yet the tiles are so many and so large that no bound gives up.
            case SKIP_IDLE_MOVES -> format((row, column) -> (row + column) % 2 == 0 ? 1024 : 512);
            // On a legal board the doubling bound saves too little to be timed: it ends a search early only if the
            // largest tile doubles on each of ten moves, which takes 1024 tiles. But negative tiles slide and merge
            // like any others, while the largest number stays 0, and doubling that cannot beat any best.
            case BOUND -> format((row, column) -> -2L * random.nextInt(3));
            // The small tiles sum to over 1024, but cannot grow that far in time. The doubling bound sees only the
            // large one.
            case STOCK_BOUND -> format((row, column) -> row == 9 && column == 9 ? 1024 : 2L << random.nextInt(2));
        };
    }

    private static String format(Boards.CellRule cells) {
        return Stream.of(Boards.square(MAX_SIZE, cells))
                .map(row -> Longs.join(" ", row))
                .collect(Collectors.joining("\n", MAX_SIZE + "\n", "\n"));
    }
}
