package dev.tilemax.cli.command.judge;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatExceptionOfType;
import static org.mockito.Mockito.mock;
import static org.mockito.Mockito.when;

import com.google.common.collect.ObjectArrays;
import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import dev.tilemax.cli.InProcess;
import dev.tilemax.cli.io.Terminal;
import dev.tilemax.cli.submission.Submission;
import dev.tilemax.host.failure.Background;
import dev.tilemax.host.failure.ExitCode;
import dev.tilemax.host.failure.Interrupted;
import dev.tilemax.judge.Report;
import dev.tilemax.judge.program.process.Sandbox;
import dev.tilemax.message.Message;
import dev.tilemax.tools.Tools;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class MarkingTest {
    private static final String OLD_HEADING = "\uFEFFsource,verdict,passed,cases,slowest (ms),memory (KB),mistake";
    private static final String OLD_ROW = "\"a.py\",AC,9,9,20,800,\"\"";

    @TempDir
    Path folder;

    private final ByteArrayOutputStream out = new ByteArrayOutputStream();
    private final Terminal terminal = new Terminal(InputStream.nullInputStream(), out, out, Terminal.Traits.PIPED);

    @Test
    void marksEverySourceOfNestedFoldersWhateverTheOthersDo() throws IOException {
        Tools.require("python3");
        write("class/choi/a.py", "print(");
        write("class/kim/a.py", "data = open('input.txt').read()");
        write("class/lee/src/a.py", "print(4)");
        write("class/lee/notes.txt", "");
        write("class/__MACOSX/._a.py", "");
        Path csv = folder.resolve("marks.csv");

        InProcess run = mark(
                "--json",
                "--cases=" + write("pair.in", "2\n2 2\n0 0\n"),
                "--shrink-time=0",
                "--csv=" + csv,
                "absent.py",
                folder.resolve("class").toString());

        List<JsonObject> rows = run.out()
                .lines()
                .map(line -> JsonParser.parseString(line).getAsJsonObject())
                .toList();
        assertThat(rows)
                .map(row -> row.get("verdict").toString())
                .containsExactly("null", "\"CE\"", "\"RE\"", "\"AC\"");
        assertThat(rows).map(row -> row.get("score").toString()).containsExactly("null", "0", "0", "100");
        assertThat(rows.get(0).get("error").getAsString()).contains("no such file");
        assertThat(rows.get(2).get("diagnosis").getAsString()).isEqualTo("reads-a-file");
        assertThat(rows.get(3).get("officialLimitMillis").getAsInt()).isEqualTo(5000);
        assertThat(Path.of(rows.get(3).get("source").getAsString())).isEqualTo(folder.resolve("class/lee/src/a.py"));
        assertThat(Files.readAllLines(csv)).hasSize(5).last().asString().contains("a.py\",AC,1,1,");
        assertThat(run.err()).hasLineCount(1).contains("notes.txt");
        assertThat(run.exitCode()).isEqualTo(ExitCode.WRONG);
    }

    @Test
    void aMarkedProgramCannotReadTheTutorsFileUnlessTheSandboxIsOff() throws IOException {
        Tools.require("python3");
        Tools.require(Sandbox.find().confines(), "needs a sandbox");
        Path program = write("kim.py", "print(open('" + write("answer.txt", "2") + "').read())");
        String[] arguments = {"--per-learner", "--shrink-time=0", "--cases=" + write("1.in", "1 2"), program.toString()
        };

        assertThat(JudgeCommandTest.judge(arguments).out()).containsPattern("kim +RE");
        assertThat(mark(arguments).out()).containsPattern("kim +AC");
    }

    @Test
    void refusesAFolderWithoutASource() {
        InProcess run = mark(folder.toString());

        assertThat(run.err()).contains("found no source file");
        assertThat(run.exitCode()).isEqualTo(ExitCode.BAD_INPUT);
    }

    @Test
    void keepsEveryKnownMarkAfterCtrlC() {
        Thread main = Thread.currentThread();
        List<String> marked = new ArrayList<>();
        Marking.Marker marker = (submission, alone, listener) -> {
            if (submission.name().equals("b.py")) {
                throw new StackOverflowError();
            } else if (submission.name().equals("c.py")) {
                main.interrupt();
            }
            Background.await(new CompletableFuture<>());
            throw new AssertionError("not stopped");
        };
        List<Submission> submissions = Stream.of("a.py", "b.py", "c.py", "d.py")
                .map(MarkingTest::source)
                .toList();

        try (Marking marking = new Marking(submissions, marker, terminal, 2)) {
            assertThatExceptionOfType(Interrupted.class).isThrownBy(() -> {
                for (Mark mark = marking.next(); mark != null; mark = marking.next()) {
                    marked.add(mark.source() + ": " + mark.mistake(terminal));
                }
            });
        }
        assertThat(marked).containsExactly("b.py: internal error: java.lang.StackOverflowError");
    }

    @Test
    void aDoubtfulTimeOutIsNotJudgedAgainAfterCtrlC() {
        Thread main = Thread.currentThread();
        Report doubtful = mock(Report.class);
        when(doubtful.timeOutIsDoubtful()).thenReturn(true);
        List<String> judgedAlone = new CopyOnWriteArrayList<>();
        Marking.Marker marker = (submission, alone, listener) -> {
            if (alone) {
                judgedAlone.add(submission.name());
                return notJudged(submission.name(), "");
            } else if (submission.name().equals("b.py")) {
                main.interrupt();
            }
            // Like the judge once its verdict is settled, this takes the interrupt and still returns a report.
            assertThatExceptionOfType(Interrupted.class).isThrownBy(() -> Background.await(new CompletableFuture<>()));
            return new Mark(
                    submission, submission.source(), Optional.of(doubtful), Message.verbatim(""), false, List.of());
        };
        List<Submission> submissions = Stream.of("a.py", "b.py", "c.py", "d.py")
                .map(MarkingTest::source)
                .toList();

        try (Marking marking = new Marking(submissions, marker, terminal, 2)) {
            assertThatExceptionOfType(Interrupted.class).isThrownBy(marking::next);
        }
        assertThat(judgedAlone).isEmpty();
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "name,week 1\nahn,9\n",
                "2\n2 2\n0 0\n",
                OLD_HEADING + ",remark\r\n" + OLD_ROW + ",good\r\n",
                OLD_HEADING + "\r\n" + OLD_ROW + ",95,\"good\"\r\n",
                OLD_HEADING + "\r\na.py,AC,9,9,20,800,\r\n"
            })
    void replacesNoTableThatTheTutorHasMadeOrChanged(String text) throws IOException {
        Path file = write("grades.csv", text);

        InProcess run = mark("--csv=" + file, "absent.py");

        assertThat(run.exitCode()).isEqualTo(ExitCode.BAD_INPUT);
        assertThat(run.out()).isEmpty();
        assertThat(run.err()).contains("not a table as tilemax wrote it");
        assertThat(Files.readString(file)).isEqualTo(text);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "",
                OLD_HEADING + "\r\n" + OLD_ROW + "\r\n",
                "\uFEFF학습자,소스,결과,통과,케이스 수,최장 시간(ms),메모리(KB),실수\r\n\"김\",\"김.hwp\",채점 불가,0,9,,,\"a, \"\"b\"\"\"\r\n"
            })
    void replacesTheTableOfAnEarlierRelease(String text) throws IOException {
        Path file = write("marks.csv", text);

        mark("--csv=" + file, "--per-learner", write("kim.hwp", "").toString());

        assertThat(file).content(UTF_8).contains("kim.hwp");
    }

    @Test
    void aMistypedFolderDoesNotReplaceTheEarlierTable() throws IOException {
        String before = OLD_HEADING + "\r\n" + OLD_ROW + "\r\n";
        Path file = write("marks.csv", before);

        assertThat(mark("--csv=" + file, "clas").err()).contains("marks-partial-1.csv");
        assertThat(Files.readString(file)).isEqualTo(before);
    }

    @ParameterizedTest
    @CsvSource({"false, marks-partial-1.csv", "true, marks-new-1.csv"})
    void keepsBothTablesIfTheRunEndsEarlyOrTheTutorEditsMeanwhile(boolean finished, String beside) throws IOException {
        String before = OLD_HEADING + "\r\n" + OLD_ROW + "\r\n";
        Path file = write("marks.csv", before);
        MarkCsv table = new MarkCsv(file, 9, terminal);
        table.add(notJudged("b.py", ""), Optional.empty());
        String meanwhile = finished ? before + "my remark" : before;
        Files.writeString(file, meanwhile);

        table.write(finished);

        assertThat(Files.readString(file)).isEqualTo(meanwhile);
        assertThat(folder.resolve(beside)).content(UTF_8).contains("b.py");
        assertThat(out.toString(UTF_8)).contains(file.toString(), beside);
    }

    @Test
    void aPageNamesNoPathOfTheTutors() throws IOException {
        Path notes = write("private/notes.txt", "");

        InProcess run = mark("--reports=" + folder, notes.toString());

        assertThat(run.out()).contains("not judged", "[notes.txt.html]");
        assertThat(folder.resolve("notes.txt.html"))
                .content(UTF_8)
                .contains("not judged")
                .doesNotContain(notes.getParent().toString());
    }

    @Test
    void aKoreanRowIsKoreanThroughout() {
        assertThat(mark("--lang=ko", "--csv=" + folder.resolve("a.csv"), "absent.py")
                        .out())
                .contains("파일이나 폴더가 없습니다")
                .doesNotContainPattern("[a-z]+ [a-z]+");
    }

    @ParameterizedTest
    @CsvSource({"--html=, kim.html", "--reports=, lee", "--csv=, lee/times.csv"})
    void takesNoLearnersWorkForItsOwnOutput(String option, String entry) throws IOException {
        Path page = write("class/kim.html", "<p>My answer");
        write("class/lee/a.py", "");
        write("class/lee/times.csv", "size,ms");

        InProcess run = mark(
                "--per-learner",
                option + page.resolveSibling(entry),
                page.getParent().toString());

        assertThat(run.exitCode()).isEqualTo(ExitCode.BAD_INPUT);
        assertThat(run.err()).contains("cannot write");
        assertThat(page).hasContent("<p>My answer");
    }

    @ParameterizedTest
    @CsvSource({"en", "ko"})
    void writesAgainOverItsOwnFilesButNotOverAnotherPage(String language) throws IOException {
        write("class/kim/notes.txt", "");
        write("class/Kim.hwp", "");
        write("class/<b>.hwp", "");
        Path feedback = folder.resolve("class/feedback");
        String[] arguments = {
            "--per-learner",
            "--lang=" + language,
            "--csv=" + folder.resolve("class/marks"),
            "--reports=" + feedback,
            folder.resolve("class").toString()
        };

        for (int run = 0; run < 2; run++) {
            assertThat(mark(arguments).exitCode()).isEqualTo(ExitCode.WRONG);
            assertThat(feedback.toFile().list()).containsOnly("_b_.html", "Kim.html", "kim-2.html");
        }
        assertThat(folder.resolve("class/marks")).content(UTF_8).contains(",\"kim-2.html\"\r\n");
        assertThat(feedback.resolve("_b_.html"))
                .content(UTF_8)
                .contains("<h1>&lt;b&gt;</h1>")
                .doesNotContain("<b>", folder.toString());
        Files.delete(folder.resolve("class/<b>.hwp"));
        assertThat(mark(arguments).err()).endsWith(": _b_.html\n");
        Path own = write("class/feedback/Kim.html", "<!doctype html><p>Well done");
        assertThat(mark(arguments).exitCode()).isEqualTo(ExitCode.BAD_INPUT);
        assertThat(own).hasContent("<!doctype html><p>Well done");
    }

    @ParameterizedTest
    @CsvSource(
            quoteCharacter = '`',
            value = {"김철수, 김철수", "20231234_kim, 20231234_kim", "=1+1, '=1+1", "007, '007", "3-1, '3-1", "TRUE, 'TRUE"})
    void aLearnersNameStaysTextInASpreadsheet(String name, String cell) throws IOException {
        Path csv = folder.resolve("marks.csv");

        mark(
                "--per-learner",
                "--csv=" + csv,
                write("class/" + name + ".hwp", "").getParent().toString());

        assertThat(Files.readString(csv)).startsWith("\uFEFFlearner,source,").contains("\r\n\"" + cell + "\",");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            class/김철수.py | "class/김철수.py"
            20231234.c++    | "20231234.c++"
            /home/=1.py     | "/home/=1.py"
            =1+1.py         | "./=1+1.py"
            @SUM(A1).c      | "./@SUM(A1).c"
            -2+3.js         | "./-2+3.js"
            ` =1.py`        | "./ =1.py"
            3-1             | "./3-1"
            007             | "./007"
            a,"b".py        | "a,""b"".py"
            """)
    void aFileNameStaysTextInASpreadsheet(String name, String cell) throws IOException {
        Path csv = folder.resolve("marks.csv");

        MarkCsv file = new MarkCsv(csv, 9, terminal);
        file.add(notJudged(name, "=bad"), Optional.empty());
        file.write(true);

        assertThat(Files.readString(csv))
                .startsWith("\uFEFFsource,")
                .endsWith("\r\n" + cell + ",not judged,0,9,,,\"'=bad\",,\"\"\r\n");
    }

    @Test
    void alignsKoreanNamesByTheirWidth() {
        MarkTable table = new MarkTable(List.of(source("김철수.py"), source("kim.py")), 9, terminal);

        assertThat(table.row(notJudged("김철수.py", ""), Optional.empty())).startsWith("김철수.py  not");
        assertThat(table.row(notJudged("kim.py", ""), Optional.empty())).startsWith("kim.py     not");
    }

    private static InProcess mark(String... arguments) {
        return JudgeCommandTest.judge(ObjectArrays.concat("--no-sandbox", arguments));
    }

    private static Mark notJudged(String name, String reason) {
        return Mark.notJudged(source(name), Message.verbatim(reason), false);
    }

    private static Submission source(String name) {
        return new Submission(Optional.empty(), Optional.empty(), name, name, workspace -> {
            throw new AssertionError("opened");
        });
    }

    private Path write(String name, String text) throws IOException {
        Path file = folder.resolve(name);
        Files.createDirectories(file.getParent());
        return Files.writeString(file, text);
    }
}
