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
 * One way of making a mistake, in some directions.
 *
 * @param change puts the mistake into a model. The parts that it puts in must be the same objects each time
 * @param exposes the choices of style that change no answer of a right program, but do with this mistake
 */
public record MistakeVariant(Set<Direction> directions, UnaryOperator<Model> change, Set<StyleChoice> exposes) {
    public static final Set<Direction> EVERY_DIRECTION = Sets.immutableEnumSet(EnumSet.allOf(Direction.class));

    /** Every set of one to four directions, the largest first. */
    static final List<Set<Direction>> DIRECTION_SETS = Sets.powerSet(EVERY_DIRECTION).stream()
            .filter(directions -> !directions.isEmpty())
            .<Set<Direction>>map(Sets::immutableEnumSet)
            .sorted(Comparator.comparingInt(directions -> -directions.size()))
            .toList();

    static final Set<Direction> VERTICAL = Sets.immutableEnumSet(Direction.UP, Direction.DOWN);
    static final Set<Direction> HORIZONTAL = Sets.immutableEnumSet(Direction.LEFT, Direction.RIGHT);

    /** What right programs differ in. */
    public enum StyleChoice {
        /** The order in which directions are tried, and whether idle moves are skipped. */
        ORDER,
        /** Whether the textbook bound is used. */
        BOUND
    }

    static MistakeVariant of(UnaryOperator<Model> change) {
        return new MistakeVariant(EVERY_DIRECTION, change, Set.of());
    }

    /** Returns the variants that put one of these parts into a move, in each set of directions. */
    @SafeVarargs
    static <T> List<MistakeVariant> ofMoves(BiFunction<MoveRule, T, MoveRule> with, T... parts) {
        List<MistakeVariant> variants = new ArrayList<>();
        for (Set<Direction> directions : DIRECTION_SETS) {
            for (T part : parts) {
                UnaryOperator<MoveRule> change = rule -> with.apply(rule, part);
                variants.add(new MistakeVariant(directions, model -> model.withRules(directions, change), Set.of()));
            }
        }
        return variants;
    }

    static MistakeVariant ofKeeping(Set<Direction> directions, Keeping keeping) {
        Keeping confined = attempt -> directions.contains(attempt.direction()) ? keeping.after(attempt) : attempt.own();
        return new MistakeVariant(
                directions, model -> model.withKeeping(confined), Set.of(StyleChoice.ORDER, StyleChoice.BOUND));
    }

    static MistakeVariant ofTraversal(UnaryOperator<Traversal> change) {
        return of(model -> model.withTraversal(change));
    }

    /** Returns this variant in a program that skips idle moves. */
    MistakeVariant skippingIdle() {
        return new MistakeVariant(
                directions, model -> change.apply(model).withTraversal(Traversal::skippingIdle), exposes);
    }

    MistakeVariant exposing(StyleChoice... styles) {
        return new MistakeVariant(directions, change, Set.of(styles));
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
