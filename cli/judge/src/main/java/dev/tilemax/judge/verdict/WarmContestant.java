package dev.tilemax.judge.verdict;

import dev.tilemax.board.Board;
import dev.tilemax.judge.program.process.Program;
import dev.tilemax.judge.program.process.WarmHelper;
import dev.tilemax.spi.Result;
import dev.tilemax.text.BoardText;
import java.time.Duration;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.atomic.AtomicInteger;

/**
 * A program that is questioned through {@link WarmHelper}s, which saves starting its interpreter for each board. A
 * helper only ever supplies a number or the fact of a crash, without a time, and is believed about either only once it
 * has agreed with fresh processes. Any other outcome is asked again of a fresh process, and so is everything once a
 * helper has broken down or has disagreed with one.
 */
public final class WarmContestant implements Contestant, AutoCloseable {
    /** How many answers, or crashes, a helper must share with fresh processes before any of its own counts. */
    private static final int SAMPLES = 3;

    private final ProgramContestant fresh;
    private final Program helperProgram;
    private final List<Trial> samples;
    private final Queue<WarmHelper> idle = new ConcurrentLinkedQueue<>();
    private final AtomicInteger sharedAnswers = new AtomicInteger();
    private final AtomicInteger sharedCrashes = new AtomicInteger();
    private volatile boolean trusted;

    /** Takes trials of fresh processes. Without an answer or a crash among them, no helper is started. */
    public WarmContestant(ProgramContestant fresh, Program helperProgram, List<Trial> known) {
        this.fresh = fresh;
        this.helperProgram = helperProgram;
        this.samples = known.stream()
                .filter(trial -> trial.answer().isPresent())
                .sorted(Comparator.comparing(Trial::time))
                .limit(SAMPLES)
                .toList();
        this.trusted = !samples.isEmpty() || known.stream().anyMatch(trial -> trial.verdict() == Verdict.RE);
    }

    @Override
    public Trial attempt(Board board, Result expected, Duration limit) {
        Optional<Trial> warm = trusted ? askHelper(board, expected, limit) : Optional.empty();
        AtomicInteger shared = warm.flatMap(Trial::answer).isPresent() ? sharedAnswers : sharedCrashes;
        if (warm.isPresent() && shared.get() >= SAMPLES) {
            return warm.get();
        }
        Trial trial = fresh.attempt(board, expected, limit);
        if (warm.filter(trial::endedLike).isPresent()) {
            shared.incrementAndGet();
        } else if (warm.isPresent()) {
            trusted = false;
        }
        return trial;
    }

    private Optional<Trial> askHelper(Board board, Result expected, Duration limit) {
        WarmHelper used = idle.poll();
        WarmHelper helper = used == null ? helperProgram.startAsHelper() : used;
        try {
            if (sharedAnswers.get() < SAMPLES && !samples.isEmpty()) {
                for (Trial sample : samples) {
                    Optional<Trial> again = ask(helper, sample.board(), sample.expected(), limit);
                    if (again.filter(sample::endedLike).isEmpty()) {
                        trusted = false;
                        return Optional.empty();
                    }
                }
                sharedAnswers.set(SAMPLES);
            }
            return ask(helper, board, expected, limit);
        } finally {
            if (helper.isClosed()) {
                trusted = false;
            } else {
                idle.add(helper);
            }
        }
    }

    private Optional<Trial> ask(WarmHelper helper, Board board, Result expected, Duration limit) {
        Optional<String> output = helper.run(BoardText.format(board), limit).map(fresh::answerIn);
        Verdict verdict = output.map(text -> text.equals(Long.toString(expected.best())) ? Verdict.AC : Verdict.WA)
                .orElse(Verdict.RE);
        return Optional.of(new Trial(board, expected, verdict, output.orElse(""), Optional.empty(), Duration.ZERO))
                .filter(trial -> trial.answer().isPresent() || (verdict == Verdict.RE && !helper.isClosed()));
    }

    @Override
    public int lanes() {
        return fresh.lanes();
    }

    @Override
    public Contestant inFreshProcesses() {
        return fresh;
    }

    @Override
    public void close() {
        idle.forEach(WarmHelper::close);
        idle.clear();
    }
}
