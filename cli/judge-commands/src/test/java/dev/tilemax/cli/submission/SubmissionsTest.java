package dev.tilemax.cli.submission;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.primitives.Bytes;
import dev.tilemax.judge.problem.Problem;
import dev.tilemax.judge.program.BuildDirectory;
import dev.tilemax.judge.program.process.Sandbox;
import dev.tilemax.judge.verdict.Limits;
import dev.tilemax.tools.Tools;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.text.Normalizer;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.compress.archivers.zip.ZipArchiveEntry;
import org.apache.commons.compress.archivers.zip.ZipArchiveOutputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SubmissionsTest {
    private static final String PROGRAM = "print(input())";

    /** What a file holds if its name in a test ends in one of these signs. Any other file answers with a number. */
    private static final Map<String, String> TEXTS = Map.of(
            ":same", PROGRAM,
            ":resaved", PROGRAM + "\r\n",
            ":crashes", "print(input() // 0)",
            ":words", "print('all fine')",
            ":silent", "x = 1",
            ":other", "x = 2",
            ":usesBoard", "import board\nprint(input())",
            ":usesDemo", "import demo2048\nprint(input())",
            ":demo", "if __name__ == '__main__': print(4)",
            ":mentions", "print(input())  # unlike one");

    @TempDir
    Path folder;

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            kim.py lee/src/a.py lee/notes.txt                      | kim=kim.py lee=lee/src/a.py
            kim.py kim.c                                           | kim=kim.c kim (2)=kim.py
            hw/kim.py hw/lee.v2/a.py __MACOSX/hw/._kim.py .DS_Store | kim=hw/kim.py lee.v2=hw/lee.v2/a.py -.DS_Store -__MACOSX
            w/3/ahn/main.py w/3/bae/b.hwp read.txt                 | ahn=w/3/ahn/main.py bae: no source file, only b.hwp -read.txt
            w/a/x.py w/b/x.py w/c/x.py model.py                    | a=w/a/x.py b=w/b/x.py c=w/c/x.py model=model.py
            w/a.py w/b.py w/c.py model.py                          | a=w/a.py b=w/b.py c=w/c.py model=model.py
            ahn/game.py ahn/show.py:words                          | ahn=ahn/game.py
            ahn/main.py ahn/notes.txt                              | ahn=ahn/main.py
            ahn/game.py:usesBoard ahn/board.py:silent              | ahn=ahn/game.py
            hw/kim.py:same hw/lee.py:crashes                       | kim=hw/kim.py lee=hw/lee.py
            a/.git/x.py a/e/pyvenv.cfg a/e/lib/x.py a/node_modules/x.js a/s.py build/b.py | a=a/s.py build=build/b.py
            a/pyvenv.cfg a/bin/activate_this.py a/s.py b/w/pyvenv.cfg b/w/s.py | a=a/s.py b=b/w/s.py
            .Kim/a.py lee/.a.py .ipynb_checkpoints/a.py            | .Kim=.Kim/a.py lee=lee/.a.py -.ipynb_checkpoints
            a/package.json a/bin/s.js b.py                         | a=a/bin/s.js b=b.py
            a/pom.xml a/target/x.py a/s.py b.py __pycache__/b.pyc  | a=a/s.py b=b.py -__pycache__
            """)
    void accountsForEveryEntry(String files, String rows) throws Exception {
        assertRowsInFolderAndZip(files, rows);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            Kim_7_assignsubmission_file_/a.py                      | Kim_7#7=Kim_7_assignsubmission_file_/a.py
            .K_7_assignsubmission_file/a.py .K_7_assignsubmission_onlinetext/t.html | .K_7#7=.K_7_assignsubmission_file/a.py
            K_7_assignsubmission_file_a.py K_8_assignsubmission_file_a.py | K_7#7=K_7_assignsubmission_file_a.py K_8#8=K_8_assignsubmission_file_a.py
            a/K_7_assignsubmission_file/a.py b/L_8_assignsubmission_file/a.py | K_7#7=a/K_7_assignsubmission_file/a.py L_8#8=b/L_8_assignsubmission_file/a.py
            Team_assignsubmission_file/a.py                        | Team=Team_assignsubmission_file/a.py
            kim_1_8_a.py kim_1_9_a.pdf lee_LATE_2_7_a.py           | kim_1#1=kim_1_8_a.py lee_2#2=lee_LATE_2_7_a.py
            kim_2041_8_a.py:usesBoard kim_2041_9_board-1.py:silent | kim_2041#2041=kim_2041_8_a.py
            anon_aB3xZ_8_a.py anon_aB3xZ_9_a.pdf LATE_anon_Qw7Er_7_a.py | anon_Qw7Er#Qw7Er=LATE_anon_Qw7Er_7_a.py anon_aB3xZ#aB3xZ=anon_aB3xZ_8_a.py
            kim_1_link.html lee_2_7_a.py                           | kim_1#1: link.html is only a link; hand in the files themselves lee_2#2=lee_2_7_a.py
            boj_12100_1_kim.py boj_12100_2_lee.py                  | boj_12100_1_kim=boj_12100_1_kim.py boj_12100_2_lee=boj_12100_2_lee.py
            kim_2024_1_a.py lee_2024_1_a.py                        | kim_2024_1_a=kim_2024_1_a.py lee_2024_1_a=lee_2024_1_a.py
            a_1_01_kim.py b_2_02_lee.py                            | a_1_01_kim=a_1_01_kim.py b_2_02_lee=b_2_02_lee.py
            """)
    void followsTheNamesOfMoodleAndCanvas(String files, String rows) throws Exception {
        assertRowsInFolderAndZip(files, rows);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            game.py 12100.py:words                    | =game.py
            12100.py:same 12100_2.py:same             | =12100.py
            a.py:same b.py:resaved                    | =a.py
            old/main.py final.py                      | =final.py
            12094/main.py first.py                    | =first.py
            main.py 2048.py                           | =2048.py
            game.py:crashes util.py:silent            | =game.py
            game.py:crashes test_2048.py:words        | =game.py
            run.py:usesDemo demo2048.py:demo          | =run.py
            1/a.py:usesBoard 1/board/__init__.py:silent 2/a.py:usesBoard 2/board/__init__.py:other | : several programs, and nothing tells which is meant: 1/a.py, 2/a.py
            one.py two.py:mentions                    | : several programs, and nothing tells which is meant: one.py, two.py
            """)
    void aRunPicksTheProgramAndNamesBreakATie(String files, String row) throws Exception {
        Tools.require("python3");
        for (Map.Entry<String, byte[]> file : contents(files).entrySet()) {
            write("class/kim/" + file.getKey(), file.getValue());
        }
        write("class/lee.py", new byte[0]);

        assertThat(rows(folder.resolve("class"))).containsExactly("kim" + row.replace("=", "=kim/"), "lee=lee.py");
    }

    @Test
    void namesThatDifferInTheirBytesStayApart() throws Exception {
        assertThat(rows(write("class.zip", emptyFiles("IBM437", List.of("Zoé/a.py", "Zoë/a.py")))))
                .containsExactly("Zo%82=Zo%82/a.py", "Zo%89=Zo%89/a.py");
        assertThat(rows(write("class.zip", emptyFiles("UTF-8", List.of("Zoé/a.py", "Zoe\u0301/b.py")))))
                .containsExactly("Zoé=Zoé/a.py", "Zoé (2)=Zoé/b.py");
    }

    @Test
    void aLinkInALearnersFolderIsNotFollowed() throws Exception {
        Path other = write("class/lee.py", new byte[0]);
        Files.createSymbolicLink(
                Files.createDirectory(folder.resolve("class/kim")).resolve("a.py"), other);
        Files.createSymbolicLink(
                Files.createDirectory(folder.resolve("class/ko")).resolve("work"), folder);

        assertThat(rows(folder.resolve("class")))
                .containsExactly(
                        "kim: a.py is only a link; hand in the files themselves",
                        "ko: work is only a link; hand in the files themselves",
                        "lee=lee.py");
    }

    @ParameterizedTest
    @CsvSource({"MS949, NFC", "UTF-8, NFD"})
    void readsKoreanNamesAsWindowsAndMacOsWriteThem(String charset, Normalizer.Form form) throws Exception {
        List<String> names = Stream.of("김철수/풀이.py", "똠.py", "홍철.py", "/")
                .map(name -> Normalizer.normalize(name, form))
                .toList();

        assertThat(rows(write("class.zip", emptyFiles(charset, names))))
                .containsExactly("김철수=김철수/풀이.py", "똠=똠.py", "홍철=홍철.py");
    }

    @Test
    void aLearnersFaultCostsOnlyTheirRow() throws Exception {
        byte[] program = PROGRAM.getBytes(UTF_8);
        byte[] good = zip(Map.of("a.py", program));
        Map<String, byte[]> many = new HashMap<>();
        IntStream.rangeClosed(0, PrivateCopy.MOST_FILES).forEach(number -> many.put(number + ".c", new byte[0]));
        Map<String, byte[]> entries = new TreeMap<>();
        entries.put("a.zip", zip(Map.of("inner.zip", good)));
        entries.put("b.zip", Arrays.copyOf(good, 40));
        entries.put("c/../../escaped.py", program);
        entries.put("d.zip", zip(Map.of("/escaped.py", program)));
        entries.put("e/link.py", program);
        entries.put("f.zip", patched(good, 8, 1));
        entries.put("g.zip", patched(good, 16, 1));
        entries.put("h.zip", patched(good, 27, 0x40));
        entries.put("i.zip", zip(many));
        entries.put("j.zip", zip(Map.of("2.zip", zip(Map.of("3.zip", good)))));
        entries.put("k/a.py", program);
        entries.put("k/notes.zip", program);
        entries.put("l/report.hwp", program);
        entries.put("m/", new byte[0]);
        entries.put("n.zip", patched(good, 10, 93 ^ 8)); // zstd in place of deflate
        entries.put("../escaped.py", program);

        assertThat(rows(write("class.zip", zip(entries))))
                .containsExactly(
                        "_: the entry escaped.py points outside the archive",
                        "a=a.zip/inner.zip/a.py",
                        "b: the archive b.zip is broken, or is no zip file",
                        "c: the entry escaped.py points outside the archive",
                        "d: the entry escaped.py points outside the archive",
                        "e: link.py is only a link; hand in the files themselves",
                        "f: the entry a.py is encrypted; pack it again without a password",
                        "g: the entry a.py is damaged, or is packed by an unknown method",
                        "h: a.py would pass the limit of 100 MiB",
                        "i: the archive holds more than the limit of 5,000 files",
                        "j: archives lie within each other more than the limit of 2 deep",
                        "k=k/a.py",
                        "l: no source file, only report.hwp",
                        "m: nothing was handed in",
                        "n: the entry a.py is damaged, or is packed by an unknown method");
    }

    @Test
    void withoutLearnersEverySourceThatNoToolMadeIsARow() throws IOException {
        for (String name :
                "a/main.py a/env/pyvenv.cfg a/env/lib/x.py b/node_modules/p/i.js b/cmake-build-debug/x.c build/x.c"
                        .split(" ", -1)) {
            write(name, new byte[0]);
        }
        try (Submissions found = new Submissions()) {
            found.addSources(folder);

            assertThat(found.all())
                    .map(each -> Path.of(each.title()))
                    .containsExactly(Path.of("a/main.py"), Path.of("build/x.c"));
        }
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            a.py lee.py park.py:crashes board.py:silent demo.py:words | board.py demo.py
            a.py game/board.py:silent lee/b.py lee/board.py:silent    | game/board.py
            all/a.py all/b.py:crashes all/board.py:silent             | all/board.py
            kim/a.py kim/b.py kim/board.py:crashes lee/board.py:silent | kim/board.py
            """)
    void withoutLearnersAProgramMayUseModulesButNoOtherProgram(String files, String inReach) throws Exception {
        Tools.require("python3");
        Map<String, byte[]> entries = contents(files);
        for (Map.Entry<String, byte[]> file : entries.entrySet()) {
            write(file.getKey(), file.getValue());
        }
        try (Submissions found = new Submissions();
                Workspace workspace = workspace()) {
            found.addSources(folder);
            Path real = folder.toRealPath();
            Predicate<Path> reach = found.all().get(0).opener().open(workspace).reach();

            assertThat(entries.keySet().stream().skip(1).filter(name -> reach.test(real.resolve(name))))
                    .containsExactly(inReach.split(" ", -1));
        }
    }

    @Test
    void aTitleSaysWhoseFileItIs() {
        try (Submissions found = new Submissions()) {
            found.addSources(folder.resolve("kim/main.py"));
            found.addSources(folder.resolve("park/main.py"));

            assertThat(found.all())
                    .map(each -> Path.of(each.title()))
                    .containsExactly(Path.of("kim/main.py"), Path.of("park/main.py"));
        }
    }

    private void assertRowsInFolderAndZip(String files, String rows) throws Exception {
        Tools.require("python3");
        Map<String, byte[]> entries = contents(files);
        for (Map.Entry<String, byte[]> file : entries.entrySet()) {
            write("class/" + file.getKey(), file.getValue());
        }

        assertThat(String.join(" ", rows(folder.resolve("class")))).isEqualTo(rows);
        assertThat(String.join(" ", rows(write("class.zip", zip(entries))))).isEqualTo(rows);
    }

    private static Map<String, byte[]> contents(String files) {
        Map<String, byte[]> entries = new LinkedHashMap<>();
        for (String file : files.split(" ", -1)) {
            String name = file.replaceFirst(":.*", "");
            String text = TEXTS.getOrDefault(file.substring(name.length()), PROGRAM + " # " + entries.size());
            entries.put(name, text.getBytes(UTF_8));
        }
        return entries;
    }

    /** Gives NAME#ID=FILE or NAME#ID: REASON for each learner, and then -ENTRY for each entry that is passed over. */
    private static List<String> rows(Path download) throws Exception {
        List<String> rows = new ArrayList<>();
        try (Submissions found = new Submissions()) {
            found.addLearners(download, Problem.EASY, SubmissionsTest::workspace, path -> false);
            for (Submission learner : found.all()) {
                String name = learner.name() + learner.id().map(id -> "#" + id).orElse("");
                Submission.Opened program;
                try (Workspace workspace = workspace()) {
                    program = learner.opener().open(workspace);
                    assertThat(program.entry()).isRegularFile();
                } catch (Refusal refusal) {
                    rows.add(name + ": " + refusal.inOneLine().english());
                    continue;
                }
                assertThat(program.entry()).doesNotExist();
                rows.add(name + "=" + program.source());
            }
            found.passedOver()
                    .ifPresent(names ->
                            rows.add(names.english().replaceFirst(".*?: ", "-").replace(", ", " -")));
        }
        return rows.stream()
                .map(row -> row.replace(download.toString(), "\0")
                        .replace('\\', '/')
                        .replace("\0/", ""))
                .toList();
    }

    private static Workspace workspace() {
        return new Workspace(
                new BuildDirectory(Sandbox.NONE, warning -> {}),
                false,
                language -> Limits.of(Problem.EASY, language, Optional.of(Duration.ofMinutes(1)), Optional.empty()));
    }

    /** Packs names without saying which charset they are in. */
    private static byte[] emptyFiles(String charset, List<String> names) throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (ZipArchiveOutputStream out = new ZipArchiveOutputStream(bytes)) {
            out.setEncoding(charset);
            out.setUseLanguageEncodingFlag(false);
            for (String name : names) {
                out.putArchiveEntry(new ZipArchiveEntry(name));
                out.closeArchiveEntry();
            }
        }
        return bytes.toByteArray();
    }

    /** An entry named link.py becomes a link. */
    private static byte[] zip(Map<String, byte[]> entries) throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (ZipArchiveOutputStream out = new ZipArchiveOutputStream(bytes)) {
            for (Map.Entry<String, byte[]> each : entries.entrySet()) {
                ZipArchiveEntry entry = new ZipArchiveEntry(each.getKey());
                entry.setUnixMode(each.getKey().endsWith("link.py") ? 0120777 : 0100644);
                out.putArchiveEntry(entry);
                out.write(each.getValue());
                out.closeArchiveEntry();
            }
        }
        return bytes.toByteArray();
    }

    /** Flips bits in the directory's record of the one entry: its flags lie at 8, its checksum at 16, its size at 24. */
    private static byte[] patched(byte[] zip, int offset, int bits) {
        byte[] copy = zip.clone();
        copy[Bytes.indexOf(zip, new byte[] {'P', 'K', 1, 2}) + offset] ^= (byte) bits;
        return copy;
    }

    private Path write(String name, byte[] content) throws IOException {
        Files.createDirectories(folder.resolve(name).getParent());
        return Files.write(folder.resolve(name), content);
    }
}
