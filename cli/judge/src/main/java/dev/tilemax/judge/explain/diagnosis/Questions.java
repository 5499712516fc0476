package dev.tilemax.judge.explain.diagnosis;

import dev.tilemax.board.Board;
import dev.tilemax.host.failure.Interrupted;
import dev.tilemax.judge.explain.model.Model;
import dev.tilemax.judge.explain.model.Predictor;
import dev.tilemax.judge.problem.Problem;
import dev.tilemax.judge.verdict.Deadline;
import dev.tilemax.judge.verdict.Trial;
import dev.tilemax.judge.verdict.TrialHistory;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalLong;
import java.util.stream.Collectors;

/** The questioning of a program. It chooses the boards that are worth a run: those on which models disagree. */
record Questions(TrialHistory history, int depth, BoardSupply supply, Deadline deadline) {
    /** On larger boards, the models and the program take too long. */
    static final int LARGEST_SIZE = 6;

    /** The cells that a model may move on a candidate board: a millisecond or two. With few doubts, it gets more. */
    private static final int EFFORT = 200_000;

    private static final int AT_A_TIME = 4;
    private static final int LEAST_DRAWS = 20;

    /** After so many draws in vain, most are small changes to a failed board. Those prove less, so they come last. */
    private static final int INDEPENDENT_DRAWS = 80;

    private static final Comparator<Map.Entry<Board, List<Doubt>>> MOST_DOUBTS_ON_SMALLEST_BOARD =
            Map.Entry.<Board, List<Doubt>>comparingByValue(Comparator.comparingInt(List::size))
                    .thenComparingInt(settled -> -settled.getKey().size());

    /** Two models, to be told apart on so many boards. */
    static final class Doubt {
        private final Model one;
        private final Model other;
        private int boards;

        Doubt(Model one, Model other, int boards) {
            this.one = one;
            this.other = other;
            this.boards = boards;
        }
    }

    /** Returns how many boards the program has been given. */
    int asked() {
        return history.trials().size();
    }

    /** Returns the answers from a trial on, in a list that may be sorted. No model predicts a crash or a hang. */
    List<Observation> answersFrom(int firstTrial) {
        return history.trials().stream()
                .skip(firstTrial)
                .filter(trial -> trial.answer().isPresent())
                .map(trial -> new Observation(trial, depth))
                .collect(Collectors.toCollection(ArrayList::new));
    }

    /** Counts the answers from a trial on that a model does not give. */
    int contradictions(Model model, int firstTrial) {
        return (int) answersFrom(firstTrial).stream()
                .filter(answer -> answer.contradicts(model))
                .count();
    }

    /** Asks a few new boards that settle as many doubts as they can. Tells whether the draws gave any such board. */
    boolean askAbout(List<Doubt> doubts, int mostDraws) {
        Map<Board, List<Doubt>> useful = usefulBoards(doubts, mostDraws);
        List<Board> chosen = new ArrayList<>();
        while (chosen.size() < AT_A_TIME && !useful.isEmpty()) {
            Map.Entry<Board, List<Doubt>> best = Collections.max(useful.entrySet(), MOST_DOUBTS_ON_SMALLEST_BOARD);
            chosen.add(best.getKey());
            best.getValue().forEach(doubt -> doubt.boards--);
            useful.remove(best.getKey());
            useful.values().forEach(settled -> settled.removeIf(doubt -> doubt.boards == 0));
            useful.values().removeIf(List::isEmpty);
        }
        int known = asked();
        history.askUntil(deadline.limit(chosen.iterator()), trial -> false);
        return asked() > known;
    }

    private Map<Board, List<Doubt>> usefulBoards(List<Doubt> doubts, int mostDraws) {
        List<Board> failed = history.trials().stream()
                .filter(trial -> trial.failed() && trial.board().size() <= LARGEST_SIZE)
                .map(Trial::board)
                .toList();
        Map<Board, List<Doubt>> useful = new LinkedHashMap<>();
        int draws = 0;
        while (!doubts.isEmpty() && draws < (useful.isEmpty() ? mostDraws : LEAST_DRAWS) && deadline.allowsMore()) {
            Interrupted.check();
            boolean near = ++draws > INDEPENDENT_DRAWS && draws % 4 != 0 && !failed.isEmpty();
            Board board = near ? supply.near(failed.get(draws % failed.size())) : supply.next();
            if (Problem.allows(board) && history.trialOf(board).isEmpty()) {
                List<Doubt> settled = settledBy(board, doubts);
                if (!settled.isEmpty()) {
                    useful.put(board, settled);
                }
            }
        }
        return useful;
    }

    /** Returns none for a board that is too slow for any of the models. */
    private List<Doubt> settledBy(Board board, List<Doubt> doubts) {
        Predictor predictor = new Predictor(board, depth, doubts.size() > 2 ? EFFORT : 8 * EFFORT);
        IdentityHashMap<Model, OptionalLong> answers = new IdentityHashMap<>();
        List<Doubt> settled = new ArrayList<>();
        for (Doubt doubt : doubts) {
            OptionalLong one = answers.computeIfAbsent(doubt.one, predictor::answer);
            OptionalLong other = one.isEmpty() ? one : answers.computeIfAbsent(doubt.other, predictor::answer);
            if (other.isEmpty()) {
                return List.of();
            }
            if (!one.equals(other)) {
                settled.add(doubt);
            }
        }
        return settled;
    }
}
