package dev.tilemax.judge.verdict;

import dev.tilemax.board.Board;
import dev.tilemax.judge.problem.Boards;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;

/** Looks for ever simpler boards that fail. */
public final class Shrinker {
    /** By size, then by the number of tiles, and then by their sum. */
    public static final Comparator<Board> SIMPLEST_FIRST = Comparator.comparingInt(Board::size)
            .thenComparingLong(board -> Boards.tiles(board).count())
            .thenComparingLong(board -> Boards.tiles(board).sum());

    private static final int LARGEST_FOR_ONE_PASS = 4;

    /** Runs a program, or a model of one. */
    @FunctionalInterface
    public interface FailureTest {
        /** Returns one of the boards that fails, the first if it can. */
        Optional<Board> failing(List<Board> boards);
    }

    private Board simplest;

    public Shrinker(Board failing) {
        this.simplest = failing;
    }

    /** Returns the simplest failing board so far, also after an interrupt. */
    public Board simplest() {
        return simplest;
    }

    /** Goes on from one of these boards if it is simpler and fails too. Tells whether there was one. */
    public boolean tryInstead(List<Board> boards, FailureTest test) {
        Optional<Board> found = test.failing(boards.stream()
                .filter(board -> board.maxTile() > 0 && SIMPLEST_FIRST.compare(board, simplest) < 0)
                .toList());
        simplest = found.orElse(simplest);
        return found.isPresent();
    }

    /**
     * Goes on until no reduction fails, such as removing any one tile. A board that needs all its tiles already, as a
     * saved counterexample does, costs about one run for each tile.
     */
    public Board shrink(FailureTest test) {
        List<Board> quick = Reductions.QUICK.stream()
                .flatMap(reduction -> reduction.apply(simplest).stream())
                .toList();
        if (!tryInstead(quick, test)) {
            return simplest;
        }
        boolean progress = true;
        // One thorough pass over a small board leaves little that a second would find.
        for (boolean thorough = true; progress; thorough = simplest.size() > LARGEST_FOR_ONE_PASS) {
            Board before = simplest;
            for (Function<Board, List<Board>> reduction : thorough ? Reductions.ALL : Reductions.QUICK) {
                sweep(reduction, test);
            }
            progress = !simplest.equals(before);
        }
        return simplest;
    }

    /** Applies one reduction while it helps. After a success it skips the candidates that have just passed. */
    private void sweep(Function<Board, List<Board>> reduction, FailureTest test) {
        int place = 0;
        while (true) {
            int size = simplest.size();
            List<Board> candidates = reduction.apply(simplest);
            if (!tryInstead(candidates.stream().skip(place).toList(), test)) {
                return;
            }
            place = simplest.size() < size ? 0 : candidates.indexOf(simplest);
        }
    }
}
