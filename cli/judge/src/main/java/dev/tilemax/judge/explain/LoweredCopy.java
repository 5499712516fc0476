package dev.tilemax.judge.explain;

import static dev.tilemax.judge.explain.MoveLimit.answer;
import static dev.tilemax.judge.explain.MoveLimit.changed;
import static dev.tilemax.judge.explain.MoveLimit.equalTiles;

import com.google.common.collect.ImmutableSet;
import dev.tilemax.judge.explain.place.SourceLine;
import dev.tilemax.judge.problem.Problem;
import dev.tilemax.judge.program.BuiltProgram;
import dev.tilemax.judge.verdict.Trial;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * A copy of a program that makes only as many moves as Easy allows, for a program that is too slow to question at its
 * own depth.
 *
 * @param constant the first line that was changed
 * @param others copies in which more or fewer of the numbers near the depth are lowered
 */
public record LoweredCopy(BuiltProgram program, SourceLine constant, List<BuiltProgram> others) {
    public static final int DEPTH = Problem.EASY.depth();

    /** Takes a program that makes so many moves. Returns nothing if no number in its source is shown to say so. */
    public static Optional<LoweredCopy> of(BuiltProgram built, int depth) {
        List<MoveLimit> all = MoveLimit.near(built.sources(), depth);
        for (List<MoveLimit> guess : MoveLimit.guesses(all)) {
            List<BuiltProgram> copies = new ArrayList<>();
            Optional<BuiltProgram> chosen = Optional.empty();
            // A bound or a table may mention the depth again, so as many numbers are lowered as runs allow.
            for (List<MoveLimit> numbers : ImmutableSet.of(guess, guess.get(0).alike(all), all)) {
                Optional<BuiltProgram> copy = changed(built, numbers, DEPTH - depth);
                copy.ifPresent(copies::add);
                if (limitsTheMoves(copy, built, numbers, depth)) {
                    chosen = copy;
                } else if (chosen.isEmpty()) {
                    break;
                }
            }
            if (chosen.isPresent()) {
                copies.remove(chosen.get());
                return Optional.of(new LoweredCopy(chosen.get(), guess.get(0).line(), copies));
            }
        }
        return Optional.empty();
    }

    /** Tells whether the copy's wrong answer may come from the choice of numbers: another gets it right in as few moves. */
    public boolean mayHaveCaused(Trial wrong) {
        return others.stream()
                .map(Optional::of)
                .anyMatch(other ->
                        answer(other, wrong.board()) == wrong.expected().best()
                                && answer(other, equalTiles(2)) <= 2 << DEPTH);
    }

    /** Tells whether the copy makes exactly as many moves as it is meant to, each of which doubles a tile. */
    boolean makesItsMoves() {
        return answer(Optional.of(program), equalTiles(2)) == 2 << DEPTH;
    }

    /** A lowered depth makes the search quick, lets a tile grow further than one move does, and does so whatever its value. */
    private static boolean limitsTheMoves(
            Optional<BuiltProgram> copy, BuiltProgram built, List<MoveLimit> numbers, int depth) {
        long ofTwos = answer(copy, equalTiles(2));
        if (ofTwos <= 2 || answer(copy, equalTiles(64)) != 32 * ofTwos) {
            return false;
        }
        long afterOneMove = answer(changed(built, numbers, 1 - depth), equalTiles(2));
        return afterOneMove >= 0 && afterOneMove < ofTwos;
    }
}
