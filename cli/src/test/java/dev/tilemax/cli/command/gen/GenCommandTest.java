package dev.tilemax.cli.command.gen;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.hash.Hashing;
import dev.tilemax.cli.InProcess;
import dev.tilemax.judge.problem.Cases;
import dev.tilemax.judge.problem.Problem;
import dev.tilemax.text.BoardText;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class GenCommandTest {
    @TempDir
    Path folder;

    @Test
    void aSeedGivesTheSameBoardsInEveryRelease() {
        assertThat(InProcess.run("", "gen", "--size=3", "--count=2", "--seed=7"))
                .isEqualTo(new InProcess(0, """
                        3
                        32 32 32
                        1024 32 0
                        512 64 4
                        3
                        256 8 16
                        512 0 2
                        4 16 4
                        """, ""));
    }

    @ParameterizedTest
    @CsvSource({
        "uniform, 6fc29d5daa32fc47",
        "full, 8eb93d5c2868aa75",
        "half, 6d7152b534e8fff4",
        "sparse, 4ddf226b89f35a16",
        "low, baad8b0b8aaa1322",
        "high, da3ff8ee7fb2b3ad",
        "giant, b352b2d393e0009f",
        "skewed, 3afc39ab029c7d68",
        "jam, 1b485efb28f6cbdf"
    })
    void soDoesEachFamily(String family, String digest) {
        String boards = InProcess.run("", "gen", "--family=" + family, "--size=20", "--count=3", "--seed=42")
                .out();

        assertThat(Hashing.sha256().hashString(boards, StandardCharsets.UTF_8).toString())
                .startsWith(digest);
    }

    @Test
    void aProblemAloneMeansItsSuite() {
        assertThat(InProcess.run("", "gen", "--problem=easy").out())
                .isEqualTo(Cases.builtIn(Problem.EASY).stream()
                        .map(BoardText::format)
                        .collect(Collectors.joining()));
    }

    @ParameterizedTest
    @CsvSource({"easy, 5", "hard, 10"})
    void writesEachBoardWithItsAnswer(String problem, int depth) throws IOException {
        InProcess.run("", "gen", "--family=low", "--size=6", "--count=2", "--problem=" + problem, "--out=" + folder);

        String stem = problem + "-low-6-seed1-00";
        assertThat(folder.toFile().list())
                .containsExactlyInAnyOrder(stem + "1.in", stem + "1.ans", stem + "2.in", stem + "2.ans");
        String board = Files.readString(folder.resolve(stem + "2.in"));
        assertThat(folder.resolve(stem + "2.ans"))
                .hasContent(InProcess.run(board, "--solver=hard-classic", "--depth=" + depth)
                        .out());
    }

    @Test
    void theJudgeReadsTheExportedSuite() {
        InProcess.run("", "gen", "--problem=easy", "--out=" + folder);

        InProcess judged = InProcess.run("", "judge", "--problem=easy", "--solver=easy", "--cases=" + folder);

        assertThat(judged.err()).isEmpty();
        assertThat(judged.out())
                .startsWith("Accepted (AC) on " + Cases.builtIn(Problem.EASY).size() + " cases");
    }

    @Test
    void writesNothingIfAnyNameIsTaken() throws IOException {
        Path mine = Files.writeString(folder.resolve("hard-uniform-4-seed1-002.ans"), "mine");

        InProcess run = InProcess.run("", "gen", "--count=3", "--out=" + folder);

        assertThat(run)
                .isEqualTo(new InProcess(2, "", "tilemax: " + mine + ": exists already, so nothing was written\n"));
        assertThat(folder.toFile().list()).hasSize(1);
        assertThat(mine).hasContent("mine");
    }

    @Test
    void numbersTheCasesForOtherJudges() {
        InProcess.run("", "gen", "--count=2", "--layout=in-out", "--out=" + folder);

        assertThat(folder.toFile().list()).containsExactlyInAnyOrder("1.in", "1.out", "2.in", "2.out");
    }

    @Test
    void printsAUsersBoardsInTheirOrderWithTheRightAnswers() throws IOException {
        Path mine = Files.writeString(folder.resolve("mine.txt"), "[[2, 2], [4, 0]]\n=> 4\n1\n16\n");

        InProcess run = InProcess.run("", "gen", "--cases=" + mine);

        assertThat(run.out()).isEqualTo("2\n2 2\n4 0\n=> 8\n1\n16\n=> 16\n");
        assertThat(run.err()).contains("'4' is wrong").hasLineCount(1);
    }

    @Test
    void addsOnlyTheAnswersThatAreMissing() throws IOException {
        Files.writeString(folder.resolve("a.in"), "2\n2 2\n4 0\n");
        Files.writeString(folder.resolve("boards.txt"), "1\n2\n1\n4\n");
        Files.writeString(folder.resolve("b.in"), "1\n2\n");
        Files.writeString(folder.resolve("b.out"), "64");

        assertThat(InProcess.run("", "gen", "--add-answers=" + folder).err()).contains("to 2 of 3 files");

        assertThat(folder.resolve("a.ans")).hasContent("8\n");
        assertThat(folder.resolve("boards.ans")).hasContent("2\n4\n");
        assertThat(folder.resolve("b.out")).hasContent("64");
        assertThat(InProcess.run("", "gen", "--add-answers=" + folder).err()).contains("to 0 of 3 files");
    }

    @Test
    void writesAKattisPackageThatReadsBack() {
        Path kattis = folder.resolve("My-2048");

        InProcess run = InProcess.run("", "gen", "--problem=12100", "--count=2", "--layout=kattis", "--out=" + kattis);

        assertThat(run.err()).contains("2 secret cases", "only a-z and 0-9");
        assertThat(kattis.resolve("problem.yaml")).content().contains("2048 (Easy)", "memory: 512");
        assertThat(kattis.resolve("problem_statement/problem.en.tex")).content().contains("at most $5$ moves");
        assertThat(kattis.resolve("data/sample/1.ans")).hasContent("16\n");
        InProcess read = InProcess.run("", "gen", "--problem=easy", "--cases=" + kattis);
        assertThat(read.out().lines()).filteredOn(line -> line.startsWith("=>")).hasSize(3);
        assertThat(read.err()).contains("skipped", "problem.yaml").hasLineCount(1);
    }

    @Test
    void writesNoPackageThatItsValidatorWouldRefuse() {
        InProcess run = InProcess.run("", "gen", "--size=21", "--layout=kattis", "--out=" + folder);

        assertThat(run.err()).contains("only legal input");
        assertThat(folder).isEmptyDirectory();
    }

    @Test
    void aFailedWriteLeavesNoFileToBlockTheNextTry() throws IOException {
        Files.createDirectory(folder.resolve("data"));
        Path obstacle = Files.createFile(folder.resolve("data/secret"));
        String[] gen = {"gen", "--count=2", "--layout=kattis", "--out=" + folder};

        InProcess failed = InProcess.run("", gen);

        assertThat(failed.exitCode()).isEqualTo(2);
        assertThat(failed.err()).contains(obstacle + ": a file of that name is in the way");
        Files.delete(obstacle);
        assertThat(InProcess.run("", gen).exitCode()).isZero();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            --size=65                 | 1 to 64
            --count=0                 | from 1
            --family=huge             | giant
            --seed=x                  | --seed
            --layout=zip              | ans, in-out or kattis
            --layout=kattis           | add --out=DIR
            --problem=easy --moves=6  | from 0 to 5
            --defeats=typo            | wrong-end
            --fresh --size=5          | only --seed
            --cases=a --count=2       | --cases gives the boards
            --add-answers=a --out=b   | --add-answers goes only with
            """)
    void refusesBadOptions(String options, String hint) {
        InProcess run = InProcess.run("", ("gen " + options).split(" ", -1));

        assertThat(run.exitCode()).isEqualTo(2);
        assertThat(run.err()).containsIgnoringCase(hint).hasLineCount(1);
    }
}
