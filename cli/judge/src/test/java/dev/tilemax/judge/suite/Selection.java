package dev.tilemax.judge.suite;

import com.google.common.collect.HashBasedTable;
import com.google.common.collect.Table;
import dev.tilemax.board.Board;
import dev.tilemax.judge.problem.Boards;
import dev.tilemax.judge.problem.Problem;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;

/**
 * Chooses few boards that meet many goals. For each open goal it hunts for boards that serve it, and keeps
 * the one that serves the most other open goals too. In the end it drops the boards that later ones made needless.
 */
final class Selection {
    private final Candidates candidates;
    private final int draws;
    private final int choices;
    private final Table<Board, SuiteGoal, Boolean> served = HashBasedTable.create();
    private final List<Board> chosen = new ArrayList<>();
    private final List<SuiteGoal> unmet = new ArrayList<>();

    /** A hunt ends after so many draws, or with so many choices. */
    Selection(Candidates candidates, int draws, int choices) {
        this.candidates = candidates;
        this.draws = draws;
        this.choices = choices;
    }

    /** Returns the boards that the goals need besides the given ones. */
    List<Board> choose(List<Board> given, List<SuiteGoal> goals) {
        chosen.addAll(given);
        List<SuiteGoal> open = new ArrayList<>(goals);
        open.removeIf(this::met);
        while (!open.isEmpty()) {
            System.out.printf(
                    "%d boards, %d open goals, next: %s%n",
                    chosen.size(), open.size(), open.get(0).mutant());
            List<Board> found = hunt(open.get(0));
            if (found.isEmpty()) {
                unmet.add(open.remove(0));
            } else {
                Board best = mostUseful(found, open);
                chosen.add(mostUseful(withImages(best, open.get(0)), open));
                open.removeIf(this::met);
            }
            served.rowKeySet().retainAll(chosen);
        }
        for (Board board : List.copyOf(chosen.subList(given.size(), chosen.size()))) {
            dropIfNeedless(board, goals);
        }
        return chosen.subList(given.size(), chosen.size());
    }

    /** Returns the goals for which a hunt found nothing. Their mutants may well be right in effect. */
    List<SuiteGoal> unmet() {
        return unmet;
    }

    private List<Board> hunt(SuiteGoal goal) {
        return Stream.generate(() -> candidates.next(goal.mutant().leastSize()))
                .limit(draws)
                .filter(board -> !chosen.contains(board) && serves(board, goal))
                .limit(choices)
                .toList();
    }

    /** A board that exposes one direction often has a mirror image that exposes more. */
    private List<Board> withImages(Board board, SuiteGoal goal) {
        return Boards.imagesOf(board).stream()
                .filter(image -> !chosen.contains(image) && serves(image, goal))
                .toList();
    }

    private Board mostUseful(List<Board> boards, List<SuiteGoal> open) {
        return boards.stream()
                .max(Comparator.comparingLong(board ->
                        open.stream().filter(goal -> serves(board, goal)).count()))
                .orElseThrow();
    }

    private void dropIfNeedless(Board board, List<SuiteGoal> goals) {
        chosen.remove(board);
        if (goals.stream().anyMatch(goal -> !met(goal) && serves(board, goal))) {
            chosen.add(board);
        }
    }

    private boolean met(SuiteGoal goal) {
        return chosen.stream()
                        .filter(board -> serves(board, goal))
                        .limit(goal.boards())
                        .count()
                == goal.boards();
    }

    private boolean serves(Board board, SuiteGoal goal) {
        Problem problem = candidates.problem();
        return board.size() >= goal.mutant().leastSize()
                && served.row(board)
                        .computeIfAbsent(
                                goal,
                                unused -> goal.mutant().program().answer(board, problem.depth())
                                        != candidates
                                                .oracle()
                                                .solve(board, problem)
                                                .best());
    }
}
