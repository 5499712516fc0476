package dev.tilemax.hard.classic;

import dev.tilemax.spi.Solver;
import dev.tilemax.testing.SolverContract;

class ClassicSolverTest extends SolverContract {
    @Override
    protected Solver solver() {
        return new ClassicSolver();
    }
}
