package dev.tilemax.cli.command.bench;

import com.google.common.base.Ascii;
import com.google.common.primitives.Longs;
import dev.tilemax.board.Board;
import dev.tilemax.host.failure.ExitCode;
import dev.tilemax.host.failure.Failure;
import dev.tilemax.judge.program.process.Execution;
import dev.tilemax.judge.program.process.Program;
import java.time.Duration;
import java.util.List;
import java.util.regex.Pattern;

/**
 * An outside program, started once per board.
 *
 * @param exact whether its answers are taken as claims that no tile is larger
 */
record ProgramTarget(String name, Program program, Duration timeLimit, boolean exact) implements BenchTarget {
    private static final int LONGEST_QUOTE = 200;
    private static final Pattern QUOTED = Pattern.compile("\"([^\"]*)\"|'([^']*)'");
    private static final Pattern WORD = Pattern.compile("(?:" + QUOTED + "|\\P{javaWhitespace})++");

    /** Splits at white space outside single or double quotes. Nothing else is special. */
    static List<String> words(String command) {
        String unquoted = QUOTED.matcher(command).replaceAll("");
        if (command.isBlank() || unquoted.contains("\"") || unquoted.contains("'")) {
            throw Failure.badInput(
                    "--command=" + command + ": " + (command.isBlank() ? "no program" : "a quote is not closed"));
        }
        return WORD.matcher(command)
                .results()
                .map(word -> QUOTED.matcher(word.group()).replaceAll("$1$2"))
                .toList();
    }

    @Override
    public boolean startsProcess() {
        return true;
    }

    @Override
    public Measurement run(Board board) {
        Execution execution = program.run(board, timeLimit);
        Long answer = Longs.tryParse(execution.out().strip());
        if (execution.succeeded() && answer != null) {
            return new Measurement(answer, exact ? answer : Measurement.NO_BOUND, execution.time(), null, null);
        }
        String what = execution.succeeded()
                ? "printed '" + excerpt(execution.out()) + "', not one number"
                : execution.howItEnded().english() + (execution.err().isBlank() ? "" : ": " + excerpt(execution.err()));
        int exitCode = execution.ending() == Execution.Termination.TIME_LIMIT ? ExitCode.LIMIT : ExitCode.WRONG;
        Measurement.RunFault fault = new Measurement.RunFault("'" + name + "' " + what, exitCode, false);
        return new Measurement(0, Measurement.NO_BOUND, execution.time(), null, fault);
    }

    private static String excerpt(String output) {
        return Ascii.truncate(output.strip(), LONGEST_QUOTE, "...");
    }
}
