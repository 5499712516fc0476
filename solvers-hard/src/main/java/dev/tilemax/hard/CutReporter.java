package dev.tilemax.hard;

import dev.tilemax.board.Direction;
import dev.tilemax.spi.CutListener;
import dev.tilemax.spi.Search;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Puts cuts into words for {@code --cuts}. The search cuts an axis at a time, so each call reports two moves. */
record CutReporter(CutListener listener) {
    /** Returns null if nobody listens, so that a search pays one null check per cut and nothing else. */
    static @Nullable CutReporter of(Search search) {
        CutListener listener = search.cutListener().orElse(null);
        return listener == null ? null : new CutReporter(listener);
    }

    static void startPass(Search search, String method, long target, int moves) {
        CutReporter reporter = of(search);
        if (reporter != null) {
            String within = moves == Search.UNLIMITED ? "" : " within " + moves(moves);
            reporter.listener.startPass("can " + target + " be made" + within + "? (" + method + ")");
        }
    }

    /** The stock and the moves left are those after the move that is cut. */
    void bound(List<Direction> before, boolean vertical, long stock, long target, int movesLeft) {
        long smallest = 1L << Math.max(1, StockBound.criticalExponent(target, movesLeft));
        String counted = " (tiles from " + smallest + " count, with " + moves(movesLeft) + " left)";
        report(before, vertical, Prunings.BOUND, "stock " + stock + " < target " + target + counted);
    }

    /** A beam looks at the stock one move later than the move that is cut. */
    void boundAhead(List<Direction> before, boolean vertical, long stock, long target) {
        String reason = "any next move leaves a stock of at most " + stock + " < target " + target;
        report(before, vertical, Prunings.BOUND, reason);
    }

    /** Reports a cut by {@link Repeats#sameAxisRepeats}, after the moves of this slide. */
    void sameAxis(List<Direction> before, boolean vertical, Slide slide) {
        String reason = slide.merged()
                ? "the move before left the same " + lines(vertical) + " as its opposite"
                : "the move before merged nothing, so this one alone does the same";
        report(before, vertical, Prunings.REPEATS, reason);
    }

    void transposition(List<Direction> before, boolean vertical) {
        String reason = "these " + lines(vertical) + " were searched before, with at least as many moves left";
        report(before, vertical, Prunings.REPEATS, reason);
    }

    private void report(List<Direction> before, boolean vertical, String pruning, String reason) {
        for (Wall wall : Wall.values()) {
            List<Direction> moves = new ArrayList<>(before);
            moves.add(wall.direction(vertical));
            listener.cut(moves, pruning, reason);
        }
    }

    private static String moves(int count) {
        return count == 1 ? "1 move" : count + " moves";
    }

    private static String lines(boolean vertical) {
        return vertical ? "columns" : "rows";
    }
}
