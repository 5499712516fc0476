package dev.tilemax.judge;

import com.google.common.collect.Streams;
import dev.tilemax.host.failure.ExitCode;
import dev.tilemax.judge.explain.Cause;
import dev.tilemax.judge.explain.Finding;
import dev.tilemax.judge.explain.place.CodeRange;
import dev.tilemax.judge.explain.trace.FalseStep;
import dev.tilemax.judge.program.Sources;
import dev.tilemax.judge.program.process.Execution;
import dev.tilemax.judge.verdict.CasesRun;
import dev.tilemax.judge.verdict.Limits;
import dev.tilemax.judge.verdict.Survey;
import dev.tilemax.judge.verdict.Verdict;
import dev.tilemax.message.Message;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * All that the judge has found out about one solution.
 *
 * @param finding is there for every verdict but AC and CE
 * @param compilerOutput is there for CE
 * @param sources are there for a source that compiled
 * @param tool the name and version of what built or ran a source
 * @param causes in the order in which to give them
 * @param place the lines to mend, in the sources
 * @param survey is there for a solver that is not exact: its cases, those after the first wrong answer included
 * @param score the percentage of all cases passed, if the plan is scored and Ctrl-C let them run; 0 for CE
 * @param interrupted Ctrl-C came when the verdict was settled, so only the explanation may be incomplete
 */
public record Report(
        CasesRun cases,
        Limits limits,
        Optional<Finding> finding,
        Optional<Message> compilerOutput,
        Optional<Sources> sources,
        Optional<String> tool,
        List<Cause> causes,
        Optional<CodeRange> place,
        Optional<Survey> survey,
        Optional<Integer> score,
        List<Message> warnings,
        boolean interrupted) {
    public Verdict verdict() {
        return finding.map(found -> found.counterexample().verdict())
                .orElse(compilerOutput.isPresent() ? Verdict.CE : Verdict.AC);
    }

    /** Returns the causes of one kind. */
    public <C extends Cause> Stream<C> causes(Class<C> kind) {
        return causes.stream().filter(kind::isInstance).map(kind::cast);
    }

    /** Returns the failure that the causes explain, which may be one that slowness or extra output has hidden. */
    public Optional<Finding> explained() {
        return Streams.findLast(Stream.concat(
                        causes(Cause.AtLowerDepth.class).map(Cause.AtLowerDepth::finding),
                        causes(Cause.ByLastNumber.class).map(Cause.ByLastNumber::finding)))
                .or(() -> finding);
    }

    public Optional<FalseStep> falseStep() {
        return causes(Cause.Traced.class)
                .map(Cause.Traced::reading)
                .filter(FalseStep.class::isInstance)
                .map(FalseStep.class::cast)
                .findFirst();
    }

    /** Tells whether the verdict is a TLE that other programs may have caused, so that it must be judged again alone. */
    public boolean timeOutIsDoubtful() {
        return verdict() == Verdict.TLE
                && finding.orElseThrow().counterexample().process().ending() == Execution.Termination.HELD_UP;
    }

    public int exitCode() {
        if (interrupted) {
            return ExitCode.INTERRUPTED;
        }
        return verdict() == Verdict.AC ? ExitCode.DONE : ExitCode.WRONG;
    }
}
