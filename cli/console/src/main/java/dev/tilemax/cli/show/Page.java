package dev.tilemax.cli.show;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.io.Resources;
import dev.tilemax.cli.io.Json;
import dev.tilemax.message.Messages;
import java.io.IOException;
import java.io.Writer;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Writes the page that plays games in a browser. Of each move it holds only the direction and the cells that merge, and
 * its script slides the tiles. So the file grows with tiles plus moves, not with their product. Users' text enters the
 * page only escaped: as JSON in which no character of markup is left, or through {@link ReportHtml}.
 */
public final class Page {
    private static final Pattern PLACE_FOR_TEXT = Pattern.compile("\\{\\{([\\w.]+)}}");

    private Page() {}

    /** What a page shows at one time: a game, a report, or a report with its game. */
    public record Entry(String title, List<Paragraph> report, Optional<Game> game) {
        /** A report gets a player only if there are moves to play. */
        private boolean hasPlayer() {
            return game.isPresent() && (report.isEmpty() || !game.get().moves().isEmpty());
        }
    }

    /** Writes the entries below a notice of those that are missing, which is empty if none is. */
    public static void write(Writer out, List<Entry> entries, String missing, Locale locale) throws IOException {
        Map<String, String> texts = Messages.templates("player.", locale);
        String html = resource("page.html");
        String script = resource("timeline.js") + resource("tiles.js") + resource("board.js") + resource("page.js");
        boolean needsScript = entries.stream().anyMatch(Entry::hasPlayer);
        String[] pieces = PLACE_FOR_TEXT
                .matcher(needsScript ? html : html.replaceFirst("<noscript>.*</noscript>", ""))
                .replaceAll(place -> Matcher.quoteReplacement(texts.getOrDefault(place.group(1), "")))
                .replace("/*style*/", resource("page.css") + resource("report.css"))
                .replace("/*script*/", script)
                .split("<!--reports-->|/\\*data\\*/", 3);
        out.write(pieces[0]);
        for (Entry entry : entries) {
            out.write(entry.report.isEmpty() ? "" : ReportHtml.article(entry.title, entry.report, locale));
        }
        out.write(pieces[1]);
        new Json()
                .add("missing", missing)
                .add("texts", texts)
                .add("games", entries.stream().map(Page::json).toList())
                .writeForPage(out);
        out.write(pieces[2]);
    }

    private static Json json(Entry entry) {
        Json json = new Json().add("title", entry.title);
        if (!entry.hasPlayer()) {
            return json;
        }
        Game game = entry.game.orElseThrow();
        Playback playback = new Playback(game.start(), game.moves());
        List<Integer> exponents = Arrays.stream(game.start().toRows())
                .flatMapToLong(Arrays::stream)
                .mapToObj(tile -> tile == 0 ? 0 : Long.numberOfTrailingZeros(tile))
                .toList();
        return json.add("credit", game.credit())
                .add("warning", game.warning())
                .add("best", playback.best())
                .add("size", game.start().size())
                .add("exponents", exponents)
                .add("moves", playback.steps.stream().map(Page::json).toList());
    }

    private static Json json(Step step) {
        return new Json()
                .add("direction", step.direction().name().toLowerCase(Locale.ROOT))
                .add("idle", step.changedNothing())
                .add("merged", step.mergedCells().stream().boxed().toList());
    }

    private static String resource(String name) throws IOException {
        return Resources.toString(Resources.getResource(Page.class, name), UTF_8);
    }
}
