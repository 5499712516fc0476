package dev.tilemax.cli.judge.diagnosis;

import static dev.tilemax.cli.judge.model.LineRules.CORRECT;
import static dev.tilemax.cli.judge.model.LineRules.MERGE;
import static dev.tilemax.cli.judge.model.LineRules.MERGE_BACKWARD;
import static dev.tilemax.cli.judge.model.LineRules.MERGE_BOTH_WAYS;
import static dev.tilemax.cli.judge.model.LineRules.MERGE_ONWARD;
import static dev.tilemax.cli.judge.model.LineRules.SLIDE;
import static dev.tilemax.cli.judge.model.LineRules.betweenSlides;
import static dev.tilemax.cli.judge.model.LineRules.mergeAtMost;
import static dev.tilemax.cli.judge.model.LineRules.untilSettled;

import com.google.common.collect.Collections2;
import dev.tilemax.board.Direction;
import dev.tilemax.cli.judge.model.CuttingSearch;
import dev.tilemax.cli.judge.model.CuttingSearch.Cut;
import dev.tilemax.cli.judge.model.LineRule;
import dev.tilemax.cli.judge.model.Model;
import dev.tilemax.cli.judge.model.Mover;
import dev.tilemax.cli.judge.model.SharedBoard;
import dev.tilemax.cli.judge.model.Strategies;
import dev.tilemax.cli.judge.model.Strategy;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Stream;

/** How programs with each mistake behave. */
public final class MistakeModels {
    private MistakeModels() {}

    /** Returns one model for each common way of writing the mistake, and each order of directions if that matters. */
    public static List<Model> of(Mistake mistake) {
        return switch (mistake) {
            case MERGES_TWICE -> moving(MERGE_ONWARD);
            case CASCADES -> moving(MERGE_BOTH_WAYS, MERGE_BACKWARD, untilSettled(CORRECT));
            case WRONG_END ->
                List.of(Model.moving(Mover.CORRECT.except(
                        Set.of(Direction.RIGHT, Direction.DOWN), Mover.of(betweenSlides(MERGE.backwards())))));
            case GAP_BLOCKS_MERGE -> moving(MERGE.then(SLIDE));
            case GAP_AFTER_MERGE -> moving(SLIDE.then(MERGE));
            case ONE_MERGE_PER_LINE -> moving(betweenSlides(mergeAtMost(1)));
            case START_IGNORED -> searching(Strategies.RECORDING_MERGED_TILES, Strategies.RECORDING_AFTER_MERGES);
            case LEAF_ONLY -> searching(Strategies.RECORDING_LEAVES);
            case ONE_MOVE_SHORT -> searching(Strategies.EVERY_MOVE.withExtraMoves(-1));
            case ONE_MOVE_LONG -> searching(Strategies.EVERY_MOVE.withExtraMoves(1));
            case MERGING_MOVES_ONLY -> searching(Strategies.MERGING_MOVES);
            case BOARD_NOT_RESTORED ->
                inEveryOrder(order -> searching(Strategies.movingInPlace(order), new SharedBoard(order)));
            case GREEDY ->
                inEveryOrder(order -> searching(Strategies.greedy(order, false), Strategies.greedy(order, true)));
            case PER_DEPTH_BEST ->
                inEveryOrder(order -> searching(
                        new CuttingSearch(order, false, Cut.BELOW_BEST_AT_DEPTH),
                        new CuttingSearch(order, true, Cut.BELOW_BEST_AT_DEPTH)));
        };
    }

    /**
     * Returns further models for the mistakes that can more than double a tile in one move. They make the textbook
     * bound unsound, so a program that has it answers otherwise than one that has not, with no second mistake.
     */
    static List<Model> withTextbookBound(Mistake mistake) {
        if (mistake != Mistake.MERGES_TWICE && mistake != Mistake.CASCADES) {
            return List.of();
        }
        List<Model> models = new ArrayList<>();
        for (Model plain : of(mistake)) {
            models.addAll(inEveryOrder(order -> Stream.of(Cut.CANNOT_BEAT_BEST, Cut.CANNOT_REACH_BEST)
                    .map(cut -> new Model(plain.mover(), new CuttingSearch(order, true, cut)))
                    .toList()));
        }
        return models;
    }

    private static List<Model> moving(LineRule... rules) {
        return Stream.of(rules).map(Mover::of).map(Model::moving).toList();
    }

    private static List<Model> searching(Strategy... strategies) {
        return Stream.of(strategies).map(Model::searching).toList();
    }

    private static List<Model> inEveryOrder(Function<List<Direction>, List<Model>> models) {
        return Collections2.orderedPermutations(List.of(Direction.values())).stream()
                .flatMap(order -> models.apply(order).stream())
                .toList();
    }
}
