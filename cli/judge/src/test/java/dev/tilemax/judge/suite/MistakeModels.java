package dev.tilemax.judge.suite;

import dev.tilemax.judge.explain.mistake.Mistake;
import dev.tilemax.judge.explain.mistake.Mistake.Context;
import dev.tilemax.judge.explain.mistake.MistakeVariant;
import dev.tilemax.judge.explain.mistake.Mistakes;
import dev.tilemax.judge.explain.model.Model;
import java.util.List;

/** The programs that stand for a named mistake. */
public final class MistakeModels {
    private MistakeModels() {}

    /** Returns a program for each way of making a mistake, in its usual directions and in each single one. */
    public static List<Model> of(Mistake mistake, int depth) {
        List<MistakeVariant> variants = variants(mistake.id(), depth);
        return variants.stream()
                .filter(variant -> variant.directions().size() == 1
                        || variant.directions().equals(variants.get(0).directions()))
                .map(MistakeVariant::model)
                .toList();
    }

    public static List<String> ids() {
        return Mistakes.all().stream().map(Mistake::id).toList();
    }

    public static Mistake named(String id) {
        return Mistakes.all().get(ids().indexOf(id));
    }

    public static List<MistakeVariant> variants(String id, int depth) {
        return named(id).variants().apply(new Context(depth, "", true));
    }
}
