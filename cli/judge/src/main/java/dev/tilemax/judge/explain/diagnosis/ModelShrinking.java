package dev.tilemax.judge.explain.diagnosis;

import dev.tilemax.board.Board;
import dev.tilemax.host.failure.Interrupted;
import dev.tilemax.judge.explain.model.Model;
import dev.tilemax.judge.explain.model.Predictor;
import dev.tilemax.judge.problem.Problem;
import dev.tilemax.judge.verdict.Deadline;
import dev.tilemax.judge.verdict.Shrinker;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.stream.Stream;

/**
 * Shrinks boards against a model of the program, which takes no run of the program itself.
 *
 * @param tooHigh whether to look for answers that are too high or too low, so that the report keeps to one symptom
 */
record ModelShrinking(Model model, boolean tooHigh, int depth, Deadline deadline) {
    /** Shrinking ends in a different place from each board, so the model gets a few more to start from. */
    private static final int FURTHER_STARTS = 3;

    private static final int DRAWS = 40;

    /** Returns the simplest boards found that the model gets wrong, or none if the given one needs all its tiles. */
    List<Board> simplerThan(Board failing, BoardSupply supply) {
        Board shrunk = new Shrinker(failing).shrink(this::firstWrong);
        if (shrunk.equals(failing) && isWrong(failing)) {
            return List.of();
        }
        Stream<Board> starts = Stream.generate(supply::next)
                .limit(DRAWS)
                .filter(Problem::allows)
                .sorted(Shrinker.SIMPLEST_FIRST)
                .filter(this::isWrong)
                .limit(FURTHER_STARTS);
        return Stream.concat(Stream.of(shrunk), starts.map(start -> new Shrinker(start).shrink(this::firstWrong)))
                .distinct()
                .sorted(Shrinker.SIMPLEST_FIRST)
                .toList();
    }

    private Optional<Board> firstWrong(List<Board> boards) {
        Interrupted.check();
        return boards.stream().filter(this::isWrong).findFirst();
    }

    private boolean isWrong(Board board) {
        if (board.size() > Questions.LARGEST_SIZE || !deadline.allowsMore()) {
            return false;
        }
        Predictor predictor = new Predictor(board, depth);
        OptionalLong right = predictor.answer(Model.RIGHT);
        if (right.isEmpty()) {
            return false;
        }
        long answer = predictor.answerUpTo(model, right.getAsLong()).orElse(right.getAsLong());
        return tooHigh ? answer > right.getAsLong() : answer < right.getAsLong();
    }
}
