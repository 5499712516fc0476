package dev.tilemax.cli.command.gen;

import dev.tilemax.board.Board;
import dev.tilemax.judge.explain.mistake.Mistake;
import dev.tilemax.judge.explain.mistake.Mistakes;
import dev.tilemax.judge.problem.Oracle;
import java.util.Iterator;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import java.util.function.Predicate;
import java.util.function.Supplier;

/** Boards to hand out, made only as they are taken, with a label that tells their files from those of other batches. */
record Batch(String label, int count, Supplier<Board> supply) {
    static Batch of(String label, List<Board> boards) {
        Iterator<Board> each = boards.iterator();
        return new Batch(label, boards.size(), each::next);
    }

    /** Makes random boards. For exercises, it keeps only those that need so many moves or show a mistake. */
    static Batch drawn(GenCommand options, Oracle oracle) {
        Random random = new Random(options.seed);
        boolean exercises = options.given("--moves", "--defeats");
        boolean anyFamily = exercises && !options.given("--family");
        Supplier<Board> draw =
                () -> anyFamily ? Exercises.anyBoard(options.size, random) : options.family.draw(options.size, random);
        String kind = anyFamily ? "exercise" : options.family.name().toLowerCase(Locale.ROOT);
        Predicate<Board> wanted = board -> true;
        Integer moves = options.moves;
        if (moves != null) {
            kind += "-moves" + moves;
            wanted = board -> oracle.solve(board, options.problem).moves().size() == moves;
        }
        Mistake mistake = options.defeats;
        if (mistake != null) {
            kind += "-" + mistake.id();
            wanted = wanted.and(board -> Mistakes.defeats(board, mistake, options.problem.depth()));
        }
        String label = kind + "-" + options.size + "-seed" + options.seed;
        return new Batch(label, options.count, exercises ? new Exercises(draw, wanted) : draw);
    }
}
