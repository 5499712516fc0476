package dev.tilemax.judge.explain.trace;

import com.google.common.collect.HashMultiset;
import com.google.common.collect.Multiset;
import dev.tilemax.judge.explain.place.CodeRange;
import dev.tilemax.judge.explain.place.Node;
import dev.tilemax.judge.explain.place.Outline;
import dev.tilemax.judge.explain.probe.Function;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;

/**
 * Finds the part of a function that makes the move in one direction, be it a branch, a case or one of four sections in
 * a row. That part is known by its loops: they run in this move, and not in the moves of the other directions.
 */
final class DirectionCode {
    /** A loop that serves both directions of one axis runs in half of the moves, or a few more if some are skipped. */
    private static final double MOST_SHARE_OF_MOVES = 0.65;

    private DirectionCode() {}

    /**
     * Returns the outermost loops of one direction, in the order of the source. There are none if code that all
     * directions share may have merged tiles, since the fault may as well be there.
     *
     * @param ran the loops that the function entered in the move in question
     * @param moves the same for each of its moves
     */
    static List<Node> loops(List<Node> ran, List<List<Node>> moves) {
        Multiset<Node> counts = HashMultiset.create();
        // The loop over directions is entered once, but runs in every move that one of the loops inside it does.
        moves.forEach(move -> counts.addAll(move.stream()
                .flatMap(loop -> Stream.concat(Stream.of(loop), loop.ancestors()))
                .distinct()
                .toList()));
        List<Node> own = ran.stream()
                .filter(loop -> counts.count(loop) <= MOST_SHARE_OF_MOVES * moves.size())
                .toList();
        List<Node> outermost = own.stream()
                .distinct()
                .filter(loop -> loop.ancestors().noneMatch(own::contains))
                .sorted(Comparator.comparingInt(Node::start))
                .toList();
        boolean sharedMerge = ran.stream()
                .flatMap(Outline::merges)
                .filter(merge -> merge.ancestors().noneMatch(own::contains))
                .anyMatch(
                        merge -> merge.ancestors().filter(Node::isLoop).limit(1).anyMatch(ran::contains));
        return sharedMerge ? List.of() : outermost;
    }

    /** Returns the lines of those loops with the branches around them, or without any loops the whole function. */
    static CodeRange lines(Function function, List<Node> loops) {
        Stream<Node> branches = loops.stream()
                .map(loop -> loop.ancestors()
                        .takeWhile(outer -> !outer.isLoop()
                                && outer.start() > function.code().start()
                                && holdsOnly(outer, loops))
                        .reduce(loop, (inner, outer) -> outer));
        return CodeRange.around(branches).orElseGet(function::lines);
    }

    private static boolean holdsOnly(Node code, List<Node> loops) {
        return code.loops()
                .allMatch(loop -> loops.contains(loop) || loop.ancestors().anyMatch(loops::contains));
    }
}
