package dev.tilemax.judge.program.process;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.google.common.io.MoreFiles;
import dev.tilemax.host.failure.Failure;
import dev.tilemax.judge.program.process.Execution.Termination;
import dev.tilemax.tools.Tools;
import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Locale;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

/** What stands in for a runaway program here is bounded, and would do no harm if the sandbox let it through. */
@EnabledOnOs(OS.LINUX)
class SandboxTest {
    private static final Duration AMPLE = Duration.ofMinutes(1);

    @TempDir
    Path folder;

    private Path own;

    @BeforeEach
    void makeTheProgramsFolder() throws IOException {
        own = write("own/main", "mine").getParent();
    }

    @Test
    void aProgramReadsItsOwnFilesAndNoOthers() throws Exception {
        Path notes = write("notes", "private");

        Execution run =
                script("cat " + own + "/main " + notes + " /etc/passwd; ls").run("", AMPLE);

        assertThat(run.out()).isEqualTo("mine");
        assertThat(run.err()).contains("notes", "passwd").doesNotContain(Sandbox.READY);
    }

    @Test
    void aProgramWritesOnlyToFoldersThatEndWithIt() throws Exception {
        Program writer =
                script("for f in %s/main /x /dev/x /usr/x a /tmp/a; do (echo 1 >>$f) 2>/dev/null && cat $f; done"
                        .formatted(own));

        assertThat(writer.run("", AMPLE).out()).isEqualTo("1\n1\n");
        assertThat(writer.run("", AMPLE).out()).isEqualTo("1\n1\n");
    }

    @Test
    void aSharedFileCanBeChangedButNotReplaced() throws Exception {
        Access access = new Access(own, false, List.of(), List.of(own.resolve("main")));

        confined(sandbox(), access, "echo changed >main; ln -sf /etc/passwd main")
                .run("", AMPLE);

        assertThat(own.resolve("main")).hasContent("changed");
    }

    @Test
    void aProgramSeesNoOtherProcessAndNoPort() throws Exception {
        Tools.require("bash");
        try (ServerSocket server = new ServerSocket(0, 1, InetAddress.getLoopbackAddress())) {
            String connect = "bash -c ': </dev/tcp/127.0.0.1/" + server.getLocalPort() + "' && echo connected";

            assertThat(script("echo /proc/[0-9]*; " + connect).run("", AMPLE).out())
                    .isEqualTo("/proc/1 /proc/2\n");
            assertThat(confined(Sandbox.NONE, Access.toRunFrom(own), connect)
                            .run("", AMPLE)
                            .out())
                    .isEqualTo("connected\n");
        }
    }

    @Test
    void evenWithoutASandboxTheEnvironmentIsShort() throws InterruptedException {
        String variables = confined(Sandbox.NONE, Access.toRunFrom(own), "env")
                .run("", AMPLE)
                .out();

        Tools.require(System.getenv("COURSE_TOKEN") != null, "the POM sets COURSE_TOKEN for this test");
        assertThat(variables).contains("PATH=").doesNotContain("COURSE_TOKEN");
    }

    @Test
    void aCrashKeepsItsSignalAndGainsNoWords() throws InterruptedException {
        Execution run = script("kill -ABRT $$").run("", AMPLE);

        assertThat(run.howItEnded().english()).contains("SIGABRT");
        assertThat(run.err()).isEmpty();
    }

    @Test
    void aFileCannotGrowWithoutEnd() throws InterruptedException {
        Execution run = script("truncate -s 200M a && echo small; truncate -s 300M a && echo large")
                .run("", AMPLE);

        assertThat(run.out()).isEqualTo("small\n");
    }

    @Test
    void filesAndDetachedProcessesCountAsMemory() throws InterruptedException {
        String holder = "(setsid env -i dd if=/dev/zero bs=20M count=1 | sleep 60 &);";
        Program both = script(holder + " head -c 20M /dev/zero >/tmp/a; sleep 60");

        assertThat(both.withMemoryLimit(35 << 20).run("", AMPLE).ending()).isEqualTo(Termination.MEMORY_LIMIT);
    }

    @Test
    void tooManyProcessesEndTheProgramAndAllOfThem() throws InterruptedException {
        Execution run = script("for i in $(seq 300); do sleep 61.5 & done; wait")
                .withMemoryLimit(4L << 30)
                .run("", AMPLE);

        assertThat(run.howItEnded().english()).isEqualTo("had more than 256 processes at once");
        assertThat(ProcessHandle.allProcesses())
                .noneMatch(process -> process.info().commandLine().orElse("").endsWith("sleep 61.5"));
    }

    @Test
    void aSandboxThatFailsIsNoFaultOfTheProgram() throws InterruptedException {
        Program unstartable = confined(sandbox(), new Access(own, false, List.of(), List.of(own.resolve("gone"))), ":");

        assertThatThrownBy(() -> unstartable.run("", AMPLE))
                .isInstanceOf(Failure.class)
                .hasMessageContaining("bwrap");
        assertThat(script("echo 'bwrap: not really' >&2; exit 1").run("", AMPLE).exitCode())
                .isEqualTo(1);
    }

    @Test
    void aBlockedBubblewrapIsFoundOutByStartingIt() throws IOException {
        Path blocked = tool("bwrap", "echo 'bwrap: setting up uid map: Permission denied' >&2; exit 1");

        Sandbox sandbox = Sandbox.find(blocked.toString());

        assertThat(sandbox.confines()).isFalse();
        assertThat(sandbox.problem().orElseThrow().in(Locale.KOREAN)).contains("uid map", "apt install bubblewrap");
    }

    @Test
    void anOlderBubblewrapIsStillUsed() throws Exception {
        sandbox();
        Path older =
                tool("bwrap", "case \"$*\" in *--size*) exit 1;; esac; exec " + Tools.require("bwrap") + " \"$@\"");

        Program reader = confined(Sandbox.find(older.toString()), Access.toRunFrom(own), "echo 2; cat " + older);

        assertThat(reader.run("", AMPLE).out()).isEqualTo("2\n");
    }

    @Test
    void aToolShowsItsInstallationAndWhatItLinksToButNotTheFilesBesideThem() throws Exception {
        write("real/lib/library", "library");
        write("project/grades", "private");
        Path real = tool("real/bin/tool", "cat %s/real/lib/library %1$s/project/grades".formatted(folder));
        Path link = Files.createSymbolicLink(write("project/bin/other", "").resolveSibling("tool"), real);
        Access access = Access.toRunFrom(own).reading(ToolInstallation.parts(link));

        assertThat(confined(sandbox(), access, link.toString()).run("", AMPLE).out())
                .isEqualTo("library");
    }

    private Program script(String text) {
        return confined(sandbox(), Access.toRunFrom(own), text);
    }

    private static Program confined(Sandbox sandbox, Access access, String script) {
        return Program.of(List.of("/bin/sh", "-c", script)).confined(sandbox, access, text -> text);
    }

    private static Sandbox sandbox() {
        Tools.require(Sandbox.find().confines(), "bubblewrap cannot start");
        return Sandbox.find();
    }

    private Path tool(String name, String script) throws IOException {
        Path tool = write(name, "#!/bin/sh\n" + script + "\n");
        assertThat(tool.toFile().setExecutable(true)).isTrue();
        return tool;
    }

    private Path write(String name, String text) throws IOException {
        MoreFiles.createParentDirectories(folder.resolve(name));
        return Files.writeString(folder.resolve(name), text);
    }
}
