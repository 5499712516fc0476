package com.example.beam;

import dev.tilemax.spi.Solver;
import dev.tilemax.testing.SolverContract;

class BeamSolverTest extends SolverContract {
    @Override
    protected Solver solver() {
        return new BeamSolver();
    }
}
