package dev.tilemax.judge.program.process;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.tilemax.host.failure.Failure;
import dev.tilemax.host.failure.Interrupted;
import dev.tilemax.judge.program.process.Execution.Termination;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Locale;
import java.util.OptionalLong;
import java.util.concurrent.FutureTask;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

@EnabledOnOs(OS.LINUX)
class ProgramTest {
    private static final Duration AMPLE = Duration.ofMinutes(1);

    @TempDir
    Path folder;

    @Test
    void returnsBothOutputsAndTheExitCode() throws InterruptedException {
        Execution run = script("cat; echo oops >&2; exit 3").run("two\nlines\n", AMPLE);

        assertThat(run)
                .extracting(Execution::ending, Execution::exitCode, Execution::out, Execution::err)
                .containsExactly(Termination.EXITED, 3, "two\nlines\n", "oops\n");
        assertThat(run.succeeded()).isFalse();
    }

    @Test
    void passesArgumentsAsTheyAre() throws InterruptedException {
        Program echo = Program.of(List.of("printf", "[%s]", "a b", "$HOME", "; *", "--help", ""));

        assertThat(echo.run("", AMPLE).out()).isEqualTo("[a b][$HOME][; *][--help][]");
    }

    @Test
    void namesTheSignalOfACrash() throws InterruptedException {
        assertThat(script("kill -SEGV $$").run("", AMPLE).howItEnded().english())
                .contains("139", "SIGSEGV");
    }

    @Test
    void letsAProgramIgnoreItsInput() throws InterruptedException {
        assertThat(script("echo 2").run("0 ".repeat(1 << 20), AMPLE).out()).isEqualTo("2\n");
    }

    @Test
    void killsAtTheTimeLimit() throws InterruptedException {
        Execution run = script("trap '' TERM; sleep 600").run("", Duration.ofMillis(50));

        assertThat(run.ending()).isEqualTo(Termination.TIME_LIMIT);
    }

    @Test
    void killsAFloodOfOutput() throws InterruptedException {
        Execution run = script("yes").run("", AMPLE);

        assertThat(run.ending()).isEqualTo(Termination.OUTPUT_LIMIT);
        assertThat(run.out()).hasSize(Program.OUTPUT_LIMIT_BYTES);
    }

    @Test
    void keepsOnlyBothEndsOfMuchErrorOutput() throws InterruptedException {
        Execution run = script("seq 500000 >&2; echo 2").run("", AMPLE);

        assertThat(run.succeeded()).isTrue();
        assertThat(run.err()).startsWith("1\n2\n").endsWith("\n500000\n").hasSizeLessThan(100_000);
    }

    @Test
    void traceLinesAreNoOutputAndHideNoCrash() throws InterruptedException {
        Execution run = script("yes 'trace 1 [[2, 2], [0, 4]]' | head -n 100000 >&2; echo Traceback >&2; exit 1")
                .run("", AMPLE);

        assertThat(run.ending()).isEqualTo(Termination.EXITED);
        assertThat(run.err()).isEqualTo("Traceback\n");
        assertThat(run.trace()).isEqualTo(new Execution.Trace(100_000, List.of(), false));
    }

    @Test
    void addsUpTheMemoryOfAllThatAProgramStarted() throws InterruptedException {
        // Each dd fills 40 MiB, and holds it because nothing reads its pipe.
        Program three = script("for i in 1 2 3; do (dd if=/dev/zero bs=40M count=1 | sleep 600 &); done; sleep 600");

        Execution run = three.withMemoryLimit(100 << 20).run("", AMPLE);

        assertThat(run.ending()).isEqualTo(Termination.MEMORY_LIMIT);
        assertThat(run.peakMemory().orElseThrow()).isBetween(100L << 20, 150L << 20);
    }

    @Test
    void memoryThatIsOnlyReservedDoesNotCount() throws InterruptedException {
        // dd gets a buffer of 1 GiB, and never has anything to read into it.
        Execution run =
                script("sleep 0.1 | dd bs=1G").withMemoryLimit(100 << 20).run("", AMPLE);

        assertThat(run.succeeded()).isTrue();
    }

    @Test
    void namesTheStatusOfACrashOnWindows() {
        Execution.Trace none = new Execution.Trace(0, List.of(), true);
        Execution run = new Execution(Termination.EXITED, -1073741819, "", "", AMPLE, OptionalLong.empty(), none);

        assertThat(run.howItEnded().english()).startsWith("exited with code -1073741819 (0xC0000005: an access");
        assertThat(run.howItEnded().in(Locale.KOREAN)).contains("잘못된 메모리 접근");
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "setsid", "env -i"})
    void killsAChildThatOutlivesTheProgram(String disguise) throws IOException, InterruptedException {
        String leaveChild = disguise + " sh -c 'echo $$ >pid; exec sleep 600' & until [ -s pid ]; do :; done; echo 2";

        assertThat(script(leaveChild).run("", AMPLE).out()).isEqualTo("2\n");
        assertThat(childRuns()).isFalse();
    }

    @Test
    void killsADetachedChildEvenWhileItLoadsAProgram() throws IOException, InterruptedException {
        // Each env replaces itself with the next, and the many arguments make each loading long.
        String leaveChild = "rm -f pid; setsid sh -c 'set -- $(seq 10000); echo $$ >pid; exec " + "env ".repeat(200)
                + "sh -c \"sleep 60\" \"$@\"' & until [ -s pid ]; do :; done";
        for (int attempt = 0; attempt < 20; attempt++) {
            script(leaveChild).run("", AMPLE);

            assertThat(childRuns()).isFalse();
        }
    }

    @Test
    void hidesTheInstallationBehindALinkedTool() throws IOException {
        Path real = Files.createDirectories(folder.toRealPath().resolve("real/bin"));
        Path link = Files.createDirectories(folder.resolve("venv/bin")).resolve("tool");
        Files.createSymbolicLink(link, Files.createFile(real.resolve("tool")));

        assertThat(new LocalPaths(folder.resolve("work"), link).hide("in " + real.resolveSibling("lib/a.py")))
                .isEqualTo("in .../lib/a.py");
    }

    @Test
    void killsEverythingWhenInterrupted() throws IOException, InterruptedException {
        Program waiting = script("sleep 600 & echo $! >new; mv new pid; wait");
        FutureTask<Execution> run = new FutureTask<>(() -> waiting.run("", AMPLE));
        Thread thread = new Thread(run);
        thread.start();
        while (thread.isAlive() && !Files.exists(folder.resolve("pid"))) {
            Thread.sleep(5);
        }
        assertThat(childRuns()).isTrue();

        thread.interrupt();

        assertThatThrownBy(run::get).hasCauseInstanceOf(Interrupted.class);
        assertThat(childRuns()).isFalse();
    }

    @Test
    void saysWhyAProgramCannotBeRun() throws IOException {
        String text = Files.createFile(folder.resolve("text")).toString();

        assertThatThrownBy(() -> Program.of(List.of(text))).hasMessage(text + ": not executable");
        assertThatThrownBy(() -> Program.of(List.of("tilemax-absent")))
                .isInstanceOf(Failure.class)
                .hasMessage("tilemax-absent: no such program");
    }

    private Program script(String text) {
        return Program.of(List.of("sh", "-c", text)).in(folder);
    }

    /** A dead process that nobody has reaped is still listed, but without its command. */
    private boolean childRuns() throws IOException {
        long pid = Long.parseLong(Files.readString(folder.resolve("pid")).strip());
        return ProcessHandle.of(pid).flatMap(child -> child.info().command()).isPresent();
    }
}
