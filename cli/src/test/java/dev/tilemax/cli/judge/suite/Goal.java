package dev.tilemax.cli.judge.suite;

import dev.tilemax.cli.judge.model.Model;

/** A wish for some boards on which a mutant answers otherwise than a rival program. */
record Goal(Mutant mutant, Model rival, int boards) {
    static Goal exposing(Mutant mutant, int boards) {
        return new Goal(mutant, Model.CORRECT, boards);
    }
}
