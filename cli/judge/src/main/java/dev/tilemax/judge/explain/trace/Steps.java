package dev.tilemax.judge.explain.trace;

import dev.tilemax.board.Direction;
import dev.tilemax.judge.explain.probe.Call;
import dev.tilemax.judge.explain.probe.Function;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/**
 * One reading of a log as a search: the moves that the program made, in their order.
 *
 * @param shownBy the functions whose calls are the steps
 * @param recursive whether a step is a call of the search by itself, and not a call that makes a move
 * @param complete whether the log is known to hold every step
 */
record Steps(RawBoard start, List<LoggedMove> all, Set<Function> shownBy, boolean recursive, boolean complete) {
    static final int DIRECTIONS = Direction.values().length;

    /**
     * A move, true or false.
     *
     * @param from the call that shows the step that made {@code before}, unless that is the start
     * @param moves how many have been made after it
     * @param call the call that shows {@code after}
     */
    record LoggedMove(Optional<Call> from, int moves, RawBoard before, RawBoard after, Call call) {
        boolean isLegal() {
            return before.leadsTo(after);
        }
    }

    /** Returns the steps that start where one does, that one included. */
    List<LoggedMove> siblingsOf(LoggedMove step) {
        return all.stream()
                .filter(other ->
                        other.from.equals(step.from) && other.moves == step.moves && other.before.equals(step.before))
                .toList();
    }

    /** Returns the function that calls itself for each move, or the code that has the moves made. */
    Optional<Function> search() {
        return recursive ? Optional.of(lastCall().function()) : lastCall().calledFrom();
    }

    Call lastCall() {
        return all.get(all.size() - 1).call();
    }

    int deepest() {
        return all.stream().mapToInt(LoggedMove::moves).max().orElse(0);
    }

    /** Returns the steps that change the board, without those that repeat another. */
    Stream<LoggedMove> changes() {
        Set<List<RawBoard>> seen = new HashSet<>();
        return all.stream()
                .filter(step -> !step.before.isLike(step.after) && seen.add(List.of(step.before, step.after)));
    }

    /** A step after a false one may start from cells that are no board, so only the first counts. */
    Optional<LoggedMove> firstIllegal() {
        return all.stream().filter(step -> !step.isLegal()).findFirst();
    }

    boolean reachOrGoWrong(int moves) {
        return deepest() >= moves || firstIllegal().isPresent();
    }

    /** Tells whether over a third of the legal changes leave the board turned. */
    boolean turnBoards() {
        List<LoggedMove> legal = changes().filter(LoggedMove::isLegal).toList();
        long turned = legal.stream()
                .filter(step -> step.before.withinOneMove().noneMatch(step.after::equals))
                .count();
        return 3 * turned > legal.size();
    }

    /** Tells whether each call of the search is given a direction, and only then makes that move. */
    boolean moveAfterTheCall() {
        return all.stream().filter(step -> step.moves == 0).count() > 1;
    }

    /** Returns the start, and then the board after each step. */
    List<Visit> toVisits() {
        return Stream.concat(
                        Stream.of(new Visit(0, start)), all.stream().map(step -> new Visit(step.moves, step.after)))
                .toList();
    }
}
