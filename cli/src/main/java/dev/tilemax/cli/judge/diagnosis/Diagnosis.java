package dev.tilemax.cli.judge.diagnosis;

import com.google.common.collect.Iterables;
import dev.tilemax.cli.judge.contestant.Trial;
import dev.tilemax.cli.judge.model.Model;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;

/** Matches a program's answers against the models. A wrong name is worse than none, so only a perfect match counts. */
public final class Diagnosis {
    private Diagnosis() {}

    /** Returns the mistake that predicts every trial, if there is just one. The trials must include all the probes. */
    public static Optional<Mistake> of(List<Trial> trials, int depth) throws InterruptedException {
        // Small boards rule most models out, and cost next to nothing.
        List<Trial> smallFirst = trials.stream()
                .sorted(Comparator.comparingInt(trial -> trial.board().size()))
                .toList();
        List<Mistake> matches = new ArrayList<>();
        for (Mistake mistake : Mistake.values()) {
            for (Model model : Iterables.concat(MistakeModels.of(mistake), MistakeModels.withTextbookBound(mistake))) {
                if (predicts(model, smallFirst, depth)) {
                    matches.add(mistake);
                    break;
                }
            }
        }
        return matches.size() == 1 ? Optional.of(matches.get(0)) : Optional.empty();
    }

    private static boolean predicts(Model model, List<Trial> trials, int depth) throws InterruptedException {
        for (Trial trial : trials) {
            if (Thread.interrupted()) {
                throw new InterruptedException();
            }
            if (!trial.answered(model.answer(trial.board(), depth))) {
                return false;
            }
        }
        return true;
    }
}
