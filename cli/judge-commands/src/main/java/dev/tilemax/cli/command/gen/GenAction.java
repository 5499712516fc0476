package dev.tilemax.cli.command.gen;

import com.google.common.collect.Lists;
import com.google.common.io.MoreFiles;
import dev.tilemax.board.Board;
import dev.tilemax.cli.cases.CaseReader;
import dev.tilemax.cli.cases.CaseSet;
import dev.tilemax.cli.cases.CaseWriter;
import dev.tilemax.cli.cases.InputFile;
import dev.tilemax.cli.cases.KattisPackage;
import dev.tilemax.cli.cases.KattisPackage.Secret;
import dev.tilemax.cli.cases.Layout;
import dev.tilemax.cli.command.Action;
import dev.tilemax.cli.io.PlacedBoard;
import dev.tilemax.cli.io.Terminal;
import dev.tilemax.host.failure.ExitCode;
import dev.tilemax.host.failure.Interrupted;
import dev.tilemax.judge.problem.Case;
import dev.tilemax.judge.problem.Cases;
import dev.tilemax.judge.problem.Oracle;
import dev.tilemax.text.BoardText;
import jakarta.inject.Inject;
import java.nio.file.Path;
import java.security.SecureRandom;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;

/** {@code tilemax gen}: prints boards, or writes them with their answers. */
public record GenAction(GenCommand options, CaseReader reader, Oracle oracle, Terminal terminal) implements Action {
    @Inject
    public GenAction {}

    @Override
    public int run() {
        terminal.useLanguage(null);
        options.validate();
        if (options.addAnswers != null) {
            addAnswers(read(options.addAnswers));
            return ExitCode.DONE;
        }
        Batch batch = options.cases == null ? choose() : own(options.cases);
        if (options.out == null) {
            print(batch, options.cases != null);
        } else {
            write(batch, options.out);
        }
        return ExitCode.DONE;
    }

    private Batch choose() {
        if (options.fresh) {
            // Any default seed would be known to the class as well.
            long seed = options.given("--seed") ? options.seed : new SecureRandom().nextInt(Integer.MAX_VALUE);
            if (!options.given("--seed")) {
                terminal.warn("--seed=" + seed + " gives this suite again");
            }
            return Batch.of("fresh-seed" + seed, new FreshSuite(oracle).boards(options.problem, seed));
        }
        return options.wantsSuite()
                ? Batch.of("suite", Lists.transform(Cases.suite(options.problem), Case::board))
                : Batch.drawn(options, oracle);
    }

    private List<InputFile> read(Path path) {
        CaseSet cases = reader.read(path, options.problem);
        cases.warnings().forEach(terminal::warn);
        return cases.files();
    }

    /** Labels a user's boards by the file or folder that they came from, in signs that every judge takes. */
    private Batch own(Path path) {
        String name = MoreFiles.getNameWithoutExtension(path);
        List<Board> boards = read(path).stream()
                .flatMap(file -> file.boards().stream())
                .map(PlacedBoard::board)
                .toList();
        return Batch.of(name.matches("\\w[\\w.-]*") ? name : "own", boards);
    }

    private void print(Batch batch, boolean withAnswers) {
        for (int index = 0; index < batch.count(); index++) {
            Interrupted.check();
            Board board = batch.supply().get();
            String note = withAnswers ? "=> " + answerTo(board) + "\n" : "";
            terminal.print(BoardText.format(board) + note);
        }
    }

    /** A package is written when all is solved, so that Ctrl-C leaves no half of one. Other cases are kept as they come. */
    private void write(Batch batch, Path folder) {
        CaseWriter writer = new CaseWriter();
        List<Secret> secrets = new ArrayList<>();
        for (int index = 0; index < batch.count(); index++) {
            terminal.showProgress("board " + (index + 1) + " of " + batch.count());
            String name = options.layout == Layout.IN_OUT
                    ? String.valueOf(index + 1)
                    : String.format(Locale.ROOT, "%s-%s-%03d", options.problem.name(), batch.label(), index + 1);
            Interrupted.check();
            Board board = batch.supply().get();
            if (options.layout == Layout.KATTIS) {
                KattisPackage.requireLegal(board);
                secrets.add(new Secret(name, board, answerTo(board)));
            } else {
                writer.write(folder.resolve(name), options.layout, board, answerTo(board));
            }
        }
        if (options.layout != Layout.KATTIS) {
            terminal.warn("wrote " + counted(batch.count(), "case") + " to " + folder);
            return;
        }
        KattisPackage kattis = new KattisPackage(folder, options.problem, oracle);
        kattis.write(secrets);
        terminal.warn("wrote a Kattis package with " + counted(secrets.size(), "secret case") + " to " + folder);
        if (!kattis.hasValidName()) {
            terminal.warn(folder + ": rename it, since Kattis allows only a-z and 0-9 in a package's name");
        }
    }

    private void addAnswers(List<InputFile> inputs) {
        int added = 0;
        for (InputFile input : inputs) {
            Optional<Path> missing = input.missingAnswerFile(options.layout);
            if (missing.isPresent()) {
                terminal.showProgress(input.path().toString());
                StringBuilder answers = new StringBuilder();
                for (Case found : input.cases()) {
                    Interrupted.check();
                    answers.append(answerTo(found.board())).append('\n');
                }
                new CaseWriter().writeFile(missing.get(), answers.toString());
                added++;
            }
        }
        terminal.warn(
                "added the answers for " + options.problem + " to " + added + " of " + counted(inputs.size(), "file"));
    }

    private long answerTo(Board board) {
        return oracle.solve(board, options.problem).best();
    }

    private static String counted(int count, String noun) {
        return count + " " + noun + (count == 1 ? "" : "s");
    }
}
