package dev.tilemax.cli.io;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assertions.assertThrows;

import com.google.common.base.Splitter;
import com.google.gson.JsonParser;
import dev.tilemax.host.failure.Failure;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.PrintStream;
import java.util.Locale;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What reaches the user's terminal, and in which language. */
class TerminalTest {
    private static final String HOSTILE = "보드" + new String(new int[] {0x7f, 0x9b, 0x202e, 0x2066, 0x2028}, 0, 5);

    @ParameterizedTest
    @CsvSource({
        "LC_ALL=ko_KR.UTF-8 LANG=en_US, en, ko",
        "LC_ALL= LC_MESSAGES=ko LANG=en_US, en, ko",
        "LANG=ko_KR.eucKR, en, ko",
        "LANGUAGE=ja:ko:en LANG=C.UTF-8, en, ko",
        "LANGUAGE=ko, en, ko",
        "'', ko, ko",
        "LANGUAGE=en LANG=ko_KR.UTF-8, ko, en",
        "LC_ALL=C LANGUAGE=ko LANG=ko_KR.UTF-8, ko, en",
        "LANG=kok_IN, ko, en",
        "'', de, en"
    })
    void choosesTheLanguage(String variables, Locale system, Locale chosen) {
        Map<String, String> environment =
                Splitter.on(' ').omitEmptyStrings().withKeyValueSeparator('=').split(variables);

        assertThat(UserLocale.of(environment, system)).isEqualTo(chosen);
    }

    @Test
    void reportsSpellOutWhatWouldSteerTheTerminal() {
        assertThat(Text.visible(HOSTILE)).isEqualTo("보드\\x7f\\x9b\\u202e\\u2066\\u2028");
    }

    @Test
    void jsonEscapesItAndKeepsItsValue() {
        Json json = new Json();
        json.add("name", HOSTILE);

        assertThat(json).hasToString("{\"name\":\"보드\\u007f\\u009b\\u202e\\u2066\\u2028\"}");
        assertThat(JsonParser.parseString(json.toString())
                        .getAsJsonObject()
                        .get("name")
                        .getAsString())
                .isEqualTo(HOSTILE);
    }

    @Test
    void aFailedWriteIsToldInEitherLanguage() throws IOException {
        OutputStream closed = OutputStream.nullOutputStream();
        closed.close();
        Terminal terminal = new Terminal(InputStream.nullInputStream(), closed, closed, Terminal.Traits.PIPED);

        Failure failure = assertThrows(Failure.class, () -> terminal.print("16"));

        assertThat(failure).hasMessage("cannot write to standard output: Stream closed");
        assertThat(failure.inOneLine().in(Locale.KOREAN)).isEqualTo("표준 출력에 쓸 수 없습니다: Stream closed");
    }

    @Test
    void progressFitsAWindowsConsoleWithoutEscapeSequences() {
        ByteArrayOutputStream console = new ByteArrayOutputStream();
        ProgressLine progress = new ProgressLine(new PrintStream(console, true, UTF_8), true);

        progress.show("보드".repeat(30));
        progress.clear();

        assertThat(console.toString(UTF_8)).isEqualTo("\r" + "보드".repeat(19) + "보 \r" + " ".repeat(79) + "\r");
    }
}
