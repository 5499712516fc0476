package dev.tilemax.judge.explain.trace;

import com.google.common.base.Suppliers;
import com.google.common.collect.Interner;
import com.google.common.collect.Interners;
import com.google.common.collect.Streams;
import com.google.common.primitives.Longs;
import dev.tilemax.board.Board;
import dev.tilemax.board.Direction;
import dev.tilemax.board.MoveEngine;
import dev.tilemax.judge.problem.Boards;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * What a program holds for a board. Unlike a {@link Board} it may contain any numbers, as a false move can make a 6.
 *
 * <p>A trace shows the same few boards thousands of times. So equal ones share one object, which works out its images
 * and moves only once.
 */
public final class RawBoard {
    private static final Interner<RawBoard> SHARED = Interners.newWeakInterner();

    private final long[][] rows;
    private final int hash;
    private final long sum;
    private final long largest;
    private final Supplier<List<RawBoard>> images = Suppliers.memoize(this::turnAndMirror);
    private final Supplier<List<RawBoard>> moves = Suppliers.memoize(this::makeMoves);

    private RawBoard(long[][] rows) {
        this.rows = rows;
        this.hash = Arrays.deepHashCode(rows);
        this.sum = numbers().sum();
        this.largest = numbers().max().orElseThrow();
    }

    static RawBoard of(int size, Boards.CellRule cells) {
        return SHARED.intern(new RawBoard(Boards.square(size, cells)));
    }

    static RawBoard of(Board board) {
        return of(board.size(), board::tile);
    }

    public long[][] toRows() {
        return Stream.of(rows).map(long[]::clone).toArray(long[][]::new);
    }

    /** Returns the same as a board, unless a number is no tile. */
    public Optional<Board> toBoard() {
        try {
            return Optional.of(Board.of(rows));
        } catch (IllegalArgumentException notTiles) {
            return Optional.empty();
        }
    }

    int size() {
        return rows.length;
    }

    long sum() {
        return sum;
    }

    long largest() {
        return largest;
    }

    /** Returns the lines along which a move slides the tiles: the rows or the columns. */
    List<List<Long>> lines(Direction move) {
        boolean alongRows = move == Direction.LEFT || move == Direction.RIGHT;
        return Stream.of(alongRows ? rows : Boards.square(size(), (row, column) -> rows[column][row]))
                .map(Longs::asList)
                .toList();
    }

    /** Returns what a true move makes of this. Cells that are no board stay as they are. */
    RawBoard moved(Direction direction) {
        return moves.get().get(List.of(Direction.values()).indexOf(direction));
    }

    /** Returns itself, and then what each move makes of it. To go on without a move harms no answer. */
    Stream<RawBoard> withinOneMove() {
        return Stream.concat(Stream.of(this), moves.get().stream());
    }

    /** Returns itself, and then its seven turned and mirrored images, always in the same order. */
    List<RawBoard> images() {
        return images.get();
    }

    /** Tells whether the two are the same but for turning and mirroring. */
    boolean isLike(RawBoard other) {
        return sum == other.sum && images().contains(other);
    }

    /** Tells whether one move or none, and any turning, make the other of this. */
    boolean leadsTo(RawBoard other) {
        return sum == other.sum && withinOneMove().anyMatch(other::isLike);
    }

    /** Tells whether the cells that differ fit neither into one row nor into one column. */
    boolean differsInSeveralLines(RawBoard other) {
        return Stream.of(Direction.LEFT, Direction.UP)
                .map(axis -> Streams.zip(lines(axis).stream(), other.lines(axis).stream(), List::equals))
                .allMatch(sameLines -> sameLines.filter(same -> !same).count() > 1);
    }

    /** Returns 2 for a legal move to the other, 1 if at least each line keeps its sum, and else 0. */
    int likenessToAMove(RawBoard other) {
        return leadsTo(other)
                ? 2
                : sum == other.sum && lineSums().anyMatch(other.lineSums().toList()::contains) ? 1 : 0;
    }

    /** Returns the sums of the rows and those of the columns, each sorted, since the board may be turned. */
    private Stream<List<Long>> lineSums() {
        return Stream.of(Direction.LEFT, Direction.UP)
                .map(axis -> lines(axis).stream().map(RawBoard::sumOf).sorted().toList());
    }

    static long sumOf(List<Long> line) {
        return line.stream().reduce(0L, Long::sum);
    }

    private LongStream numbers() {
        return Stream.of(rows).flatMapToLong(LongStream::of);
    }

    private List<RawBoard> turnAndMirror() {
        return Boards.imagesOf(rows).map(RawBoard::new).map(SHARED::intern).toList();
    }

    private List<RawBoard> makeMoves() {
        Optional<Board> board = toBoard();
        return Stream.of(Direction.values())
                .map(move -> board.isEmpty() ? this : of(MoveEngine.standard().move(board.get(), move)))
                .toList();
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof RawBoard board && hash == board.hash && Arrays.deepEquals(rows, board.rows);
    }

    @Override
    public int hashCode() {
        return hash;
    }
}
