package dev.tilemax.judge.explain.diagnosis;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tilemax.board.Board;
import dev.tilemax.judge.explain.model.Model;
import dev.tilemax.judge.suite.MistakeModels;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What a named mistake rules out, so that a trace can contradict it. */
class DiagnosisTest {
    @ParameterizedTest
    @CsvSource({
        "one-move-short,     2, true,  false",
        "board-not-restored, 2, false, false",
        "merges-twice,       2, false, false",
        "merges-twice,       8, false, true"
    })
    void rulesOutOnlyWhatItsModelCannotDo(String id, long tile, boolean illegalMoves, boolean missingMove) {
        Model model = MistakeModels.variants(id, 5).get(0).model();
        Diagnosis diagnosis = new Diagnosis(List.of(), Optional.of(model));

        assertThat(diagnosis.rulesOutIllegalMoves()).isEqualTo(illegalMoves);
        assertThat(diagnosis.rulesOutMissingMove(Board.of(new long[] {tile, 2, 4}, new long[3], new long[3])))
                .isEqualTo(missingMove);
    }
}
