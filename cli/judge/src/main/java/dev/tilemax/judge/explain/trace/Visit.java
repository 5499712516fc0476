package dev.tilemax.judge.explain.trace;

import java.util.List;

/** A board that the program reached, and how many moves it had made by then. */
record Visit(int moves, RawBoard board) {
    static int deepest(List<Visit> visits) {
        return visits.stream().mapToInt(Visit::moves).max().orElse(0);
    }

    /** Some programs count a first call that makes no move. The first of the visits is the start. */
    static boolean countsAnIdleCall(List<Visit> visits, int depth) {
        RawBoard start = visits.get(0).board;
        return deepest(visits) - 1 == depth
                && visits.stream().allMatch(visit -> visit.moves > 1 || start.isLike(visit.board));
    }

    Visit after(int moreMoves) {
        return new Visit(moves + moreMoves, board);
    }
}
