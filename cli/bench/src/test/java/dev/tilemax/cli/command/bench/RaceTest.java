package dev.tilemax.cli.command.bench;

import static org.assertj.core.api.Assertions.assertThat;
import static org.mockito.ArgumentMatchers.any;
import static org.mockito.Mockito.mock;
import static org.mockito.Mockito.times;
import static org.mockito.Mockito.verify;

import dev.tilemax.board.Board;
import dev.tilemax.cli.command.bench.Measurement.RunFault;
import dev.tilemax.cli.io.Terminal;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class RaceTest {
    private static final List<NamedBoard> TWO_BOARDS = List.of(
            new NamedBoard("first", Board.of(new long[] {2})), new NamedBoard("second", Board.of(new long[] {4})));

    private final List<String> runs = new ArrayList<>();
    private final Terminal terminal = mock(Terminal.class);
    private final BenchTarget steady = failingOnTheSecond("steady", null);

    @Test
    void inARaceForTimeWhoeverFailsIsLeftOut() throws InterruptedException {
        Race race = new Race(TWO_BOARDS, 2, false, terminal);

        assertThat(race.run(List.of(failingOnTheSecond("slow", new RunFault("slow failed", 3, false)), steady)))
                .isEqualTo(3);
        assertThat(race.standings().scores()).extracting(Score::target).containsExactly(steady);
        verify(terminal).warn("second: slow failed; it is left out");
    }

    @ParameterizedTest
    @CsvSource({"3, false, 0, 0", "3, true, 1, 0", "4, false, 1, 4", "1, false, 1, 1"})
    void inARaceForTilesNobodyIs(int fault, boolean stillRunning, int warned, int exitCode)
            throws InterruptedException {
        Race race = new Race(TWO_BOARDS, 2, true, terminal);

        assertThat(race.run(List.of(failingOnTheSecond("odd", new RunFault("", fault, stillRunning)), steady)))
                .isEqualTo(exitCode);
        assertThat(race.standings().scores())
                .extracting(score -> score.perBoard(score::tile))
                .containsExactly(List.of(2L, 1L), List.of(2L, 4L));
        verify(terminal, times(warned)).warn(any(String.class));
    }

    @Test
    void anAbandonedSolverLetsTheOthersGoFirst() throws InterruptedException {
        new Race(TWO_BOARDS, 2, true, terminal)
                .run(List.of(failingOnTheSecond("deaf", new RunFault("", 3, true)), steady));

        assertThat(String.join(" ", runs)).matches("(deaf ){3}(steady ){5}deaf deaf");
    }

    private BenchTarget failingOnTheSecond(String name, RunFault fault) {
        return new BenchTarget() {
            @Override
            public String name() {
                return name;
            }

            @Override
            public boolean startsProcess() {
                return true; // so one run warms it up
            }

            @Override
            public Measurement run(Board board) {
                runs.add(name);
                boolean fails = fault != null && board.maxTile() == 4;
                return new Measurement(
                        fails ? 1 : board.maxTile(), Measurement.NO_BOUND, Duration.ZERO, null, fails ? fault : null);
            }
        };
    }
}
