package dev.tilemax.cli.command;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class ConvertersTest {
    @Test
    void expandsTheHomeFolderThatAShellLeavesAfterAnEqualsSign() {

        assertThat(new Converters.FilePath().convert("~/a.html"))
                .isEqualTo(new Converters.FilePath().convert("~").resolve("a.html"))
                .isAbsolute();
        assertThat(new Converters.FilePath().convert("~a.html")).isEqualTo(Path.of("~a.html"));
    }

    @ParameterizedTest
    @CsvSource({"500ms, 500", "2s, 2000", "2, 2000", "1.5, 1500", ".5S, 500", "1m, 60000", "1h, 3600000"})
    void readsTimes(String text, long millis) {
        assertThat(new Converters.Time().convert(text)).hasMillis(millis);
    }

    @ParameterizedTest
    @CsvSource({"512k, 524288", "16m, 16777216", "16MB, 16777216", "99999999999999g, 9223372036854775807"})
    void readsSizes(String text, long bytes) {
        assertThat(new Converters.Bytes().convert(text)).isEqualTo(bytes);
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "m", "0m", "-1m", "1,5m", "1x", "1 m"})
    void refusesTheRest(String text) {
        assertThatThrownBy(() -> new Converters.Time().convert(text)).hasMessageContaining("'" + text + "'");
        assertThatThrownBy(() -> new Converters.Bytes().convert(text)).hasMessageContaining("'" + text + "'");
    }
}
