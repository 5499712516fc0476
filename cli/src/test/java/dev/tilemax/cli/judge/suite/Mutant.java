package dev.tilemax.cli.judge.suite;

import dev.tilemax.cli.judge.model.Model;
import dev.tilemax.cli.judge.model.Mover;
import dev.tilemax.cli.judge.model.Strategy;

/** A program with a fault, and the least size of a board on which to look for it. */
record Mutant(String name, Model model, int leastSize) {
    static Mutant of(String name, Mover mover) {
        return new Mutant(name, Model.moving(mover), 1);
    }

    static Mutant of(String name, Strategy strategy) {
        return new Mutant(name, Model.searching(strategy), 1);
    }

    Mutant fromSize(int size) {
        return new Mutant(name, model, size);
    }

    @Override
    public String toString() {
        return name;
    }
}
