package dev.tilemax.judge.explain.mistake;

import dev.tilemax.judge.explain.mistake.Mistake.Context;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Supplier;

/**
 * A mistake that the judge can name.
 *
 * @param id the name that scripts rely on, such as {@code merges-twice}
 * @param variants gives how programs with this mistake behave, the commonest way first
 * @param covered the ids of other mistakes for which its explanation serves as well, so that it is named if no board
 *     tells them apart
 */
public record Mistake(String id, Function<Mistake.Context, List<MistakeVariant>> variants, Set<String> covered) {
    /**
     * What is known about a program apart from its answers.
     *
     * @param depth the moves that it is allowed
     * @param source its source text, or the empty string if that is unknown
     * @param exact whether it is meant to be exact, as all are but a solver that says otherwise
     */
    public record Context(int depth, String source, boolean exact) {}

    static Mistake of(String id, Function<Context, List<MistakeVariant>> variants, String... covered) {
        return new Mistake(id, variants, Set.of(covered));
    }

    static Mistake of(String id, Supplier<List<MistakeVariant>> variants) {
        return of(id, context -> variants.get());
    }

    /** Tells whether its explanation serves for a mistake. */
    public boolean covers(Mistake other) {
        return equals(other) || covered.contains(other.id);
    }
}
