package dev.tilemax.cli.command;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.tilemax.board.Board;
import dev.tilemax.cli.InProcess;
import dev.tilemax.cli.io.Terminal;
import dev.tilemax.cli.show.Game;
import dev.tilemax.host.failure.Failure;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.function.ToIntFunction;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class PageFileTest {
    private static final String BOARD = "2\n8 8\n0 16\n";
    private static final Game GAME = new Game("title", "credit", Board.of(new long[] {2}), List.of(), "");

    private static final String FIRST_RELEASE = """
            <!doctype html>
            <html lang="en">
            <head>
            <meta charset="utf-8">
            <meta name="viewport" content="width=device-width, initial-scale=1">
            <meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
            <title>tilemax</title>
            """;

    private final ByteArrayOutputStream err = new ByteArrayOutputStream();

    @TempDir
    Path folder;

    @Test
    void keepsTheBoardsBeforeBadInput() {
        Path page = folder.resolve("page.html");

        InProcess run = InProcess.run(BOARD + "2\n8 x\n", "--solver=easy", "--html=" + page);

        assertThat(run.exitCode()).isEqualTo(2);
        assertThat(page).content().contains("found by easy at depth 5").doesNotContain("not proven");
    }

    @Test
    void keepsTheBestSoFarAtATimeLimit() {
        Path page = folder.resolve("page.html");

        InProcess run =
                InProcess.run("2\n2 4\n4 2\n", "--solver=easy", "--depth=100", "--time-limit=20ms", "--html=" + page);

        assertThat(run.exitCode()).isEqualTo(3);
        assertThat(page).content().contains("stopped at the time limit: at least 4, at most 8");
    }

    @Test
    void saysThatNoPageWasWrittenAndLeavesAnOldOne() throws IOException {
        Path page = folder.resolve("page.html");

        assertThat(InProcess.run("", "replay", "L", "--html=" + page).err()).contains("no page was written");
        assertThat(folder).isEmptyDirectory();

        Files.writeString(page, FIRST_RELEASE);
        assertThat(InProcess.run("", "replay", "L", "--html=" + page).err()).contains("is left as it was");
        assertThat(page).hasContent(FIRST_RELEASE);
    }

    @Test
    void countsAsIncompleteUnlessTheWorkSaysOtherwise() throws InterruptedException {
        Path page = folder.resolve("page.html");

        PageFile.fill(page, terminal(), file -> {
            file.add(GAME);
            return 0;
        });

        assertThat(page).content().contains("Later boards may be missing");
    }

    @Test
    void aFailedWriteDoesNotHideTheFaultThatEndedTheWork() throws IOException {
        Path removed = Files.createDirectory(folder.resolve("removed"));
        ToIntFunction<PageFile> work = file -> {
            file.add(GAME);
            assertThat(removed.toFile().delete()).isTrue();
            throw Failure.badInput("bad board");
        };

        assertThatThrownBy(() -> PageFile.fill(removed.resolve("page.html"), terminal(), work))
                .hasMessage("bad board");
        assertThat(err.toString(UTF_8)).contains("cannot write the page");
    }

    @Test
    void replacesItsOwnPageOfAnyName() {
        Path page = folder.resolve("page");
        InProcess.run(BOARD, "replay", "L", "--html=" + page);
        InProcess.run(BOARD, "replay", "U", "--html=" + page);

        assertThat(page).content().contains("\"direction\":\"up\"").doesNotContain("\"direction\":\"left\"");
    }

    @Test
    void replacesAnEarlierReleasesPageOnlyByAWholeOne() throws IOException {
        Path page = Files.writeString(folder.resolve("page.html"), FIRST_RELEASE);

        InProcess failed = InProcess.run(BOARD + "2\n8 x\n", "--solver=easy", "--html=" + page);
        assertThat(page).hasContent(FIRST_RELEASE);
        assertThat(folder.resolve("page-partial-1.html")).content().contains("found by easy");
        assertThat(failed.err()).contains("page-partial-1.html");

        InProcess.run(BOARD, "--solver=easy", "--html=" + page);
        assertThat(page).content().contains("found by easy");
    }

    @Test
    void saysOnceThatThePageIsFull() {
        Path page = folder.resolve("page.html");

        InProcess run = InProcess.run("1 2\n".repeat(PageFile.MAX_GAMES + 2), "--solver=easy", "--html=" + page);

        assertThat(run.out()).hasLineCount(PageFile.MAX_GAMES + 2);
        assertThat(run.err()).hasLineCount(1).contains("ends before <stdin>:101");
        assertThat(page).content().contains(":100\"").doesNotContain(":101\"");
    }

    @Test
    void refusesABadPathBeforeAnySearch() throws IOException {
        Path input = Files.writeString(folder.resolve("saved.html"), BOARD);
        Path other = Files.writeString(folder.resolve("other.in"), BOARD);

        assertRefused(folder.resolve("missing/page.html"), input, "no such file or folder");
        assertRefused(folder, input, "it is a folder");
        assertRefused(folder.resolve("./saved.html"), input, "is not a page by tilemax");
        assertRefused(other, input, "is not a page");
        assertRefused(
                Files.writeString(folder.resolve("index.html"), "<!doctype html><html><head><title>tilemax</title>"),
                input,
                "is not a page");
        assertThat(input).hasContent(BOARD);
        assertThat(other).hasContent(BOARD);
    }

    private Terminal terminal() {
        return new Terminal(InputStream.nullInputStream(), OutputStream.nullOutputStream(), err, Terminal.Traits.PIPED);
    }

    private static void assertRefused(Path page, Path input, String cause) {
        InProcess run = InProcess.run("", "--solver=easy", "--html=" + page, input.toString());

        assertThat(run.exitCode()).isEqualTo(2);
        assertThat(run.out()).isEmpty();
        assertThat(run.err()).hasLineCount(1).contains(page.toString(), cause);
    }
}
