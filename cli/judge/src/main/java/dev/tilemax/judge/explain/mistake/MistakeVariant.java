package dev.tilemax.judge.explain.mistake;

import com.google.common.collect.Sets;
import dev.tilemax.board.Direction;
import dev.tilemax.judge.explain.model.Keeping;
import dev.tilemax.judge.explain.model.Model;
import dev.tilemax.judge.explain.model.MoveRule;
import dev.tilemax.judge.explain.model.Traversal;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.function.UnaryOperator;

/**
 * One way of making a mistake, in some directions. Right programs differ in style, which changes none of their answers,
 * but a mistake may expose it.
 *
 * @param change puts the mistake into a model. The parts that it puts in must be the same objects each time
 * @param exposesOrder whether answers then depend on the order of directions, and on whether idle moves are skipped
 * @param exposesBound whether they depend on the use of the textbook bound
 */
public record MistakeVariant(
        Set<Direction> directions, UnaryOperator<Model> change, boolean exposesOrder, boolean exposesBound) {
    public static final Set<Direction> EVERY_DIRECTION = Sets.immutableEnumSet(EnumSet.allOf(Direction.class));

    /** Every set of one to four directions, the largest first. */
    static final List<Set<Direction>> DIRECTION_SETS = Sets.powerSet(EVERY_DIRECTION).stream()
            .filter(directions -> !directions.isEmpty())
            .<Set<Direction>>map(Sets::immutableEnumSet)
            .sorted(Comparator.comparingInt(directions -> -directions.size()))
            .toList();

    static final Set<Direction> VERTICAL = Sets.immutableEnumSet(Direction.UP, Direction.DOWN);
    static final Set<Direction> HORIZONTAL = Sets.immutableEnumSet(Direction.LEFT, Direction.RIGHT);

    static MistakeVariant of(UnaryOperator<Model> change) {
        return new MistakeVariant(EVERY_DIRECTION, change, false, false);
    }

    /** Returns the variants that put one of these parts into a move, in each set of directions. */
    @SafeVarargs
    static <T> List<MistakeVariant> ofMoves(BiFunction<MoveRule, T, MoveRule> with, T... parts) {
        List<MistakeVariant> variants = new ArrayList<>();
        for (Set<Direction> directions : DIRECTION_SETS) {
            for (T part : parts) {
                UnaryOperator<MoveRule> change = rule -> with.apply(rule, part);
                variants.add(
                        new MistakeVariant(directions, model -> model.withRules(directions, change), false, false));
            }
        }
        return variants;
    }

    static MistakeVariant ofKeeping(Set<Direction> directions, Keeping keeping) {
        Keeping confined = attempt -> directions.contains(attempt.direction()) ? keeping.after(attempt) : attempt.own();
        return new MistakeVariant(directions, model -> model.withKeeping(confined), true, true);
    }

    static MistakeVariant ofTraversal(UnaryOperator<Traversal> change) {
        return of(model -> model.withTraversal(change));
    }

    /** Returns this variant in a program that skips idle moves. */
    MistakeVariant skippingIdle() {
        return new MistakeVariant(
                directions,
                model -> change.apply(model).withTraversal(Traversal::skippingIdle),
                exposesOrder,
                exposesBound);
    }

    MistakeVariant exposingOrder() {
        return new MistakeVariant(directions, change, true, exposesBound);
    }

    MistakeVariant exposingBound() {
        return new MistakeVariant(directions, change, exposesOrder, true);
    }

    /** Tells whether the directions are all four, or those along one axis, which programs tend to treat alike. */
    public boolean isSymmetric() {
        return List.of(EVERY_DIRECTION, VERTICAL, HORIZONTAL).contains(directions);
    }

    /** Returns the program that has this mistake and no other. It tries the faulty directions first. */
    public Model model() {
        List<Direction> order = List.copyOf(Sets.union(directions, EVERY_DIRECTION));
        return change.apply(Model.RIGHT.withTraversal(search -> search.inStyle(order, search.bound(), false)));
    }
}
