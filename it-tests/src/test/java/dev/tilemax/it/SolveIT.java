package dev.tilemax.it;

import static dev.tilemax.it.Installation.tilemax;
import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class SolveIT {
    static final String SAMPLE = "3\n2 2 2\n4 4 4\n8 8 8\n";

    @Test
    void printsTheNumberAndNothingElse() {
        assertThat(tilemax("--solver=easy").input(SAMPLE).run()).isEqualTo(new Launch.Finished(0, "16\n", ""));
    }
}
