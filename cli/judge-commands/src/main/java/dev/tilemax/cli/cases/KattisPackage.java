package dev.tilemax.cli.cases;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.base.Ascii;
import com.google.common.collect.Lists;
import dev.tilemax.board.Board;
import dev.tilemax.host.failure.Failure;
import dev.tilemax.judge.problem.Oracle;
import dev.tilemax.judge.problem.Problem;
import dev.tilemax.judge.program.SavedText;
import java.nio.file.Path;
import java.util.List;
import java.util.UUID;

/**
 * A problem package in Kattis's legacy format. All but its data comes from the templates in the resource folder
 * {@code kattis}.
 */
public record KattisPackage(Path folder, Problem problem, Oracle oracle) {
    private static final Board SAMPLE = Board.of(new long[] {2, 2, 2}, new long[] {4, 4, 4}, new long[] {8, 8, 8});
    private static final List<String> TEMPLATES = List.of(
            "problem.yaml",
            "problem_statement/problem.en.tex",
            "input_validators/validate.py",
            "submissions/accepted/solution.cpp");

    /** A case that the contestants do not see. */
    public record Secret(String name, Board board, long answer) {}

    /** Tells whether Kattis takes the folder's name, which it uses as the problem's id. */
    public boolean hasValidName() {
        return String.valueOf(folder.toAbsolutePath().normalize().getFileName()).matches("[a-z0-9]+");
    }

    /** Throws a {@link Failure} if the package's validator would refuse a board. */
    public static void requireLegal(Board board) {
        if (!Problem.allows(board)) {
            throw Failure.badInput("a Kattis package holds only legal input: sizes up to " + Problem.MAX_SIZE
                    + " and tiles up to " + Problem.MAX_TILE + ", with at least one tile");
        }
    }

    /**
     * Writes the whole package or nothing.
     *
     * @throws Failure if a name is taken, or a file cannot be written
     */
    public void write(List<Secret> secrets) {
        CaseWriter writer = new CaseWriter();
        UUID id = UUID.nameUUIDFromBytes((problem + " " + Lists.transform(secrets, Secret::board)).getBytes(UTF_8));
        TEMPLATES.forEach(template -> writer.writeFile(folder.resolve(template), filled(template, id)));
        long answer = oracle.solve(SAMPLE, problem).best();
        writer.write(folder.resolve("data/sample/1"), Layout.ANS, SAMPLE, answer);
        secrets.forEach(
                each -> writer.write(folder.resolve("data/secret/" + each.name), Layout.ANS, each.board, each.answer));
    }

    private String filled(String template, UUID id) {
        String name = problem.name();
        return SavedText.resource(KattisPackage.class, "kattis/" + template)
                .replace("@TITLE@", Ascii.toUpperCase(name.charAt(0)) + name.substring(1))
                .replace("@NUMBER@", String.valueOf(problem.number()))
                .replace("@DEPTH@", String.valueOf(problem.depth()))
                .replace("@MEGABYTES@", String.valueOf(Problem.MEMORY_LIMIT_BYTES >> 20))
                .replace("@UUID@", id.toString());
    }
}
