package dev.tilemax.it;

import static dev.tilemax.it.Installation.tilemax;
import static org.assertj.core.api.Assertions.assertThat;

import dev.tilemax.board.Family;
import dev.tilemax.text.BoardText;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Random;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.openqa.selenium.Keys;

/** The page of {@code --html}, in a browser. Pictures of it are left in target/screenshots. */
class PageIT {
    private static final String MARKUP = "<!--<script><img src=x onerror=alert(1)>&amp;\"$1\\.txt";

    /** Reads the board off the screen, with a "!" after each highlighted tile, once nothing moves. */
    private static final String READ_BOARD = """
            if (document.getAnimations().length > 0) return "moving";
            const [size, board] = [arguments[0], document.getElementById("board").getBoundingClientRect()];
            const rows = Array.from({length: size}, () => Array(size).fill("."));
            for (const tile of document.querySelectorAll(".tile")) {
              const [box, style] = [tile.getBoundingClientRect(), getComputedStyle(tile)];
              if (style.visibility === "visible") {
                const row = Math.floor((box.y + box.height / 2 - board.y) / board.height * size);
                const column = Math.floor((box.x + box.width / 2 - board.x) / board.width * size);
                rows[row][column] = tile.textContent + (style.boxShadow === "none" ? "" : "!");
              }
            }
            return rows.map(row => row.join(" ")).join(" / ");
            """;

    private static final String START = "2! 2! 4! / . . 8! / 2 . .";
    private static final String AFTER_LEFT = "4! 4! . / 8! . . / 2 . .";
    private static final String END = "16! . . / 2 . . / . . .";

    @TempDir
    static Path folder;

    private static Browser browser;

    @BeforeAll
    static void writePages() throws IOException {
        Files.writeString(folder.resolve("board.txt"), "2 2 4\n0 0 8\n2 0 0\n");
        Files.writeString(folder.resolve("large.txt"), BoardText.format(Family.UNIFORM.draw(20, new Random(1))));
        Files.writeString(folder.resolve(MARKUP), "1\n2\n[[4, 4], [0, 0]]\n");
        write("replay", "LLUU", "--html=3.html", "board.txt");
        write("--solver=easy", "--html=20.html", "large.txt");
        write("--solver=easy", "--html=two.html", MARKUP);
    }

    /** Here rather than above, so that without a browser each test is reported as skipped. */
    @BeforeEach
    void startBrowser() {
        if (browser == null) {
            browser = new Browser(folder.resolve("profile"));
        }
    }

    @AfterAll
    static void stopBrowser() {
        if (browser != null) {
            browser.close();
        }
    }

    @Test
    void stepsByButtonsAndKeysWithTheWinningTilesHighlighted() {
        browser.open(folder.resolve("3.html"), 800, 400, "light");
        browser.evaluate("addEventListener('transitionrun', event => window.animated = event.propertyName)");
        assertShows(3, START);

        browser.find("#next").click();
        assertShows(3, AFTER_LEFT);
        assertThat(browser.evaluate("return window.animated")).isEqualTo("translate");
        assertThat(browser.find("#status").getText()).isEqualTo("Move 1 of 4: left, 1 merge");

        browser.press(Keys.ARROW_RIGHT.toString().repeat(5));
        assertShows(3, END);
        assertThat(browser.find("#status").getText()).isEqualTo("Move 4 of 4: up, changed nothing");

        browser.press(Keys.ARROW_LEFT.toString().repeat(3));
        assertShows(3, AFTER_LEFT);
        browser.find("#back").click();
        assertShows(3, START);
    }

    @Test
    void playsToTheEndByItself() {
        browser.open(folder.resolve("3.html"), 800, 400, "light");
        browser.find("#moves button:nth-child(2)").click();
        browser.find("#play").click();

        assertThat(browser.settled(() -> browser.find("#play").getText(), "Play"))
                .isEqualTo("Play");
        assertThat(browser.find("#status").getText()).startsWith("Move 4 of 4");
    }

    @Test
    void offersEachBoardAndKeepsNamesAsText() {
        browser.open(folder.resolve("two.html"), 800, 400, "light");
        assertShows(1, "2!");

        browser.find("option:nth-child(2)").click();

        assertShows(2, "4! 4! / . .");
        assertThat(browser.find("#credit").getText()).isEqualTo(MARKUP + ":3, found by easy at depth 5");
        assertThat(browser.evaluate("return document.querySelectorAll('[src], [href]').length"))
                .isEqualTo(0L);
    }

    @ParameterizedTest
    @CsvSource({"3, 800, 400, light", "3, 360, 740, dark", "20, 1280, 720, dark", "20, 360, 740, light"})
    void fitsTheScreenInItsColourScheme(int size, int width, int height, String scheme) throws IOException {
        browser.open(folder.resolve(size + ".html"), width, height, scheme);
        browser.screenshot(size + "-" + width + "-" + scheme);

        assertThat(browser.evaluate("""
                        const [width, height] = arguments;
                        const outside = box => box.left < 0 || box.right > width || box.bottom > height;
                        return [...document.querySelectorAll("#frame, .tile, nav button")]
                          .filter(each => outside(each.getBoundingClientRect()) || each.scrollWidth > each.clientWidth)
                          .map(each => each.id || each.textContent).join();
                        """, width, height)).as("what overflows").isEqualTo("");
        assertThat(browser.find("body").getCssValue("background-color"))
                .isEqualTo(scheme.equals("dark") ? "rgba(25, 23, 21, 1)" : "rgba(250, 248, 239, 1)");
    }

    private static void write(Object... arguments) {
        assertThat(tilemax(arguments).in(folder).run().err()).isEmpty();
    }

    private static void assertShows(int size, String board) {
        assertThat(browser.settled(() -> browser.evaluate(READ_BOARD, size), board))
                .isEqualTo(board);
    }
}
