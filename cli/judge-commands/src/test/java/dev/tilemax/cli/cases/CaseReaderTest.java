package dev.tilemax.cli.cases;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.tilemax.cli.BuiltInOracle;
import dev.tilemax.cli.io.BoardFiles;
import dev.tilemax.cli.io.Terminal;
import dev.tilemax.host.failure.Failure;
import dev.tilemax.judge.problem.Problem;
import dev.tilemax.message.Message;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class CaseReaderTest {
    private static final String PAIR = "2\n2 2\n0 0\n";
    private static final String LONE = "1\n16\n";
    private static final String WRONG =
            ": the stored answer '8' is wrong; the answer for easy is 4, which is used instead";

    @TempDir
    Path folder;

    @ParameterizedTest
    @CsvSource({
        "a.in, a.ans",
        "a.in, a.out",
        "input.txt, output.txt",
        "Input3.TXT, Output3.TXT",
        "sampleInput.txt, sampleOutput.txt",
        "input, expected_output",
        "in1.txt, ans1.txt",
        "1.in.txt, 1.out.txt",
        "game.in.7, game.out.7",
        "game.in7, game.out7",
        "01, 01.a",
        "testcase_17.txt, testcase_17_answer.txt",
        "in/1.txt, out/1.txt",
        "input/input00.txt, output/output00.txt",
        "data/secret/group/1.in, data/secret/group/1.ans"
    })
    void pairsAnInputWithItsAnswer(String input, String answer) throws Exception {
        write(input, PAIR);
        write(answer, "8\n");

        assertThat(labels(read(""))).containsExactly(input);
        assertThat(warnings(read(""))).containsExactly(answer + WRONG);
    }

    @Test
    void neverChecksABoardAgainstAnotherOnesAnswer() throws Exception {
        write("in.in", PAIR);
        write("in.ans", "4");
        write("input.in", LONE);
        write("input.ans", "16");
        write("a/input.txt", PAIR);
        write("b/output.txt", "8");

        assertThat(warnings(read(""))).singleElement().asString().endsWith("an input's answer: b/output.txt");
    }

    @Test
    void readsOneFileOfManyBoardsWithItsNotedAndStoredAnswers() throws Exception {
        write("input.txt", PAIR + "=> 8\n" + LONE + "=> 16\n");
        write("output.txt", "8\r\n16\r\n");
        write("other.in", PAIR);

        CaseSet cases = read("input.txt");

        assertThat(labels(cases)).containsExactly("input.txt:5 (board 2)", "input.txt:1 (board 1)");
        assertThat(warnings(cases)).containsExactly("input.txt:1 (board 1)" + WRONG, "output.txt (board 1)" + WRONG);
        assertThat(cases.warnings().get(0).in(Locale.KOREAN)).contains("(1번째 보드): 저장된 답('8')");
    }

    @Test
    void readsTheHiddenCasesOfCph() throws Exception {
        String prob = ".cph/.a.cpp_0123abcd.prob";
        write(prob, """
                {"name":"Local: a","tests":[{"id":1,"input":"2\\n2 2\\n0 0","output":"8"},\
                {"id":2,"input":"1\\n16\\n","output":""}],"memoryLimit":1024,"timeLimit":3000}""");

        assertThat(read("").cases()).hasSize(2);
        assertThat(warnings(read(""))).containsExactly(prob + ":1 (board 1)" + WRONG);
    }

    @ParameterizedTest
    @CsvSource({
        "https://www.acmicpc.net/problem/12100, 2 2 2 0 0, true",
        "https://www.acmicpc.net/problem/12094, 2 2 2 0 0, false",
        "https://www.acmicpc.net/problem/121000, 2 2 2 0 0, false",
        "/home/kim/tiles.py, 2 2 2 0 0, true",
        "/home/kim/matrix.py, 2 2\\n4 4\\n1 3, false",
        "/home/kim/square.py, 5, false"
    })
    void usesOnlyThisProblemsTestsInAFolderOfCph(String url, String input, boolean used) throws Exception {
        String prob = ".cph/.a.py_0123abcd.prob";
        write("1.in", LONE);
        write(prob, "{\"name\":\"a\",\"url\":\"%s\",\"tests\":[{\"input\":\"%s\"}]}".formatted(url, input));

        assertThat(read("").cases()).hasSize(used ? 2 : 1);
        assertThat(warnings(read("")))
                .hasSize(used ? 0 : 1)
                .allMatch(line -> line.contains("12100") && line.endsWith(prob));
    }

    @Test
    void readsAZipLikeAFolderButWritesNothingIntoIt() throws Exception {
        try (FileSystem zip = FileSystems.newFileSystem(folder.resolve("cases.zip"), Map.of("create", true))) {
            Files.writeString(zip.getPath("1.in"), PAIR);
            Files.writeString(zip.getPath("1.out"), "8");
        }

        CaseSet cases = read("cases.zip");

        assertThat(labels(cases)).containsExactly("1.in");
        assertThat(warnings(cases)).containsExactly("cases.zip/1.out" + WRONG);
        assertThatThrownBy(() -> cases.files().get(0).missingAnswerFile(Layout.ANS))
                .hasMessageContaining("unpack it");
    }

    @ParameterizedTest
    @CsvSource({"cut.zip, cannot read this archive", "cases.jar, unpack an archive"})
    void saysOfAnArchiveThatItCannotRead(String name, String message) throws Exception {
        write(name, "PK\3\4\24\0\0\0");

        assertThatThrownBy(() -> read(name)).isInstanceOf(Failure.class).hasMessageContainingAll(name, message);
    }

    @Test
    void saysWhenTheAnswersAreTooFew() throws Exception {
        write("a.in", PAIR + LONE);
        write("a.ans", "16\n");

        assertThat(warnings(read("")))
                .containsExactly("a.ans: not checked, since the number of its answers is 1 but a.in holds 2 boards");
    }

    @Test
    void namesEveryFileThatItSkipsOrGuessesAt() throws Exception {
        write("1.in", PAIR);
        write("testcase_17.txt", LONE);
        write("old/damaged.in", "2\n2 3\n0 0\n");
        write("data/invalid_input/big.in", "1\n2048\n");
        write("input_validators/check.py", PAIR);
        write("2.out", "4");
        write("._1.in", "\0");
        write(".git/3.in", PAIR);

        CaseSet cases = read("");

        assertThat(labels(cases)).containsExactly("testcase_17.txt", "1.in");
        assertThat(warnings(cases))
                .satisfiesExactly(
                        line -> assertThat(line).startsWith("skipped old/damaged.in:2: "),
                        line -> assertThat(line).contains("also read").endsWith(": testcase_17.txt"),
                        line -> assertThat(line).endsWith(": 2.out, data/invalid_input, input_validators/check.py"));
    }

    @Test
    void refusesADamagedFileThatIsCertainlyACase() throws Exception {
        write("good.in", PAIR);
        write("bad.in", "2\n2 3\n0 0\n");

        for (String path : List.of("", "bad.in")) {
            assertThatThrownBy(() -> read(path)).isInstanceOf(Failure.class).hasMessageContaining("bad.in:2: ");
        }
    }

    @Test
    void refusesAFolderWithoutACaseAndSaysWhatItHolds() throws Exception {
        write("Main.java", "class Main {}");

        assertThatThrownBy(() -> read("")).hasMessageContainingAll("no .in file", "Main.java");
    }

    @Test
    @DisabledOnOs(value = OS.WINDOWS, disabledReason = "links need a privilege")
    void followsNoLinkInACircle() throws Exception {
        write("1.in", PAIR);
        Files.createSymbolicLink(folder.resolve("again"), folder);

        assertThat(labels(read(""))).containsExactly("1.in");
    }

    private void write(String name, String text) throws IOException {
        Files.createDirectories(folder.resolve(name).getParent());
        Files.writeString(folder.resolve(name), text);
    }

    private CaseSet read(String name) throws InterruptedException {
        OutputStream nowhere = OutputStream.nullOutputStream();
        Terminal terminal = new Terminal(InputStream.nullInputStream(), nowhere, nowhere, Terminal.Traits.PIPED);
        return new CaseReader(new BoardFiles(terminal), BuiltInOracle.ORACLE).read(folder.resolve(name), Problem.EASY);
    }

    private List<String> labels(CaseSet cases) {
        return cases.cases().stream()
                .map(found -> found.label().english().replace('\\', '/'))
                .toList();
    }

    private List<String> warnings(CaseSet cases) {
        return cases.warnings().stream().map(this::shown).toList();
    }

    private String shown(Message message) {
        return message.english().replace(folder + File.separator, "").replace(File.separatorChar, '/');
    }
}
