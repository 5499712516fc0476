package dev.tilemax.cli.command.gen;

import dev.tilemax.board.Family;
import dev.tilemax.cli.cases.Layout;
import dev.tilemax.cli.command.Converters;
import dev.tilemax.cli.command.problem.ProblemCommand;
import dev.tilemax.host.failure.Failure;
import dev.tilemax.judge.explain.mistake.Mistake;
import dev.tilemax.judge.explain.mistake.Mistakes;
import dev.tilemax.judge.problem.Problem;
import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Option;

/** {@code tilemax gen} and its options. */
public final class GenCommand extends ProblemCommand {
    @Option(names = "--family", paramLabel = "NAME")
    Family family = Family.UNIFORM;

    @Option(names = "--size", paramLabel = "N", converter = Converters.Size.class)
    int size = 4;

    @Option(names = "--count", paramLabel = "K", converter = Converters.Count.class)
    int count = 1;

    @Option(names = "--seed", paramLabel = "S")
    long seed = 1;

    @Option(names = "--moves", paramLabel = "N")
    @Nullable
    Integer moves;

    @Option(names = "--defeats", paramLabel = "ID")
    @Nullable
    Mistake defeats;

    @Option(names = "--fresh")
    boolean fresh;

    @Option(names = "--cases", paramLabel = "PATH")
    @Nullable
    Path cases;

    @Option(names = "--add-answers", paramLabel = "PATH")
    @Nullable
    Path addAnswers;

    @Option(names = "--out", paramLabel = "DIR")
    @Nullable
    Path out;

    @Option(names = "--layout", paramLabel = "NAME")
    Layout layout = Layout.ANS;

    @Option(names = "--problem", paramLabel = "easy|hard")
    Problem problem = Problem.HARD;

    public GenCommand() {
        super("gen", GenAction.class);
    }

    @Override
    protected void configure(CommandLine parser) {
        super.configure(parser);
        parser.registerConverter(Mistake.class, Converters.oneOf(Mistakes.all(), Mistake::id));
        parser.registerConverter(Layout.class, Converters.oneOf(List.of(Layout.values()), Layout::toString));
    }

    /** @throws Failure if an option would have no effect, or asks for a board that cannot exist */
    void validate() {
        boolean chosen = shapesBoards() || given("--seed", "--fresh");
        require(
                addAnswers == null || !(chosen || cases != null || out != null || layout == Layout.KATTIS),
                "--add-answers goes only with --problem, and --layout=ans or in-out");
        require(cases == null || !chosen, "--cases gives the boards, so no other option can choose them");
        require(!fresh || !shapesBoards(), "--fresh gives a whole suite, so only --seed can choose its boards");
        require(!given("--layout") || given("--out", "--add-answers"), "--layout needs a folder: add --out=DIR");
        require(
                moves == null || (moves >= 0 && moves <= problem.depth()),
                "--moves must be from 0 to " + problem.depth() + " for " + problem);
    }

    boolean wantsSuite() {
        return !shapesBoards() && !given("--seed") && given("--problem", "--out");
    }

    private boolean shapesBoards() {
        return given("--family", "--size", "--count", "--moves", "--defeats");
    }

    private static void require(boolean holds, String fault) {
        if (!holds) {
            throw Failure.badInput(fault);
        }
    }
}
