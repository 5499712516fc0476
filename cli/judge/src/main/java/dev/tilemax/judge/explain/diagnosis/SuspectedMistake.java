package dev.tilemax.judge.explain.diagnosis;

import dev.tilemax.board.Direction;
import dev.tilemax.judge.explain.mistake.Mistake;
import dev.tilemax.judge.explain.mistake.Mistake.Context;
import dev.tilemax.judge.explain.mistake.MistakeVariant;
import dev.tilemax.judge.explain.model.Model;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/**
 * A mistake as a program may have made it: in one of its variants.
 *
 * @param usual whether the variant's directions are those that the mistake most often has
 * @param firstForm whether it is the commonest of the variants that have these directions
 */
record SuspectedMistake(Mistake mistake, MistakeVariant variant, boolean usual, boolean firstForm) {
    /** Returns one for each variant of a mistake. */
    static List<SuspectedMistake> allOf(Mistake mistake, Context context) {
        List<MistakeVariant> variants = mistake.variants().apply(context);
        Set<Set<Direction>> seen = new HashSet<>();
        List<SuspectedMistake> mistakes = new ArrayList<>();
        for (MistakeVariant variant : variants) {
            Set<Direction> commonest = variants.get(0).directions();
            // If a mistake is most often in a single direction, any one is as likely as another.
            boolean usual = variant.directions().equals(commonest)
                    || (commonest.size() == 1 && variant.directions().size() == 1);
            mistakes.add(new SuspectedMistake(mistake, variant, usual, seen.add(variant.directions())));
        }
        return mistakes;
    }

    Model applyTo(Model model) {
        return variant.change().apply(model);
    }

    /** Returns 0 for the commonest way to make the mistake, and up to 4 for an odd form in odd directions. */
    int rarity() {
        int ofForm = firstForm ? 0 : 1;
        if (usual || variant.directions().equals(MistakeVariant.EVERY_DIRECTION)) {
            return ofForm;
        }
        return ofForm + (variant.isSymmetric() || inOneDirection() ? 2 : 3);
    }

    boolean inOneDirection() {
        return variant.directions().size() == 1;
    }

    /** Returns the directions in which each of the hypotheses has this mistake, or one that its text covers. */
    List<Set<Direction>> directionsIn(List<Hypothesis> hypotheses) {
        return hypotheses.stream()
                .flatMap(hypothesis -> hypothesis.mistakes().stream())
                .filter(other -> mistake.covers(other.mistake))
                .map(other -> other.variant.directions())
                .toList();
    }

    /** Tells whether one program can have both. It cannot if they replace the same part, so that the last one wins. */
    boolean combinesWith(SuspectedMistake other) {
        return !mistake.equals(other.mistake)
                && applyTo(other.applyTo(Model.RIGHT)).equals(other.applyTo(applyTo(Model.RIGHT)));
    }
}
