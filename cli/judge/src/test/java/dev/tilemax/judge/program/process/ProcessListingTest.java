package dev.tilemax.judge.program.process;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tilemax.tools.Tools;
import java.util.Set;
import org.junit.jupiter.api.Test;

class ProcessListingTest {
    @Test
    void readsTasklistWhateverSeparatesThousands() {
        String listing = """
                "a,b.exe","12","Console","1","1,024 K"\r
                "other.exe","13","Services","0","8 K"\r
                "Main.exe","14","Console","1","1.047.552 K"\r
                "gone.exe","15","Console","1","N/A"\r
                """;

        assertThat(ProcessListing.sum(listing, ProcessListing.TASKLIST, Set.of(12L, 14L, 15L)))
                .isEqualTo(1L << 30);
    }

    @Test
    void measuresThisJvm() {
        Tools.require("ps");

        assertThat(ProcessListing.residentBytes(Set.of(ProcessHandle.current().pid())))
                .isBetween(10L << 20, 16L << 30);
    }
}
