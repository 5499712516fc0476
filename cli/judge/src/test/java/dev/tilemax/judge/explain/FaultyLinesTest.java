package dev.tilemax.judge.explain;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tilemax.board.Board;
import dev.tilemax.judge.BuiltIn;
import dev.tilemax.judge.explain.place.SourceLine;
import dev.tilemax.judge.problem.Problem;
import dev.tilemax.judge.program.BuildDirectory;
import dev.tilemax.judge.program.BuiltProgram;
import dev.tilemax.judge.program.Languages;
import dev.tilemax.judge.program.SolutionFiles;
import dev.tilemax.judge.program.Sources;
import dev.tilemax.judge.program.process.Sandbox;
import dev.tilemax.judge.verdict.Limits;
import dev.tilemax.judge.verdict.ProgramContestant;
import dev.tilemax.judge.verdict.Trial;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Map;
import java.util.Optional;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Assertions;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Builds and runs faulty programs, which {@link SolutionFiles} reads from the tables. */
class FaultyLinesTest {
    private static final Board BOARD = Board.of(new long[] {8});
    private static final Limits LIMITS =
            Limits.of(Problem.EASY, Optional.empty(), Optional.of(Duration.ofMinutes(1)), Optional.empty());

    private final BuildDirectory directory = new BuildDirectory(Sandbox.find(), Assertions::fail);

    @TempDir
    Path folder;

    @AfterEach
    void removeTheBuild() {
        directory.close();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            a/b.py:2 | IndexError | m.py: import b, a.b~a.b.f() @ b.py: 1 @ a/b.py: def f():~ [][0]
            a.py:2 | IndexError | a.py: import threading~threading.Thread(target=lambda: [][0]).start()
            q/B.java:2 | An index | p/M.java: package p; class M { public static void main(String[] a) { new Error().printStackTrace(); new Thread(q.B::f).start(); } } @ q/B.java: package q; public class B { public static void f() {~"".charAt(1); } }
            M.java:2 | An index | M.java: class M { public static void main(String[] a) { java.util.concurrent.CompletableFuture.runAsync(M::f).join(); }~static void f() { "".charAt(1); } }
            my b+.js:2 | TypeError | m.js: import "./my b+.js" @ my b+.js: 1;~null.x
            b.rs:2 | An index | m.rs: mod b; fn main() { b::f() } @ b.rs: pub fn f() {~vec![()][1] }
            my b.c:3 | An index | m.c: int f(void);~int main() { return f(); } @ my b.c: int a[4], at = 1 << 28;~int f(void) {~return a[at]; }
            m.c:2 | recursion | m.c: int f(void);~int main() { volatile char a[9999] = {0}; return main() + a[0]; } @ o.c: int f(void) { unrelated }
            """)
    void namesTheFileAndLineOfACrash(String place, String words, String files) throws Exception {
        BuiltProgram built = SolutionFiles.build(directory, folder, files);

        SourceLine line =
                CrashSites.locate(built, attempt(built)).line().orElseThrow().line();

        assertThat(line.file() + ":" + line.number()).isEqualTo(place);
        assertThat(line.explanation().english()).contains(words);
    }

    @Test
    void passesOverALibrarysFileOfTheSameName() {
        Sources sources = new Sources(Languages.JAVA, "Stack.java", Map.of("Stack.java", "one\ntwo"));

        assertThat(CrashSites.read(sources, """
                Exception in thread "main" java.util.EmptyStackException
                \tat java.base/java.util.Stack.peek(Stack.java:1)
                \tat NotStack.read(NotStack.java:1)
                \tat Stack.main(Stack.java:2)
                """)).map(SourceLine::text).contains("two");
        assertThat(CrashSites.read(sources, "Killed\n")).isEmpty();
    }

    @ParameterizedTest
    @CsvSource({"1, 2", "0,"})
    void blamesAMissingReturnOnlyIfARunReachesIt(int argument, Integer number) throws Exception {
        BuiltProgram built = SolutionFiles.build(
                directory,
                folder,
                "a.cpp: int n;~int f(int a) { if (!a) return 0; }~int main() { f(" + argument + "); }");

        assertThat(CrashSites.missingReturn(built, BOARD).map(SourceLine::number))
                .isEqualTo(Optional.ofNullable(number));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            reads-a-file 2 | a.py: name = 'in' + 'put'~open(name)
            reads-a-file 2 | a.js: 1;~require("fs").readFileSync(__dirname + "/input.txt")
            reads-a-file 3 | a.c: #include <stdio.h>~int n; int main() { freopen("out", "w", stdout);~freopen("/no/such/in", "r", stdin); scanf("%d %d", &n, &n); printf("%d", n); }
            writes-a-file 2 | a.c: #include <stdio.h>~int main() { freopen("output.txt", "w", stdout); puts("8"); }
            | a.py: if 0: open("input.txt")~[][0]
            | a.py: if 0: open("input.txt")~import os; print(os.getpid())
            | a.py: import os~print(len((open("in.txt") if os.path.exists("in.txt") else open(0)).read()))
            | a.py: try: f = open("in.txt")~except OSError: f = open(0)~print(len(f.read()))
            | a.py: print("started", file=open("log.txt", "w"))
            | a.py: print(8, file=open("log.txt", "w"))~print(8, file=open("out.txt", "w"))
            | a.js: require("fs").readFileSync("dev/stdin").x.y
            """)
    @Tag("slow")
    void blamesALocalFileOnlyIfRunsShowThatItMatters(String expected, String files) throws Exception {
        BuiltProgram built = SolutionFiles.build(directory, folder, files);

        Optional<Cause.LocalFile> use =
                LocalFiles.find(built, BOARD, attempt(built).errorOutput(), LIMITS);

        assertThat(use.map(found -> found.id() + " " + found.line().number())).isEqualTo(Optional.ofNullable(expected));
    }

    private static Trial attempt(BuiltProgram built) throws InterruptedException {
        return new ProgramContestant(built.program(LIMITS.memoryBytes()), true, false)
                .attempt(BOARD, BuiltIn.ORACLE.solve(BOARD, Problem.EASY), LIMITS.time());
    }
}
