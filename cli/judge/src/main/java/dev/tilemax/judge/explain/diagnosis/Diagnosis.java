package dev.tilemax.judge.explain.diagnosis;

import dev.tilemax.board.Board;
import dev.tilemax.board.Direction;
import dev.tilemax.judge.explain.mistake.Mistakes;
import dev.tilemax.judge.explain.model.Grid;
import dev.tilemax.judge.explain.model.Keeping;
import dev.tilemax.judge.explain.model.Model;
import dev.tilemax.judge.explain.model.MoveRule;
import dev.tilemax.judge.problem.Boards;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/**
 * The mistakes that explain a program's answers.
 *
 * @param mistakes none, one or two
 * @param model a program with just these mistakes, if they explain every answer
 */
public record Diagnosis(List<NamedMistake> mistakes, Optional<Model> model) {
    public static final Diagnosis NONE = new Diagnosis(List.of(), Optional.empty());

    /**
     * Names those confirmed mistakes of the first hypothesis that all the others share. If that is only half of a pair,
     * it must explain the counterexample alone: else it may be there just to help the other imitate an unknown fault.
     */
    static Diagnosis of(List<Hypothesis> alike, List<SuspectedMistake> confirmed, Observation counterexample) {
        Hypothesis leader = alike.get(0);
        List<SuspectedMistake> shared = confirmed.stream()
                .filter(suspected -> suspected.directionsIn(alike).size() == alike.size())
                .toList();
        if (!counterexample.confirms(Hypothesis.of(shared, leader.style()).model())) {
            return NONE;
        }
        boolean whole = shared.equals(leader.mistakes());
        return new Diagnosis(
                shared.stream()
                        .map(suspected -> NamedMistake.of(suspected, suspected.directionsIn(alike), whole))
                        .toList(),
                whole ? Optional.of(Hypothesis.of(shared, Model.RIGHT).model()) : Optional.empty());
    }

    public boolean names(Set<String> ids) {
        return mistakes.stream().map(NamedMistake::id).anyMatch(ids::contains);
    }

    public boolean blamesAMove() {
        return names(Mistakes.IN_A_MOVE);
    }

    /** Returns how many moves the mistakes add to those allowed, which is negative if they stop the search early. */
    public int extraMoves() {
        return model.map(named -> named.traversal().extraMoves()).orElse(0);
    }

    /** Tells whether a program with just these mistakes would make no board that the rules do not. */
    public boolean rulesOutIllegalMoves() {
        return model.filter(named -> named.rules().equals(Model.RIGHT.rules())
                        && named.keeping().equals(Keeping.COPIES))
                .isPresent();
    }

    /** Tells whether such a program would play every move from a board rightly, however it has turned the board. */
    public boolean rulesOutMissingMove(Board board) {
        return model.filter(named -> named.equals(
                        new Model(named.rules(), Keeping.COPIES, Model.RIGHT.traversal(), Model.RIGHT.reading())))
                .filter(named -> Boards.imagesOf(board).stream().allMatch(image -> movesRightly(named, image)))
                .isPresent();
    }

    private static boolean movesRightly(Model named, Board board) {
        Grid grid = Grid.of(board);
        return Stream.of(Direction.values())
                .allMatch(move ->
                        named.rule(move).move(grid, move).withoutFlags().equals(MoveRule.RIGHT.move(grid, move)));
    }
}
