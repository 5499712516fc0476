package dev.tilemax.judge.explain.mistake;

import com.google.common.collect.Sets;
import dev.tilemax.board.Board;
import dev.tilemax.judge.explain.mistake.Mistake.Context;
import dev.tilemax.judge.explain.model.Model;
import dev.tilemax.judge.explain.model.Predictor;
import java.util.List;
import java.util.OptionalLong;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The list of all mistakes. A report names two in this order. */
public final class Mistakes {
    /** The mistakes that lie in the code that makes a move, and not in the search around it. */
    public static final Set<String> IN_A_MOVE = Sets.union(
            MoveMistakes.ALL.stream().map(Mistake::id).collect(Collectors.toSet()), Set.of("stale-merge-flags"));

    /** Those that lie in the loop that merges a line's tiles. */
    public static final Set<String> IN_A_MERGE =
            Set.of("merges-twice", "cascades", "one-merge-per-line", "merges-across", "boxed-comparison");

    /** Those that lie where a board is copied or restored. */
    public static final Set<String> IN_A_COPY = Set.of("board-not-restored", "rows-shared", "shared-backup");

    /** Those in a flag or a test that the search and its moves share, so that they may lie in either. */
    public static final Set<String> IN_SEARCH_OR_MOVE =
            Set.of("stale-merge-flags", "move-taken-for-idle", "merging-moves-only");

    private static final Pattern ROW_ASSIGNED = Pattern.compile("(?m)\\w\\[\\w+]\\s*=\\s*\\w+\\[\\w+]\\s*(?:;|$)");

    private Mistakes() {}

    public static List<Mistake> all() {
        return Stream.of(MoveMistakes.ALL, KeepingMistakes.ALL, SearchMistakes.ALL, ReadingMistakes.ALL)
                .flatMap(List::stream)
                .toList();
    }

    /** Tells whether some code looks as if it copies a board, but not the rows in it. */
    public static boolean mayShareRows(String code) {
        return KeepingMistakes.copiesOuterList(code)
                || ROW_ASSIGNED.matcher(code).find();
    }

    /** Tells whether the commonest form of a mistake gets a board wrong. It is false for a board too large to tell. */
    public static boolean defeats(Board board, Mistake mistake, int depth) {
        Predictor predictor = new Predictor(board, depth);
        OptionalLong right = predictor.answer(Model.RIGHT);
        Model wrong =
                mistake.variants().apply(new Context(depth, "", true)).get(0).model();
        return right.isPresent() && predictor.answer(wrong).orElse(right.getAsLong()) != right.getAsLong();
    }
}
