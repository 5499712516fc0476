package dev.tilemax.judge.explain.trace;

import dev.tilemax.board.Board;
import dev.tilemax.board.Direction;
import dev.tilemax.judge.explain.trace.TraceReading.NoFalseStep;
import dev.tilemax.judge.problem.Oracle;
import dev.tilemax.judge.problem.Problem;
import dev.tilemax.message.Message;
import dev.tilemax.message.Messages;
import dev.tilemax.spi.Result;
import dev.tilemax.spi.Search;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;

/**
 * Reads a search in which every move is legal: checks the answer against its boards, and then whether one is missing.
 *
 * @param answer what the program printed
 * @param right what it should have printed
 */
record TraceReader(Oracle oracle, long answer, long right, int depth) {
    /** A visited board, and the best that can still be made of it with the moves left. */
    private record Prospect(Visit visit, Board board, Result result) {}

    /** Takes the visits of a run, and whether they are all that it made. */
    TraceReading read(List<Visit> visits, boolean complete) {
        if (answer == right) {
            return noFalseStep("trace.legal");
        }
        Board best = withLargestTile(visits, depth);
        if (answer < best.maxTile()) {
            return FalseStep.ofMaximum(best, "trace.maximum.low", answer);
        }
        if (answer > right
                && answer <= withLargestTile(visits, Integer.MAX_VALUE).maxTile()) {
            return noFalseStep("trace.legal.deep", Visit.deepest(visits), depth, answer);
        }
        if (!complete) {
            return noFalseStep("trace.legal.incomplete", visits.size());
        }
        if (answer < right) {
            return missingMove(visits);
        }
        return mayComeFromUnseenMove(visits)
                ? noFalseStep("trace.legal.unseen", answer)
                : FalseStep.ofMaximum(best, "trace.maximum.high", answer);
    }

    private static Board withLargestTile(List<Visit> visits, int mostMoves) {
        return visits.stream()
                .filter(visit -> visit.moves() <= mostMoves)
                .map(Visit::board)
                .max(Comparator.comparingLong(RawBoard::largest))
                .flatMap(RawBoard::toBoard)
                .orElseThrow();
    }

    /** Many searches never show their last move: they return before the line, or note the tile as it is merged. */
    private boolean mayComeFromUnseenMove(List<Visit> visits) {
        int deepest = Visit.deepest(visits);
        return deepest == depth - 1
                || visits.stream()
                        .filter(visit -> visit.moves() == deepest)
                        .distinct()
                        .flatMap(visit -> visit.board().withinOneMove())
                        .anyMatch(board -> board.largest() == answer);
    }

    /**
     * Finds where the search left the last way to the right answer: at the visited board that is fewest moves from it.
     * The next board on its way is nearer still, so the program cannot have reached it in time. That is why a skipped
     * idle move, a repeated board or a hopeless branch is never blamed.
     *
     * @param visits are complete and legal, and no board within the depth holds the right answer
     */
    private FalseStep missingMove(List<Visit> visits) {
        Prospect nearest = visits.stream()
                .distinct()
                .filter(visit -> visit.moves() < depth)
                .map(this::prospect)
                .filter(prospect -> prospect.result().best() == right)
                .min(Comparator.comparingInt(
                                (Prospect prospect) -> prospect.result().moves().size())
                        .thenComparingInt(prospect -> prospect.visit().moves()))
                .orElseThrow(); // the start is such a board
        List<Direction> way = nearest.result().moves();
        Direction move = way.get(0);
        int made = nearest.visit().moves();
        Message seen = Messages.get("trace.missing", made, Direction.letters(way), right, Messages.nameOf(move));
        Message hint = hint(visits, made, nearest.visit().board().moved(move));
        return FalseStep.missing(nearest.board(), move, Messages.get("trace.sentences", seen, hint));
    }

    private Prospect prospect(Visit visit) {
        Board board = visit.board().toBoard().orElseThrow();
        int left = depth == Search.UNLIMITED ? depth : depth - visit.moves();
        return new Prospect(visit, board, oracle.solve(board, Problem.HARD.withDepth(left)));
    }

    private Message hint(List<Visit> visits, int movesMade, RawBoard expected) {
        Optional<Integer> tooLate = visits.stream()
                .filter(visit -> expected.isLike(visit.board()))
                .map(Visit::moves)
                .min(Comparator.naturalOrder());
        if (tooLate.isPresent()) {
            return Messages.get("trace.missing.late", tooLate.get());
        }
        int deepest = Visit.deepest(visits);
        String stops = depth == Search.UNLIMITED ? "trace.missing.ends" : "trace.missing.shallow";
        return movesMade == deepest ? Messages.get(stops, deepest, depth) : Messages.get("trace.missing.look");
    }

    private static NoFalseStep noFalseStep(String key, Object... arguments) {
        return new NoFalseStep(Messages.get(key, arguments));
    }
}
