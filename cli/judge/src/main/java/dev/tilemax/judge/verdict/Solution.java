package dev.tilemax.judge.verdict;

import dev.tilemax.judge.program.BuiltProgram;
import dev.tilemax.judge.program.process.Program;
import java.util.List;
import java.util.Optional;

/**
 * A solver, a command or a source file, ready to be judged.
 *
 * @param built is there if the judge built the program itself
 */
public record Solution(Contestant contestant, Limits limits, Optional<BuiltProgram> built) {
    /**
     * Takes a program that the judge has built.
     *
     * @param alone whether it has all cores, or one while other programs are judged on the rest
     */
    public static Solution ofSource(BuiltProgram built, Limits limits, boolean alone) {
        Program program = built.program(limits.memoryBytes());
        return new Solution(new ProgramContestant(program, alone, false), limits, Optional.of(built));
    }

    public static Solution ofCommand(Program command, Limits limits) {
        Program program = command.withMemoryLimit(limits.memoryBytes());
        return new Solution(new ProgramContestant(program, true, false), limits, Optional.empty());
    }

    /** Returns the contestant with warm helpers, if its language has them. Takes trials for them to reproduce. */
    public Optional<WarmContestant> warmed(List<Trial> known) {
        return contestant instanceof ProgramContestant fresh
                ? built.flatMap(program -> program.warmHelper(limits.memoryBytes()))
                        .map(helper -> new WarmContestant(fresh, helper, known))
                : Optional.empty();
    }

    /** Returns an edited copy of this source, under the same conditions. */
    public Solution with(BuiltProgram copy) {
        ProgramContestant own = (ProgramContestant) contestant;
        Program program = copy.program(limits.memoryBytes());
        return new Solution(new ProgramContestant(program, own.alone(), own.byLastNumber()), limits, Optional.of(copy));
    }

    /** Returns this program, with only the last number that it prints taken for its answer. */
    public Solution byLastNumber() {
        ProgramContestant own = (ProgramContestant) contestant;
        return new Solution(new ProgramContestant(own.program(), own.alone(), true), limits, built);
    }

    /** Returns the outside program, unless the solution is a solver in this process. */
    public Optional<Program> program() {
        return contestant instanceof ProgramContestant outside ? Optional.of(outside.program()) : Optional.empty();
    }
}
