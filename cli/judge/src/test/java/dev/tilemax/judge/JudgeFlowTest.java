package dev.tilemax.judge;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatExceptionOfType;

import dev.tilemax.board.Board;
import dev.tilemax.host.failure.Background;
import dev.tilemax.host.failure.ExitCode;
import dev.tilemax.host.failure.Interrupted;
import dev.tilemax.judge.problem.Case;
import dev.tilemax.judge.problem.Problem;
import dev.tilemax.judge.program.Language;
import dev.tilemax.judge.program.Languages;
import dev.tilemax.judge.verdict.CaseRunner;
import dev.tilemax.judge.verdict.CasesRun;
import dev.tilemax.judge.verdict.Contestant;
import dev.tilemax.judge.verdict.Limits;
import dev.tilemax.judge.verdict.Plan;
import dev.tilemax.judge.verdict.Solution;
import dev.tilemax.judge.verdict.Trial;
import dev.tilemax.judge.verdict.TrialRunner;
import dev.tilemax.judge.verdict.Verdict;
import dev.tilemax.message.Message;
import dev.tilemax.spi.Result;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.LongUnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The order of a judging, and what is left of it after Ctrl-C. */
class JudgeFlowTest {
    private static final Duration AMPLE = Duration.ofMinutes(5);
    private static final Limits LIMITS =
            Limits.of(Problem.EASY, Optional.empty(), Optional.of(AMPLE), Optional.empty());
    private static final List<Case> CASES = LongStream.of(2, 4, 8, 16)
            .mapToObj(tile -> new Case(Message.verbatim("tile " + tile), Board.of(new long[] {tile})))
            .toList();

    private final List<String> heard = new ArrayList<>();
    private final AtomicInteger attempts = new AtomicInteger();

    @Test
    void tellsOfAFailureBeforeItRunsAnotherBoard() {
        judge(new Pretender(1, (board, right) -> attempts.incrementAndGet() == 1 ? right : 0), Duration.ZERO);

        assertThat(heard).containsExactly("tile 4 failed after 2 attempts");
    }

    @Test
    void triesTheLargestBoardAheadOnceAProgramLooksSlowAndCountsItOnlyInItsTurn() throws InterruptedException {
        CaseRunner cases = timed(tile -> tile == 16 ? 2000 : 500);

        assertThat(cases.runUntilOverLimit()).isTrue();
        assertThat(heard).containsExactly("2 for 200", "2 alone for 500", "16 for 1000");
        assertThat(cases.soFar().count()).isOne();
    }

    @Test
    void triesTheHardestBoardNextOnceAProgramIsOverTheOfficialLimit() throws InterruptedException {
        assertThat(timed(tile -> tile == 16 ? 60_000 : 2000).finish().map(Trial::verdict))
                .contains(Verdict.TLE);
        assertThat(heard).containsExactly("2 for 1000", "2 alone for 2000", "16 alone for 10000");
    }

    @Test
    void oneSlowStartIsNoTimeOut() throws InterruptedException {
        CaseRunner cases = timed(tile -> attempts.incrementAndGet() == 2 ? 60_000 : 10);

        assertThat(cases.finish()).isEmpty();
        assertThat(heard).containsExactly("2 for 10", "4 for 1000", "4 alone for 10", "8 for 10", "16 for 10");
        assertThat(cases.soFar().passed()).isEqualTo(4);
    }

    @Test
    void aPlainlySlowProgramUsesItsWholeTimeOnlyOnce() throws InterruptedException {
        assertThat(timed(tile -> 60_000).finish().map(Trial::verdict)).contains(Verdict.TLE);
        assertThat(heard).containsExactly("2 for 1000", "2 alone for 10000");
    }

    private CaseRunner timed(LongUnaryOperator millis) {
        Duration limit = Duration.ofSeconds(10);
        return new CaseRunner(
                new TrialRunner(new Timed(millis, heard), BuiltIn.ORACLE, Problem.EASY, limit),
                new Plan(Problem.EASY, CASES, 9, Duration.ZERO, Duration.ZERO, true, false),
                Limits.of(Problem.EASY, Optional.empty(), Optional.of(limit), Optional.empty()),
                step -> {});
    }

    /** A right program that claims to take so many milliseconds for a tile, and notes how long each run lasted. */
    private record Timed(LongUnaryOperator millis, List<String> runs) implements Contestant {
        @Override
        public Trial attempt(Board board, Result expected, Duration limit) {
            return run(board, expected, limit, "");
        }

        @Override
        public Trial attemptOnItsOwn(Board board, Result expected, Duration limit) {
            return run(board, expected, limit, " alone");
        }

        private Trial run(Board board, Result expected, Duration limit, String how) {
            long time = Math.min(millis.applyAsLong(expected.best()), limit.toMillis());
            runs.add(expected.best() + how + " for " + time);
            Verdict verdict = time == limit.toMillis() ? Verdict.TLE : Verdict.AC;
            return new Trial(board, expected, verdict, "", Optional.empty(), Duration.ofMillis(time));
        }

        @Override
        public int lanes() {
            return 1;
        }
    }

    @Test
    void goesOnToRandomBoardsAfterTheCases() {
        List<Board> known = CASES.stream().map(Case::board).toList();
        Contestant byHeart = new Pretender(2, (board, right) -> known.contains(board) ? right : 0);

        assertThat(judge(byHeart, Duration.ZERO).verdict()).isEqualTo(Verdict.AC);
        assertThat(judge(byHeart, AMPLE).cases().last().english()).isEqualTo("random board 1 of seed 9");
    }

    @Test
    void countsTheOptimalAnswersOfAHeuristicPastItsFirstMiss() {
        Contestant heuristic = new Contestant() {
            @Override
            public Trial attempt(Board board, Result expected, Duration limit) {
                return new Pretender(1, (any, right) -> right == 4 ? 2 : right).attempt(board, expected, limit);
            }

            @Override
            public int lanes() {
                return 1;
            }

            @Override
            public boolean exact() {
                return false;
            }
        };

        Report report = judge(heuristic, Duration.ZERO);

        assertThat(report.verdict()).isEqualTo(Verdict.WA);
        assertThat(report.cases().count()).isEqualTo(2);
        assertThat(report.survey().map(all -> all.passed() + " of " + all.run()))
                .contains("3 of 4");
    }

    @Test
    void scoresAllCasesRoundedDownAndOnlyARightProgramFully() {
        List<Board> known = CASES.stream().map(Case::board).toList();

        assertThat(score(
                        new Pretender(1, (board, right) -> right == 2 ? 0 : right), CASES.subList(0, 3), Duration.ZERO))
                .isEqualTo(66);
        assertThat(score(new Pretender(1, (board, right) -> right), CASES, Duration.ZERO))
                .isEqualTo(100);
        assertThat(score(new Pretender(1, (board, right) -> known.contains(board) ? right : 0), CASES, AMPLE))
                .isEqualTo(99);
    }

    @Test
    void scoresAProgramThatAlwaysHangsInFourRunsOfWhichOnlyOneIsLong() {
        assertThat(score(new Timed(tile -> 600_000, heard), growing(), Duration.ZERO))
                .isZero();
        assertThat(heard)
                .containsExactly(
                        "2 for 1000",
                        "2 alone for 300000",
                        "4 alone for 1000",
                        "8 alone for 1000",
                        "16 alone for 1000");
    }

    @Test
    void creditsTheBoardsOnWhichAProgramDoesNotHang() {
        assertThat(score(new Timed(tile -> tile > 16 ? 600_000 : 10, heard), growing(), Duration.ZERO))
                .isEqualTo(40);
        assertThat(score(new Timed(tile -> tile <= 8 || tile == 64 ? 600_000 : 10, heard), growing(), Duration.ZERO))
                .isEqualTo(60);
    }

    /** Returns boards of size 1 to 10, each with the one tile 2 to the power of its size. */
    private static List<Case> growing() {
        return IntStream.rangeClosed(1, 10)
                .mapToObj(size -> {
                    long[][] rows = new long[size][size];
                    rows[0][0] = 1L << size;
                    return new Case(Message.verbatim("size " + size), Board.of(rows));
                })
                .toList();
    }

    private static int score(Contestant contestant, List<Case> cases, Duration randomTime) {
        Plan plan = new Plan(Problem.EASY, cases, 9, randomTime, Duration.ZERO, false, true);
        return new Judge(BuiltIn.ORACLE)
                .judge(new Solution(contestant, LIMITS, Optional.empty()), plan, step -> {})
                .score()
                .orElseThrow();
    }

    @Test
    void keepsAFailureThatWasFoundBeforeAnInterrupt() {
        Report report = judge(interruptingAtTheSecondAttempt(0), Duration.ZERO);

        assertThat(report.verdict()).isEqualTo(Verdict.WA);
        assertThat(report.exitCode()).isEqualTo(ExitCode.INTERRUPTED);
    }

    @Test
    void givesNoVerdictIfInterruptedBeforeAnyFailure() {
        assertThatExceptionOfType(Interrupted.class)
                .isThrownBy(() -> judge(interruptingAtTheSecondAttempt(2), Duration.ZERO))
                .matches(stopped -> stopped.lines.get(0).english().endsWith("cases passed: 1"));
    }

    @ParameterizedTest
    @CsvSource({
        "/usr/bin/python3.11, 5, 1024",
        "C:\\jdk\\bin\\JAVA.EXE, 3, 1024",
        "node, 5, 1024",
        "./python/a.out, 1, 512"
    })
    void aCommandGetsItsInterpretersAllowance(String program, long seconds, long megabytes) {
        Optional<Language> language = Languages.ofCommand(List.of(program));

        Limits limits = Limits.of(Problem.HARD, language, Optional.empty(), Optional.empty());

        assertThat(limits.time()).hasSeconds(seconds);
        assertThat(limits.memoryBytes()).isEqualTo(megabytes << 20);
    }

    private Contestant interruptingAtTheSecondAttempt(long answer) {
        Thread judge = Thread.currentThread();
        return new Pretender(1, (board, right) -> {
            if (attempts.incrementAndGet() == 2) {
                judge.interrupt();
                Background.await(new CompletableFuture<>());
            }
            return answer;
        });
    }

    private Report judge(Contestant contestant, Duration randomTime) {
        JudgeListener listener = new JudgeListener() {
            @Override
            public void progress(Message step) {}

            @Override
            public void failed(CasesRun cases, Trial failure, Limits limits) {
                heard.add(cases.last().english() + " failed after " + attempts + " attempts");
            }
        };
        return new Judge(BuiltIn.ORACLE)
                .judge(
                        new Solution(contestant, LIMITS, Optional.empty()),
                        new Plan(Problem.EASY, CASES, 9, randomTime, Duration.ZERO, true, false),
                        listener);
    }
}
