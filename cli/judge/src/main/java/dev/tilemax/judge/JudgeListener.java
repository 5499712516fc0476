package dev.tilemax.judge;

import dev.tilemax.judge.explain.Advice;
import dev.tilemax.judge.explain.Finding;
import dev.tilemax.judge.verdict.CaseRunner;
import dev.tilemax.judge.verdict.CasesRun;
import dev.tilemax.judge.verdict.Limits;
import dev.tilemax.judge.verdict.Trial;

/** Hears what the judge finds as soon as it is known, on the thread that judges. */
public interface JudgeListener extends CaseRunner.Listener {
    /** Follows {@link #overLimit} if the plan is to advise early. */
    default void advised(Advice advice, Limits limits) {}

    /** The last of these cases has failed, which settles the verdict. */
    default void failed(CasesRun cases, Trial failure, Limits limits) {}

    /** The failing board has been shrunk, and the diagnosis is still to come. */
    default void shrunk(Finding finding) {}
}
