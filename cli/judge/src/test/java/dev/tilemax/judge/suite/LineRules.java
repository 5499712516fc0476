package dev.tilemax.judge.suite;

import static dev.tilemax.judge.explain.model.LineRule.SLIDE;

import com.google.common.primitives.Bytes;
import dev.tilemax.judge.explain.model.LineRule;
import dev.tilemax.judge.explain.model.Merging;
import dev.tilemax.judge.explain.model.MoveRule;
import java.util.List;

/** The steps that the mutants' moves are made of. */
final class LineRules {
    /** Merges touching pairs, which leaves a gap behind each. */
    static final LineRule MERGE = mergeAtMost(Integer.MAX_VALUE);

    static final LineRule CORRECT = MoveRule.RIGHT;

    private LineRules() {}

    /** Makes a whole move out of a way to merge. */
    static LineRule betweenSlides(LineRule merge) {
        return inTurn(SLIDE, merge, SLIDE);
    }

    /** Merges only the first few touching pairs. */
    static LineRule mergeAtMost(int pairs) {
        return line -> {
            for (int i = 0, merged = 0; i + 1 < line.length && merged < pairs; i++) {
                merged += Merging.merge(line, i, i + 1, MoveRule.RIGHT.limit()) ? 1 : 0;
            }
        };
    }

    /** Returns the same rule, working from the end that is far from the wall. */
    static LineRule backwards(LineRule rule) {
        LineRule reverse = Bytes::reverse;
        return inTurn(reverse, rule, reverse);
    }

    static LineRule inTurn(LineRule... steps) {
        return line -> List.of(steps).forEach(step -> step.apply(line));
    }
}
