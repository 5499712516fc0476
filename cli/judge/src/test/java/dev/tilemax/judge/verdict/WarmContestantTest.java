package dev.tilemax.judge.verdict;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tilemax.board.Board;
import dev.tilemax.judge.BuiltIn;
import dev.tilemax.judge.problem.Problem;
import dev.tilemax.judge.program.BuildDirectory;
import dev.tilemax.judge.program.process.Sandbox;
import dev.tilemax.tools.Tools;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

/** Each program gets boards of one tile, which also selects what it does. Only a helper's trial has no time. */
class WarmContestantTest {
    private static final Duration AMPLE = Duration.ofMinutes(1);

    @AutoClose
    private final BuildDirectory directory = new BuildDirectory(Sandbox.find(), System.err::println);

    @TempDir
    private Path folder;

    @Test
    void loadsJavaAnewAndLeavesAnythingUnusualToAFreshProcess() throws Exception {
        try (WarmContestant warm = warmed("Main.java", """
                class Main {
                    static int answer;
                    public static void main(String[] arguments) throws Exception {
                        java.io.BufferedReader in = new java.io.BufferedReader(new java.io.InputStreamReader(System.in));
                        in.readLine();
                        answer += Integer.parseInt(in.readLine());
                        in.close();
                        if (answer == 8) throw new IllegalStateException("eight");
                        new Thread(() -> {
                            System.out.println(answer);
                            System.out.close();
                            if (answer == 32) System.exit(0);
                        }).start();
                    }
                }""")) {
            assertAnswersWarm(warm, 4);
            assertThat(attempt(warm, 8).errorOutput()).contains("eight");
            assertAnswersWarm(warm, 16);
            assertAnswersFresh(warm, 32);
            assertAnswersFresh(warm, 64);
        }
    }

    @Test
    @DisabledOnOs(value = OS.WINDOWS, disabledReason = "it cannot fork")
    void forksPythonAndLeavesAnythingUnusualToAFreshProcess() throws Exception {
        try (WarmContestant warm = warmed("a.py", """
                import sys, threading
                sys.answer = getattr(sys, "answer", 0) + int(open(0).read().split()[1])
                assert sys.answer != 8, "eight"
                while sys.answer == 32:
                    print("again")
                if __name__ == "__main__":
                    threading.Timer(0.01, print, [sys.answer]).start()
                """)) {
            assertAnswersWarm(warm, 4);
            assertThat(attempt(warm, 8).errorOutput()).contains("eight");
            assertAnswersWarm(warm, 16);
            assertThat(attempt(warm, 32).verdict()).isEqualTo(Verdict.OLE);
            assertAnswersFresh(warm, 64);
        }
    }

    @Test
    @DisabledOnOs(value = OS.WINDOWS, disabledReason = "it cannot fork")
    void believesInACrashOnceThreeFreshProcessesHaveCrashedToo() throws Exception {
        try (WarmContestant warm = warmed("a.py", "assert False, 'always'")) {
            for (long tile : List.of(4L, 8L, 16L)) {
                assertThat(attempt(warm, tile).errorOutput()).contains("always");
            }
            Trial believed = attempt(warm, 32);
            assertThat(believed.verdict()).isEqualTo(Verdict.RE);
            assertThat(believed.time()).isZero();
        }
    }

    @Test
    void doesWithoutAHelperThatAnswersOtherwise() throws Exception {
        try (WarmContestant warm = warmed("a.py", """
                import os
                print(0 if "TILEMAX_INPUT" in os.environ else open(0).read().split()[1])
                """)) {
            assertAnswersFresh(warm, 4);
        }
    }

    @Test
    void leavesAHangToAFreshProcess() throws Exception {
        try (WarmContestant warm = warmed("a.py", """
                import time
                tile = open(0).read().split()[1]
                time.sleep(600 * (tile == "4"))
                print(tile)
                """)) {
            assertThat(attempt(warm, 4, Duration.ofMillis(300)).verdict()).isEqualTo(Verdict.TLE);
        }
    }

    @Test
    void pythonKeepsItsBuiltInExitAlthoughMostProgramsStartWithoutIt() throws Exception {
        try (WarmContestant warm = warmed("a.py", "print(open(0).read().split()[1])\nexit()")) {
            assertAnswersFresh(warm.inFreshProcesses(), 4);
            assertAnswersWarm(warm, 4);
        }
    }

    private WarmContestant warmed(String file, String text) throws Exception {
        if (file.endsWith(".py")) {
            Tools.require("python3");
        }
        Solution solution = Solution.ofSource(
                directory.compile(Files.writeString(folder.resolve(file), text), false, Optional.empty()),
                Limits.of(Problem.EASY, Optional.empty(), Optional.of(AMPLE), Optional.empty()),
                true);
        return solution.warmed(List.of(attempt(solution.contestant(), 2))).orElseThrow();
    }

    private static void assertAnswersWarm(Contestant contestant, long tile) throws InterruptedException {
        Trial trial = attempt(contestant, tile);
        assertThat(trial.verdict()).isEqualTo(Verdict.AC);
        assertThat(trial.time()).isZero();
    }

    private static void assertAnswersFresh(Contestant contestant, long tile) throws InterruptedException {
        Trial trial = attempt(contestant, tile);
        assertThat(trial.verdict()).isEqualTo(Verdict.AC);
        assertThat(trial.time()).isPositive();
    }

    private static Trial attempt(Contestant contestant, long tile) throws InterruptedException {
        return attempt(contestant, tile, AMPLE);
    }

    private static Trial attempt(Contestant contestant, long tile, Duration limit) {
        Board board = Board.of(new long[] {tile});
        return contestant.attempt(board, BuiltIn.ORACLE.solve(board, Problem.EASY), limit);
    }
}
