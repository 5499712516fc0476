package dev.tilemax.judge.program;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.tilemax.judge.program.process.Execution;
import dev.tilemax.judge.program.process.Sandbox;
import dev.tilemax.tools.Tools;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Assertions;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Builds and runs a small program in each language whose tool is installed. */
class LanguageTest {
    private static final long MEMORY = 512 << 20;
    private static final Duration AMPLE = Duration.ofMinutes(1);

    private final BuildDirectory directory = new BuildDirectory(Sandbox.find(), Assertions::fail);

    @TempDir
    Path folder;

    @AfterEach
    void removeTheBuild() {
        directory.close();
    }

    @ParameterizedTest
    @CsvSource({
        "A.JAVA, Java, 3, 1024",
        "a.c, C, 1, 512",
        "a.C, C++, 1, 512",
        "a.py, Python, 5, 1024",
        "a.js, JavaScript, 5, 1024",
        "a.rs, Rust, 1, 512"
    })
    void givesTheOfficialAllowances(Path file, String title, int seconds, long mebibytes) {
        Language language = Languages.of(file).orElseThrow();

        assertThat(language.title()).isEqualTo(title);
        assertThat(language.timeAllowed(Duration.ofSeconds(1))).hasSeconds(seconds);
        assertThat(language.memoryAllowed(MEMORY)).isEqualTo(mebibytes << 20);
    }

    @Test
    void javaRecursesDeeplyInLittleAddressSpaceAndItsGarbageAndWarningsDoNotCount() throws Exception {
        // Only up to Java 15 may a class be called record. A thread that cannot start makes the JVM warn.
        BuiltProgram built = compile("javac", "a.java", """
                import java.nio.file.*;
                class record {
                    static Object garbage;
                    static int down(int n) { garbage = new byte[1000]; return n == 0 ? 0 : down(n - 1) + 1; }
                    public static void main(String[] arguments) throws Exception {
                        try { new Thread(null, null, "", 1L << 60).start(); } catch (OutOfMemoryError expected) {}
                        int depth = 1; int[][] board = {{2, 4}, {8, 16}};
                        %s
                        down(300_000);
                        Path status = Paths.get("/proc/self/status");
                        System.out.print(Files.exists(status) ? Files.readString(status).split("VmSize:\\\\s*")[1].split(" ")[0] : 0);
                    }
                }""".formatted(Languages.JAVA.traceLine()));

        Execution run = built.program(128 << 20).keepingTrace().run("", AMPLE);

        assertTraced(run);
        assertThat(Long.parseLong(run.out())).as("KiB of address space").isLessThan(4 << 20);
    }

    @Test
    void cpp20RecursesDeeply() throws Exception {
        assertTraced(run(compile("g++", "a.cpp", """
                #include <cstdio>
                int down(auto n) { volatile char frame[100] = {1}; return n ? down(n - 1) + frame[0] : 0; }
                consteval int two() { return 2; }
                int main() {
                    int depth = 1, n = two(), board[20][20] = {{2, 4}, {8, 16}};
                    %s
                    return down(300000) != 300000;
                }""".formatted(Languages.CPP.traceLine()))));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            g++   | a.cpp  | int main() { int concept = 7; return concept; }
            g++   | a.cpp  | int f() throw(int) { return 7; } int main() { return f(); }
            g++   | a.cpp  | int main() { return 7uz; }
            gcc   | a.c    | main() { exit(7); }
            gcc   | a.c    | int restrict = 7; int main() { return restrict; }
            """)
    void aProgramOfAnyEditionBuilds(String tool, String name, String text) throws Exception {
        assertThat(run(compile(tool, name, text)).exitCode()).isEqualTo(7);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            m.c: int f(void);~int main() { return f(); } @ f.c: int f(void) { return 7; }~#ifdef TEST~int main() {}~#endif
            m.c: int f(void);~int main() { return f(); } @ f.c: int f(void) { return 7; } @ o.c: int f(void) { return 0; }~#if 1~int main() {}~#endif
            m.cpp: extern "C" int f();~int main() { return f(); } @ f.c: int f(void) { int new = 7; return new; }
            m.cpp: int f();~int main() { return f(); } @ f.c: int f(void) { return 7; }
            M.java: class M { public static void main(String[] a) { System.exit(B.n); } } @ parts.java: class B { static int n = 7; }
            m.c: #include "b.h"~int main() { return f() + n; } @ b.h: int f(); extern int n; @ b.c: int g(); int f() { return g(); } @ b2.c: int f() { return 0; } @ l/g.c: int n = 3;~int g() { return 4; }
            M.java: class M { public static void main(String[] a) { System.exit(B.n); } } @ O.java: class B { static int n = 7; } class O { public static void main(String[] a) {} }
            p/M.java: package p; class M { public static void main(String[] a) { System.exit(q.B.n); } } @ q/B.java: package q; public class B { public static int n = 7; }
            m.py: import importlib~exit(importlib.import_module(chr(98)).n) @ b.py: n = 7
            m.py: from token import n; exit(n) @ token.py: n = 7
            g/__main__.py: from .b import n; exit(n) @ g/b.py: n = 7
            g/m.py: from g.b import n; exit(n) @ g/b.py: n = 7
            m.js: process.exit(require("./" + "B".toLowerCase())) @ b.js: module.exports = 7
            src/main.rs: fn main() { std::process::exit(game::n()) } @ src/lib.rs: mod b; pub fn n() -> i32 { b::N } @ src/b.rs: pub const N: i32 = 7;
            k/m.py: import sys; sys.path.append("../lib"); import b; exit(b.n) @ lib/b.py: n = 7
            k/m.py: import sys, os; sys.path.append(os.path.dirname(__file__) + "/.."); from p.b import n; exit(n) @ p/b.py: n = 7
            m.cpp: #include "b.h"~int main() { B b; return b.n; } @ b.h: struct B { B(); int n = 7; }; @ b.cpp: #include "b.h"~B::B() = default;
            m.cpp: #include "g.h"~int main() { return G().run(); } @ g.h: struct G { int run(); }; @ g.cpp: #include "g.h"~#include "s.h"~int G::run() { return S().run(); } @ s.h: struct S { int run(); }; @ s.cpp: #include "s.h"~int S::run() { return 7; } @ g2.cpp: #include "g.h"~int G::run() { return 0; }
            m.cpp: #include "b.h"~int main() { return f(7); } @ b.h: template <class T> T f(T); @ b.cpp: #include "b.h"~template <class T> T f(T t) { return t; }~template int f(int);
            m.cpp: #include "b.h"~int main() { return g::d[0]; } @ b.h: namespace g { extern const int d[1]; } @ data.cpp: #include "b.h"~namespace g {~  const int d[1]{7};~}
            m.c: #include "b.h"~int main() { return f(); } @ b.h: int f(); @ b.c: #include "b.h"~int f() { return 7; }~#ifdef TEST~int main() {}~#endif @ o.c: int f() { return 0; } int main() {}
            m.c: #include "판 1.h"~int main() { return 이동(); } @ 판 1.h: int 이동(); @ 판 1.c: #include "판 1.h"~int 이동() { return 7; }
            app/m.cpp: #include "b.h"~int main() { return f(); } @ include/b.h: int f(); @ src/b.cpp: #include "b.h"~int f() { return 7; }
            m.c: int f(int (*)(void)); int g(void) { return 7; } int main() { return f(g); } @ b.c: int f(int (*g)(void)) { return g(); }
            M.java: class M { public static void main(String[] a) { System.exit(B.n); } } @ B.java: class B { static int n = 7; public static void main(String[] a) { Object o = System.in; } } @ O.java: class B {} class O { public static void main(String[] a) {} }
            src/p/M.java: package p; import q.board; class M { public static void main(String[] a) { System.exit(board.n); } } @ src/q/board.java: package q; public class board { public static int n = 7; }
            M.java: class M { public static void main(String[] a) { System.exit(N.n + B.n); } } @ B.java: class B { static int n = 4; } class N { static int n = 3; }
            m.py: import b~exit(b.n) @ b.py: from queue import Queue; import dataclasses; n = 7 @ token.py: n = int(input()) @ heapq.py: input()
            m.mjs: import {n} from "./b.js"; process.exit(n) @ b.js: export const n = 7 @ package.json: {"type": "module"}
            bin/m.js: process.exit(require("..")) @ index.js: module.exports = 7
            src/main.rs: use game::game::N; fn main() { std::process::exit(N) } @ src/lib.rs: pub mod game; @ src/game.rs: pub const N: i32 = 7;
            g/__main__.py: from . import n; exit(n) @ g/__init__.py: n = 7
            """)
    @Tag("slow")
    void aProgramOfSeveralFilesRunsAsItDoesForItsAuthor(String files) throws Exception {
        assertThat(run(SolutionFiles.build(directory, folder, files)).exitCode())
                .isEqualTo(7);
    }

    @Test
    void aClassOfSeveralOtherProgramsIsNotBorrowed() {
        String other = "class B { static int n; } class %s { public static void main(String[] a) {} }";

        assertThatThrownBy(() -> SolutionFiles.build(
                        directory,
                        folder,
                        "my.java: class M { public static void main(String[] a) { System.exit(B.n); } } @ O.java: "
                                + other.formatted("O") + " @ P.java: " + other.formatted("P")))
                .hasMessageStartingWith("my.java:1: error: cannot find symbol");
    }

    @Test
    void aPlainErrorEndsTheSearchForAnEdition() {
        BuildFailed plain = refusal("a.cpp:1:9: error: 'typo' was not declared");
        BuildFailed unknown =
                refusal("g++: error: unrecognized command-line option '-std=gnu++2c'; did you mean '-std=gnu++2a'?");

        assertThat(BuildFailed.shareAnError(List.of(plain, unknown, plain))).isTrue();
        assertThat(BuildFailed.shareAnError(List.of(plain, refusal("a.cpp:2:1: error: expected ';'"))))
                .isFalse();
    }

    private static BuildFailed refusal(String errors) {
        return new BuildFailed("g++", Execution.of(Execution.Termination.EXITED, 1, errors));
    }

    @Test
    void anErrorThatOlderCompilersHideWithTheWarningsIsAnError() {
        Tools.require("g++");

        assertThatThrownBy(() -> compile("g++", "a.cpp", "int a[1] = {-1e9}; int main() { auto b = a; }"))
                .hasMessageContaining("narrow")
                .isInstanceOfSatisfying(
                        BuildFailed.class, failed -> assertThat(failed.tool()).containsPattern("\\d\\.\\d"));
    }

    @Test
    void aLauncherChoosesItsToolBesideTheSource() throws Exception {
        Path launcher = source("sh", "launcher", "#!/bin/sh\ncat .version\n");
        assertThat(launcher.toFile().setExecutable(true)).isTrue();
        Files.createDirectory(folder.resolve("kim"));
        source("sh", "kim/.version", "Shell 1.0\n/bin/sh\n");

        ToolFinder.Tool tool = new ToolFinder(Sandbox.NONE, folder.resolve("kim"), folder)
                .first("a shell", List.of(launcher.toString()))
                .behindLauncher();

        assertThat(tool.title()).isEqualTo("Shell 1.0");
        assertThat(tool.path()).isEqualTo(Path.of("/bin/sh"));
    }

    @Test
    void pythonMayDeclareAnEncodingAndBeNamedAsAModule() throws Exception {
        Path file = source("python3", "json.py", "");
        Files.writeString(
                file, "# coding: cp949\nimport json; print(json.dumps(len('왼쪽')))", Charset.forName("x-windows-949"));

        assertThat(run(directory.compile(file, false, Optional.empty())).out().strip())
                .isEqualTo("2");
    }

    @Test
    void cMayHaveAByteOrderMarkAndADashedNameAndWritesNothingBesideItsSource() throws Exception {
        source("gcc", "a.h", "#include <stdio.h>\n");

        Execution run = run(compile("gcc", "-o x.c", """
                \uFEFF#include "a.h"
                int main(void) { return !fopen("debug.txt", "w") + ONLINE_JUDGE; }
                """));

        assertThat(run.exitCode()).isEqualTo(1);
        assertThat(folder.resolve("debug.txt")).doesNotExist();
    }

    @Test
    void errorOutputNamesNoFolderOfThisMachine() throws Exception {
        String crash =
                run(compile("python3", "a.py", "import json; json.loads('')")).err();

        assertThat(crash).contains("File \"a.py\"", "decoder.py").doesNotContain("File \"/");
    }

    @Test
    void aCompileErrorComesFromTheStandardThatTheSourceIsWrittenIn() {
        Tools.require("g++");

        assertThatThrownBy(() -> compile("g++", "a.cpp", "consteval int f() { return 0; } int main() { typo(); }"))
                .hasMessageContaining("typo")
                .hasMessageNotContaining("does not name a type");
    }

    @ParameterizedTest
    @CsvSource({"python3, false", "pypy3, true"})
    void pythonRunsOnTheChosenInterpreter(String tool, boolean pypy) throws Exception {
        String text = "depth, board = 1, [[2, 4], [8, 16]]\n" + Languages.PYTHON.traceLine() + "\nprint(sys.version)";

        Execution run = run(directory.compile(source(tool, "a.py", text), pypy, Optional.empty()));

        assertTraced(run);
        assertThat(run.out().contains("PyPy")).isEqualTo(pypy);
    }

    @ParameterizedTest
    @CsvSource({"const fs = require(\"fs\"), /dev/stdin", "import fs from \"fs\", dev/stdin"})
    void javaScriptReadsItsInputTwiceAndRecursesDeeply(String header, String input) throws Exception {
        assertTraced(run(compile("node", "a.js", """
                %s;
                const down = (n) => (n ? down(n - 1) + 1 : 1);
                const read = () => fs.readFileSync("%s", "utf8");
                const depth = down(100000) - 100000, board = read() && read();
                %s""".formatted(header, input, Languages.JAVASCRIPT.traceLine()))));
    }

    @Test
    void buildsEditedTextsWithoutTouchingTheOriginal() throws Exception {
        BuiltProgram original = compile("gcc", "a.c", "int main() { return 1; }");

        BuiltProgram edited = original.rebuild(original.sources().with("a.c", "int main() { return 2; }"))
                .orElseThrow();

        assertThat(run(edited).exitCode()).isEqualTo(2);
        assertThat(run(original).exitCode()).isEqualTo(1);
    }

    @Test
    void rustOfAnOlderEditionBuilds() throws Exception {
        String text = "fn main() { let async = 0; let (depth, board) = (1, [[2, 4], [8, 16]]); "
                + Languages.RUST.traceLine() + " }";

        assertTraced(run(compile("rustc", "a.rs", text)));
    }

    private BuiltProgram compile(String tool, String name, String text) throws Exception {
        return directory.compile(source(tool, name, text), false, Optional.empty());
    }

    private Path source(String tool, String name, String text) throws IOException {
        Tools.require(tool);
        return Files.writeString(folder.resolve(name), text);
    }

    private static Execution run(BuiltProgram built) throws InterruptedException {
        return built.program(MEMORY).keepingTrace().run("2 4 8 16", AMPLE);
    }

    private static void assertTraced(Execution run) {
        assertThat(run.succeeded()).as(run.toString()).isTrue();
        assertThat(run.trace().lines()).singleElement().asString().matches("trace 1\\D+2\\D+4\\D+8\\D+16\\D*");
    }
}
