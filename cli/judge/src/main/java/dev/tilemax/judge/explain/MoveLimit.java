package dev.tilemax.judge.explain;

import com.google.common.collect.Lists;
import com.google.common.primitives.Longs;
import dev.tilemax.board.Board;
import dev.tilemax.judge.explain.place.CodeRange;
import dev.tilemax.judge.explain.place.SourceLine;
import dev.tilemax.judge.problem.Boards;
import dev.tilemax.judge.program.BuiltProgram;
import dev.tilemax.judge.program.Sources;
import dev.tilemax.judge.program.Sources.Span;
import dev.tilemax.judge.program.process.Execution;
import dev.tilemax.judge.verdict.Trial;
import dev.tilemax.message.Message;
import dev.tilemax.message.Messages;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * A number in a source that may be its limit on moves: that limit itself, or one off as in {@code moves > 9}. It is
 * guessed from the text, and believed only if a copy with another value bears it out.
 *
 * @param before the text of its line up to the number
 */
record MoveLimit(SourceLine line, Span number, String before, int value) {
    private static final int MOST_GUESSES = 6;
    private static final int SIZE_FOR_EIGHT_MERGES = 16;

    /** A copy that makes still more moves may be too slow to ask. */
    private static final int MOST_MOVES_ADDED = 3;

    private static final Duration QUICK = Duration.ofSeconds(3);
    private static final long MEMORY_BYTES = 1L << 30;
    private static final Pattern NUMBER = Pattern.compile("(?<![\\w.])\\d{1,4}(?![\\w.])");
    private static final Pattern BEFORE_A_LIMIT = Pattern.compile("(?s).*(?:[=(,]|(?<![<>])[<>]|define\\s+\\w+)\\s*");

    /** Returns the numbers within one of a number of moves, the likeliest first. */
    static List<MoveLimit> near(Sources sources, int moves) {
        Comparator<MoveLimit> likeliestFirst = Comparator.comparing(
                each -> !BEFORE_A_LIMIT.matcher(each.before).matches());
        return sources.find(NUMBER, 0)
                .filter(number -> Math.abs(Integer.parseInt(number.text()) - moves) <= 1)
                .flatMap(number -> at(number, sources))
                .sorted(likeliestFirst.thenComparing(each -> each.value != moves))
                .toList();
    }

    private static Stream<MoveLimit> at(Span number, Sources sources) {
        String start = sources.text(number.file()).substring(0, number.start());
        String before = start.substring(start.lastIndexOf('\n') + 1);
        return SourceLine.of(sources, number.file(), sources.lineOf(number), Message.verbatim("")).stream()
                .map(line -> new MoveLimit(line, number, before, Integer.parseInt(number.text())));
    }

    /** Returns what to try: the first few numbers each alone, and then all of one value together. */
    static List<List<MoveLimit>> guesses(List<MoveLimit> all) {
        return Stream.concat(
                        all.stream().limit(MOST_GUESSES).map(List::of),
                        all.stream().map(one -> one.alike(all)))
                .distinct()
                .toList();
    }

    /**
     * Finds the number that is to blame if a program makes too many moves or too few: with it changed, a copy answers
     * rightly. Where the limit is the problem's own number, a count that starts at 1 is the likelier fault.
     *
     * @param trials a wrong answer, and some right ones
     */
    static Optional<SourceLine> toMend(
            BuiltProgram built, Optional<CodeRange> search, int made, int allowed, List<Trial> trials) {
        Sources sources = built.sources();
        List<MoveLimit> all = new ArrayList<>(near(sources, made));
        all.sort(Comparator.comparing(each -> each.value != allowed && !each.liesIn(search)));
        for (List<MoveLimit> guess : guesses(all)) {
            MoveLimit limit = guess.get(0);
            if (allowed - made > MOST_MOVES_ADDED) {
                // With the limit one lower, the copy must end one doubling sooner.
                if (answer(changed(built, guess, -1), equalTiles(2)) == 1L << made) {
                    return limit.with(Messages.get("limit.found", made, allowed));
                }
            } else if (isRight(changed(built, guess, allowed - made), trials)) {
                boolean mayStartAtOne = limit.value == allowed && made == allowed - 1;
                for (MoveLimit one : mayStartAtOne ? startsAtOne(sources, search) : List.<MoveLimit>of()) {
                    if (isRight(changed(built, List.of(one), -1), trials)) {
                        return one.with(Messages.get("limit.mended", 1, 0));
                    }
                }
                return limit.with(Messages.get("limit.mended", limit.value, limit.value + allowed - made));
            }
        }
        return Optional.empty();
    }

    /** Returns each 1 that is a whole argument outside the search, those after it first. */
    private static List<MoveLimit> startsAtOne(Sources sources, Optional<CodeRange> search) {
        return Lists.reverse(near(sources, 1)).stream()
                .filter(one -> one.value == 1 && one.before.matches("(?s)(?!.*range).*[(,]\\s*") && !one.liesIn(search))
                .limit(2)
                .toList();
    }

    private static boolean isRight(Optional<BuiltProgram> copy, List<Trial> trials) {
        return trials.stream()
                .allMatch(
                        trial -> answer(copy, trial.board()) == trial.expected().best());
    }

    private boolean liesIn(Optional<CodeRange> code) {
        return code.isPresent() && code.get().holds(line.range());
    }

    private Optional<SourceLine> with(Message explanation) {
        return Optional.of(new SourceLine(line.file(), line.oneOfSeveral(), line.number(), line.text(), explanation));
    }

    List<MoveLimit> alike(List<MoveLimit> all) {
        return all.stream().filter(other -> other.value == value).toList();
    }

    /** Builds a copy in which an amount is added to these numbers. Returns nothing if that does not compile. */
    static Optional<BuiltProgram> changed(BuiltProgram built, List<MoveLimit> numbers, int by) {
        return built.rebuild(built.sources()
                .with(Lists.transform(numbers, each -> each.number.with(Integer.toString(each.value + by)))));
    }

    /** Returns a board of equal tiles that doubles its largest on each of eight moves. */
    static Board equalTiles(long tile) {
        return Boards.filled(SIZE_FOR_EIGHT_MERGES, tile);
    }

    /** Returns -1 unless there is a copy, and it prints a number at once. */
    static long answer(Optional<BuiltProgram> copy, Board board) {
        return copy.map(built -> built.program(MEMORY_BYTES).run(board, QUICK))
                .filter(Execution::succeeded)
                .map(run -> Longs.tryParse(Trial.lastNumberOr(run.out().strip())))
                .orElse(-1L);
    }
}
