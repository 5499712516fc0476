package dev.tilemax.cli.judge;

import dev.tilemax.cli.command.ExitCode;
import dev.tilemax.cli.judge.contestant.Verdict;
import java.util.Optional;

/**
 * All that a report says.
 *
 * @param finding is there for every verdict but AC and CE
 * @param compilerOutput is empty for every verdict but CE
 */
record Judgement(Verdict verdict, Tally tally, Optional<Finding> finding, String compilerOutput) {
    static Judgement accepted(Tally tally) {
        return new Judgement(Verdict.AC, tally, Optional.empty(), "");
    }

    static Judgement rejected(Tally tally, Finding finding) {
        return new Judgement(finding.counterexample().verdict(), tally, Optional.of(finding), "");
    }

    static Judgement notCompiled(String compilerOutput) {
        return new Judgement(Verdict.CE, Tally.NONE, Optional.empty(), compilerOutput);
    }

    int exitCode() {
        if (finding.isPresent() && finding.get().shrinking() == Finding.Shrinking.INTERRUPTED) {
            return ExitCode.INTERRUPTED;
        }
        return verdict == Verdict.AC ? ExitCode.DONE : ExitCode.WRONG;
    }
}
