package dev.tilemax.judge.program;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tilemax.judge.program.process.FilePaths;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The tables are read by {@link SolutionFiles}. */
class SourcesTest {
    @TempDir
    Path folder;

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            m.cpp b.h | m.cpp: #include "b.h" @ b.h: struct B; @ b.cpp: #include "b.h" @ b.txt: private
            src/m.c include/b.h | src/m.c: #include "b.h" @ include/b.h: int n;
            m.c | m.c: // #include "b.h" @ b.h: int n;
            m.py a/__init__.py a/b.py a/c.py | m.py: from a import (~b as x) @ a/__init__.py: 1 @ a/b.py: from .c import * @ a/c.py: 1
            m.py a.py b.py | m.py: import sys, a as x, b # import c @ a.py: 1 @ b.py: 1 @ c.py: 1
            m.py | m.py: import queue @ queue.py: print(input())
            m.py queue.py | m.py: import queue @ queue.py: class Queue: pass
            m.py | m.py: from collections import deque @ deque.py: 1
            m.py | k/m.py: import b @ b.py: 1
            m.py b.py | k/m.py: sys.path.append(".."); import b, queue @ k/b.py: 1 @ b.py: 1 @ queue.py: input()
            m.js a.js b/index.js | m.js: require("./a"); import b from './b'; require("c") @ a.js: 1 @ b/index.js: 1 @ c.js: 1
            m.rs a.rs a/b.rs | m.rs: mod a; @ a.rs: pub mod b; @ a/b.rs: 1 @ c.rs: 1
            M.java B.java | M.java: class M { B b; Node n; class Node {} } @ B.java: class B {} @ Node.java: class Node {}
            M.java | M.java: import java.util.*; class M { Stack s; } @ Stack.java: class Stack { void main() { System.in.read(); } }
            M.java Stack.java | M.java: import java.util.*; class M { Stack s; } @ Stack.java: class Stack { void main() {} }
            m.py a.py | m.py: from a \\~ import n @ a.py: 1
            m.rs a/b.rs | m.rs: mod a { mod b; } @ a/b.rs: 1
            M.java | M.java: class M { Object b = new B(); } @ O.java: class O { void main() {} } class B {}
            M.java | M.java: import java.util.*; class M { Object s = new Stack(); } @ O.java: class Stack {}
            p/M.java q/B.java | p/M.java: package p; import q.*; class M { B b; } @ q/B.java: package q; class B {}
            M.java B.java | M.java: package p; import q.B; class M { B b; } @ B.java: package q; class B {}
            """)
    void takesTheFilesThatTheEntryPointNeedsAndNoOthers(String expected, String files) throws IOException {
        Path entry = SolutionFiles.write(folder, files).get(0);

        assertThat(String.join(" ", search(entry, folder).sources().texts().keySet()))
                .isEqualTo(expected);
    }

    @Test
    void onlyAProgramThatMayNeedThemGetsTheOtherSourcesOfItsFolder() throws IOException {
        List<Path> files = SolutionFiles.write(
                folder, "a.py: import c.d @ b.py: __import__(name) @ c/d.py: 1 @ notes.txt: 1 @ .git/e.py: 1");

        assertThat(search(files.get(0), folder).others()).isEmpty();
        assertThat(search(files.get(1), folder).others()).containsOnlyKeys("a.py", "c/d.py");
    }

    private static SourceSearch search(Path entry, Path within) {
        return new SourceSearch(
                Languages.toBuild(entry, false), entry, file -> file.startsWith(FilePaths.realPath(within)));
    }

    @Test
    void keepsTheSearchInsideAFolderEvenThroughALink() throws IOException {
        List<Path> files =
                SolutionFiles.write(folder, "kim/m.c: #include \"../lee/b.h\"~#include \"b.h\" @ lee/b.h: 1");
        Files.createSymbolicLink(folder.resolve("kim/b.h"), files.get(1));

        assertThat(search(files.get(0), folder).sources().texts()).hasSize(3);
        assertThat(search(files.get(0), folder.resolve("kim")).sources().texts())
                .containsOnlyKeys("m.c");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            m.cpp | b.cpp: int f() {} // int main() {} @ m.cpp: int main() {}
            a.c b.py | a.c: int main() {} @ b.py: n = 1 @ notes.txt: main()
            M.java | M.java: class M { B b; void main() {} } @ T.java: class T { M m; }
            `` | b.rs: fn f() {}
            """)
    void findsWhereTheProgramsOfAFolderStart(String expected, String files) throws IOException {
        List<Path> entries = SolutionFiles.write(folder, files).stream()
                .filter(Sources::canStart)
                .toList();

        assertThat(entries.stream().map(entry -> entry.getFileName().toString()).collect(Collectors.joining(" ")))
                .isEqualTo(expected);
    }
}
