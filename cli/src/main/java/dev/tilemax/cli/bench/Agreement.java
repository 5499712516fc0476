package dev.tilemax.cli.bench;

import static java.util.stream.Collectors.joining;

import dev.tilemax.cli.bench.Contestant.Lap;
import java.util.List;
import java.util.stream.IntStream;

/** Compares the answers. An exact one must be the largest that anyone gave; an inexact one may fall short. */
record Agreement(Course course, List<Score> scores) {
    /** Returns a line for each board on which the answers contradict each other. */
    List<String> disputes() {
        return boards().filter(this::isDisputed).mapToObj(this::describe).toList();
    }

    /** Counts the boards on which another contestant gave a larger tile. */
    long boardsBelowBest(Score score) {
        return boards().filter(board -> score.laps().get(board).stream().anyMatch(lap -> lap.answer() < best(board)))
                .count();
    }

    private IntStream boards() {
        return IntStream.range(0, course.entries().size());
    }

    private boolean isDisputed(int board) {
        return laps(board).stream().anyMatch(lap -> lap.exact() && lap.answer() < best(board));
    }

    private long best(int board) {
        return laps(board).stream().mapToLong(Lap::answer).max().orElseThrow();
    }

    private List<Lap> laps(int board) {
        return scores.stream()
                .flatMap(score -> score.laps().get(board).stream())
                .toList();
    }

    private String describe(int board) {
        return course.entries().get(board).place() + ": "
                + scores.stream()
                        .map(score -> score.contestant().name() + " says "
                                + answers(score.laps().get(board)))
                        .collect(joining(", "));
    }

    private static String answers(List<Lap> laps) {
        return laps.stream().map(lap -> String.valueOf(lap.answer())).distinct().collect(joining(" or "));
    }
}
