package dev.tilemax.cli;

import static dev.tilemax.cli.InProcess.run;
import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.collect.ObjectArrays;
import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import dev.tilemax.board.Board;
import dev.tilemax.board.Family;
import dev.tilemax.cli.command.Subcommand;
import dev.tilemax.cli.dispatch.ArgumentParser;
import dev.tilemax.cli.io.Terminal;
import dev.tilemax.message.Messages;
import dev.tilemax.testing.Exhaustive;
import dev.tilemax.text.BoardText;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import picocli.CommandLine;

/** What scripts rely on in the default command: flags, output and exit codes. */
class CommandLineTest {
    private static final String SMALL = "2\n2 2\n0 4\n";
    private static final String LARGE = BoardText.format(Family.UNIFORM.draw(20, new Random(1)));

    @Test
    void addsTheMovesOrADash() {
        assertThat(run(SMALL + "1\n16\n", "--moves")).isEqualTo(new InProcess(0, "8 LU\n16 -\n", ""));
    }

    @Test
    void honoursTheDepth() {
        assertThat(run(SMALL, "--depth=0").out()).isEqualTo("4\n");
        assertThat(run(SMALL, "--depth", "1000").out()).isEqualTo("8\n");
        assertThat(run(SMALL, "--depth=all", "--json").out()).contains("\"depth\":\"all\"", "\"proven\":true");
    }

    @Test
    void printsJson() {
        JsonObject json =
                JsonParser.parseString(run("\n" + SMALL, "--json").out()).getAsJsonObject();
        assertThat(json.remove("elapsedMillis").getAsLong()).isNotNegative();
        assertThat(json.remove("stats").getAsJsonObject().keySet()).containsExactly("boards", "repeats", "bound");
        assertThat(json).isEqualTo(JsonParser.parseString("""
                {"source":"-","line":2,"board":[[2,2],[0,4]],"solver":"hard","depth":10,
                 "best":8,"moves":"LU","proven":true,"atMost":8,"shortest":true,"ended":"finished"}"""));
    }

    @Test
    void keepsStatisticsOutOfTheAnswers() {
        InProcess run = run(SMALL, "--stats");
        assertThat(run.out()).isEqualTo("8\n");
        assertThat(run.err()).matches("<stdin>:1: boards \\d+, repeats \\d+, bound \\d+, time .*\n");
    }

    @Test
    void warnsOfATypoInANotedAnswer() {
        InProcess run = run(SMALL + "ans: 2O48\n");
        assertThat(run.err())
                .startsWith("tilemax: <stdin>:4: the noted answer 2O48")
                .hasLineCount(1);
        assertThat(run.out()).isEqualTo("8\n");
        assertThat(run.exitCode()).isZero();
    }

    @Test
    void answersManyBoardsInOrder() {
        Random random = new Random(8);
        StringBuilder boards = new StringBuilder();
        StringBuilder answers = new StringBuilder();
        for (int i = 0; i < 300; i++) {
            Board board = Family.LOW.draw(1 + random.nextInt(i % 10 == 0 ? 20 : 4), random);
            boards.append(BoardText.format(board));
            answers.append(Exhaustive.solve(board, 4).best()).append('\n');
        }
        assertThat(run(boards.toString(), "--depth=4").out()).isEqualTo(answers.toString());
    }

    @Test
    void answersBeforeAFaultStand(@TempDir Path folder) throws IOException {
        Path good = Files.writeString(folder.resolve("good"), SMALL);
        Path bad = Files.writeString(folder.resolve("bad"), "1\n2\n2\n2 2\n0 3\n");
        InProcess run = run("", good.toString(), bad.toString());
        assertThat(run.out()).isEqualTo(good + ":1: 8\n" + bad + ":1: 2\n");
        assertThat(run.err()).startsWith("tilemax: " + bad + ":").contains("3").hasLineCount(1);
        assertThat(run.exitCode()).isEqualTo(2);
    }

    @ParameterizedTest
    @CsvSource({"--time-limit=50ms, time limit", "--memory=64k, memory limit of 64k"})
    void aLimitGivesTheBestSoFarAndGoesOn(String limit, String warning) {
        InProcess run = run(LARGE + SMALL, "--depth=all", "--moves", limit);
        assertThat(run.out()).matches("\\d{4,} [LRUD]+\n8 LU\n");
        assertThat(run.err()).contains("<stdin>:1: ", warning).hasLineCount(1);
        assertThat(run.exitCode()).isEqualTo(3);
    }

    @Test
    void aSearchCutShortGivesBothBounds() {
        InProcess run = run(LARGE, "--solver=easy", "--depth=30", "--time-limit=20ms", "--json");
        JsonObject json = JsonParser.parseString(run.out()).getAsJsonObject();
        assertThat(json.get("atMost").getAsLong())
                .isGreaterThan(json.get("best").getAsLong());
        assertThat(json.get("shortest").getAsBoolean()).isFalse();
        assertThat(run.err()).contains("not proven: at least " + json.get("best") + ", at most " + json.get("atMost"));
    }

    @Test
    void onlyPrintedMovesWaitForAShortestSequence() {
        String[] endless = {"--solver=easy", "--depth=100", "--time-limit=200ms"};
        assertThat(run(SMALL, endless)).isEqualTo(new InProcess(0, "8\n", ""));
        assertThat(run(SMALL, ObjectArrays.concat(endless, "--moves")).exitCode())
                .isEqualTo(3);
        assertThat(run(SMALL, "--solver=easy", "--depth=100", "--json", "--any-moves")
                        .out())
                .contains("\"proven\":true,\"atMost\":8");
    }

    @Test
    void onATerminalSaysWhatItWaitsForAndShowsProgress() {
        String[] arguments = {"--depth=26", "--time-limit=1300ms"};
        assertThat(run(new Terminal.Traits(true, false, true), LARGE, arguments).err())
                .contains("waiting for a board")
                .containsPattern("at least \\d+, at most \\d+, [\\d,]+ boards/s.*\r\u001b\\[K");
    }

    @ParameterizedTest
    @CsvSource({
        "--solver=hrad, Did you mean 'hard'? Known solvers: ",
        "--depth=1001, 0 to 1000",
        "--depth=-1, 0 to 1000",
        "--threads=0, from 1",
        "--time-limit=0, positive time",
        "--memory=256, with its unit",
        "--solver=easy --depth=all, cannot do --depth=all",
        "--solver=easy:width=3, there is no option 'width'",
        "bench --budget=1s --time-limit=1s, cannot go with",
        "--plugins=nowhere, nowhere: no such folder",
        "--jsno, Unknown option",
        "missing.txt, missing.txt: no such file",
        "solvers extra, tilemax solvers --help"
    })
    void refusesBadUsageInOneLine(String arguments, String cause) {
        InProcess run = run(SMALL, arguments.split(" "));
        assertThat(run.err()).contains(cause).hasLineCount(1);
        assertThat(run.out()).isEmpty();
        assertThat(run.exitCode()).isEqualTo(2);
    }

    @Test
    void helpHasExamplesAndEveryCommand() {
        assertThat(run("", "--help").out()).contains("Examples:", "--solver=hard");
        for (Subcommand subcommand : new ClassPathCommands().named()) {
            assertThat(run("", "--help").out()).contains("  " + subcommand.name + " ");
            assertThat(run("", subcommand.name, "--help").out()).contains("tilemax " + subcommand.name, "--plugins");
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"en", "ko"})
    void everyCommandAndOptionHasHelp(String language) {
        CommandLine root = ArgumentParser.allCommands(new ClassPathCommands())
                .setResourceBundle(Messages.bundle("help", Locale.forLanguageTag(language)));
        List<CommandLine> commands = new ArrayList<>(root.getSubcommands().values());
        commands.add(root);

        assertThat(commands).map(CommandLine::getCommandSpec).allSatisfy(command -> {
            assertThat(command.usageMessage().description()).as(command.name()).isNotEmpty();
            assertThat(command.args())
                    .filteredOn(argument -> argument.description().length == 0)
                    .isEmpty();
        });
    }

    @Test
    void theJudgesHelpFollowsItsLanguageOption() {
        assertThat(run("", "judge", "--lang=ko", "--help").out()).contains("풀이를 채점하고");
    }
}
