package dev.tilemax.cli.command.solve;

import com.google.common.collect.HashMultiset;
import com.google.common.collect.Multiset;
import dev.tilemax.board.Board;
import dev.tilemax.board.Direction;
import dev.tilemax.cli.io.Json;
import dev.tilemax.spi.CutListener;
import java.util.ArrayList;
import java.util.List;

/** Keeps those of one search's cuts that {@code --cuts} may show: the first ones, and later ones near the root. */
final class CutRecorder implements CutListener {
    /** The pass is a heading, or empty if the solver makes only one. */
    record Cut(String pass, String moves, String pruning, String reason) {}

    static final int MOST_IN_JSON = 1000;

    /** Bounds the memory, however many passes and prunings a solver has. */
    private static final int MOST_KEPT = 20_000;

    private final List<Cut> kept = new ArrayList<>();

    /** How many cuts each pruning has made at each depth of this pass. */
    private final Multiset<String> perLevel = HashMultiset.create();

    private String pass = "";
    private long passes;
    private long total;

    @Override
    public synchronized void startPass(String question) {
        pass = "Pass " + ++passes + ": " + question;
        perLevel.clear();
    }

    @Override
    public synchronized void cut(List<Direction> moves, String pruning, String reason) {
        // No drawing reaches deeper, or has room for more cuts of one pruning at one depth.
        boolean drawable = kept.size() < MOST_KEPT
                && moves.size() <= CutTree.MOST_EXPANDED
                && perLevel.add(moves.size() + " " + pruning, 1) < CutTree.MOST_LINES;
        if (++total <= MOST_IN_JSON || drawable) {
            kept.add(new Cut(pass, Direction.letters(moves), pruning.strip(), reason.strip()));
        }
    }

    synchronized String draw(Board start) {
        return new CutTree(kept, total).draw(start);
    }

    synchronized Json addTo(Json answer) {
        List<Json> first = kept.stream()
                .limit(MOST_IN_JSON)
                .map(cut -> new Json()
                        .add("moves", cut.moves)
                        .add("pruning", cut.pruning)
                        .add("reason", cut.reason))
                .toList();
        return answer.add("cuts", first).add("cutsLeftOut", total - first.size());
    }
}
