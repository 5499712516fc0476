package dev.tilemax.judge.explain.diagnosis;

import com.google.common.collect.LinkedListMultimap;
import com.google.common.collect.Multimap;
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
import java.util.List;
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

    /** Two models, to be told apart on so many boards. */
    record Doubt(Model one, Model other, int boards) {}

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
        Multimap<Board, Doubt> useful = usefulBoards(doubts, mostDraws);
        Comparator<Board> byDoubts =
                Comparator.comparingInt(board -> useful.get(board).size());
        IdentityHashMap<Doubt, Integer> boardsFor = new IdentityHashMap<>();
        List<Board> chosen = new ArrayList<>();
        while (chosen.size() < AT_A_TIME && !useful.isEmpty()) {
            Board best = Collections.max(useful.keySet(), byDoubts.thenComparingInt(board -> -board.size()));
            chosen.add(best);
            useful.removeAll(best).forEach(doubt -> boardsFor.merge(doubt, 1, Integer::sum));
            useful.values().removeIf(doubt -> boardsFor.getOrDefault(doubt, 0) == doubt.boards);
        }
        int known = asked();
        history.askUntil(deadline.limit(chosen.iterator()), trial -> false);
        return asked() > known;
    }

    private Multimap<Board, Doubt> usefulBoards(List<Doubt> doubts, int mostDraws) {
        List<Board> failed = history.trials().stream()
                .filter(trial -> trial.failed() && trial.board().size() <= LARGEST_SIZE)
                .map(Trial::board)
                .toList();
        Multimap<Board, Doubt> useful = LinkedListMultimap.create();
        int draws = 0;
        while (!doubts.isEmpty() && draws < (useful.isEmpty() ? mostDraws : LEAST_DRAWS) && deadline.allowsMore()) {
            Interrupted.check();
            boolean near = ++draws > INDEPENDENT_DRAWS && draws % 4 != 0 && !failed.isEmpty();
            Board board = near ? supply.near(failed.get(draws % failed.size())) : supply.next();
            if (Problem.allows(board) && history.trialOf(board).isEmpty()) {
                useful.replaceValues(board, settledBy(board, doubts));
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
