package dev.tilemax.judge.explain.diagnosis;

import com.google.common.collect.Collections2;
import com.google.common.collect.Iterables;
import com.google.common.collect.Lists;
import dev.tilemax.board.Direction;
import dev.tilemax.judge.explain.mistake.Mistake.Context;
import dev.tilemax.judge.explain.mistake.MistakeVariant;
import dev.tilemax.judge.explain.mistake.Mistakes;
import dev.tilemax.judge.explain.model.Model;
import dev.tilemax.judge.explain.model.Reading.Recording;
import dev.tilemax.judge.explain.model.Traversal;
import dev.tilemax.judge.explain.model.Traversal.BoundRule;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Lists the programs that have one mistake or two, in every style that makes a difference to their answers. */
final class Hypotheses {
    private static final List<Model> PLAIN = List.of(Model.RIGHT);
    private static final List<Model> ORDERS = styles(List.of(BoundRule.NONE));
    private static final List<Model> BOUNDS = styles(List.of(BoundRule.CANNOT_BEAT_BEST, BoundRule.CANNOT_REACH_BEST));

    /** A pair that depends on the order of directions is 48 hypotheses, so it counts as that much rarer. */
    private static final int RARITY_OF_ORDER = 2;

    /** Rarer pairs are too many to try. */
    private static final int MOST_RARITY = 3;

    private final List<SuspectedMistake> mistakes;

    Hypotheses(Context context) {
        this.mistakes = Mistakes.all().stream()
                .flatMap(mistake -> SuspectedMistake.allOf(mistake, context).stream())
                .toList();
    }

    /** Each list holds the styles of one set of mistakes. */
    List<List<Hypothesis>> withOneMistake() {
        return Lists.transform(mistakes, suspected -> {
            MistakeVariant variant = suspected.variant();
            boolean bounded = variant.exposesBound() && (!variant.exposesOrder() || variant.isSymmetric());
            return inStyles(List.of(suspected), variant.exposesOrder(), bounded);
        });
    }

    /** Leaves out the rarest pairs. The rest are still so many that each list is made only when its turn comes. */
    List<List<Hypothesis>> withTwoMistakes() {
        List<List<SuspectedMistake>> pairs = new ArrayList<>();
        for (int i = 0; i < mistakes.size(); i++) {
            for (SuspectedMistake second : mistakes.subList(i + 1, mistakes.size())) {
                SuspectedMistake first = mistakes.get(i);
                boolean ordered = dependsOnOrder(List.of(first, second));
                // A mistake that depends on the order already treats directions unequally, so it can pass for a fault
                // in one.
                boolean doubtful = ordered && (first.inOneDirection() || second.inOneDirection());
                if (!doubtful && first.rarity() + second.rarity() + (ordered ? RARITY_OF_ORDER : 0) <= MOST_RARITY) {
                    pairs.add(List.of(first, second));
                }
            }
        }
        // The bound multiplies the work again, so no pair is tried with it.
        return Lists.transform(
                pairs,
                pair -> pair.get(0).combinesWith(pair.get(1))
                        ? inStyles(pair, dependsOnOrder(pair), false)
                        : List.of());
    }

    private static boolean dependsOnOrder(List<SuspectedMistake> pair) {
        return pair.get(0).variant().exposesOrder() || pair.get(1).variant().exposesOrder();
    }

    /** Returns the programs that could most easily pass for a hypothesis: those with one further mistake, common forms first. */
    List<List<Hypothesis>> near(Hypothesis hypothesis) {
        return mistakes.stream()
                .filter(further -> further.usual() || (further.firstForm() && further.inOneDirection()))
                .filter(further -> hypothesis.mistakes().stream().allMatch(further::combinesWith))
                .sorted(Comparator.comparing((SuspectedMistake further) -> !further.firstForm())
                        .thenComparingInt(SuspectedMistake::rarity))
                .map(further -> List.of(Hypothesis.of(List.of(further), hypothesis.model())))
                .toList();
    }

    /** Returns programs that make a few moves too many or too few: right ones, and those with one half of a pair. */
    static List<List<Hypothesis>> atOtherDepths(Hypothesis leader) {
        int extraMoves = leader.model().traversal().extraMoves();
        Stream<Model> right = IntStream.rangeClosed(-6, 6)
                .filter(moves -> moves != 0 && moves != extraMoves)
                .mapToObj(moves -> Model.RIGHT.withTraversal(search -> search.plusMoves(moves)));
        Stream<Model> halves = leader.mistakes().stream()
                .filter(any -> leader.mistakes().size() > 1 && extraMoves == 0)
                .map(leader::without)
                .flatMap(half -> IntStream.rangeClosed(-4, -2)
                        .mapToObj(moves -> half.withTraversal(search -> search.plusMoves(moves))));
        return Stream.concat(right, halves)
                .map(model -> List.of(Hypothesis.of(List.of(), model)))
                .toList();
    }

    private static List<Hypothesis> inStyles(List<SuspectedMistake> mistakes, boolean ordered, boolean bounded) {
        Hypothesis plain = Hypothesis.of(mistakes, Model.RIGHT);
        if (!ordered && !bounded) {
            return List.of(plain);
        }
        // To skip idle moves in a program that records only after the last move is a mistake of its own.
        boolean maySkip = plain.model().reading().recording() != Recording.AFTER_LAST_MOVE;
        List<Hypothesis> hypotheses = new ArrayList<>();
        for (Model style : Iterables.concat(ordered ? ORDERS : PLAIN, bounded ? BOUNDS : List.of())) {
            Traversal own = style.traversal();
            if (!own.skipsIdle() || (maySkip && ordered)) {
                Model model = plain.model()
                        .withTraversal(search -> search.inStyle(own.order(), own.bound(), own.skipsIdle()));
                hypotheses.add(new Hypothesis(mistakes, style, model));
            }
        }
        return hypotheses;
    }

    private static List<Model> styles(List<BoundRule> bounds) {
        List<Model> styles = new ArrayList<>();
        for (BoundRule bound : bounds) {
            for (List<Direction> order : Collections2.orderedPermutations(List.of(Direction.values()))) {
                styles.add(Model.RIGHT.withTraversal(search -> search.inStyle(order, bound, false)));
                styles.add(Model.RIGHT.withTraversal(search -> search.inStyle(order, bound, true)));
            }
        }
        return styles;
    }
}
