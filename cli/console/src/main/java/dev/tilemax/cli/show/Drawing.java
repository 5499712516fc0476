package dev.tilemax.cli.show;

import static java.util.stream.Collectors.joining;

import dev.tilemax.cli.io.Text;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;
import java.util.stream.LongStream;

/** Draws boards as text: in the game's colours on a terminal, and plain in a pipe. Every line is ended. */
public record Drawing(boolean colour) {
    static final int TERMINAL_WIDTH = 80;

    private static final int GAP = 4;
    private static final Pattern COLOUR_CODE = Pattern.compile("\u001b\\[[0-9;]*m");

    /** Returns a paragraph's lines, which are safe to print whatever file name or output they quote. */
    public String set(Paragraph paragraph, Locale locale) {
        StringBuilder text = new StringBuilder();
        for (Paragraph.Part part : paragraph.parts) {
            String content = part.text().in(locale);
            switch (part.style()) {
                case PLAIN, HEADING -> text.append(Text.visible(content)).append('\n');
                case DETAIL, VERBATIM, EXCERPT ->
                    Text.visibleLines(content).forEach(line -> text.append("  " + line + "\n"));
                case INPUT -> text.append('\n').append(content).append('\n');
                case WHOLE_FILE -> {}
            }
        }
        return text + (paragraph.panels.isEmpty() ? "" : beside(paragraph.panels, locale));
    }

    /** Returns each board of a game, one below the other, then its largest tile and an empty line, in English. */
    public String drawWithResult(Playback playback) {
        long[] possibleTiles = LongStream.iterate(2, tile -> tile <= playback.best(), tile -> tile * 2)
                .toArray();
        TextGrid grid = new TextGrid(playback.boards().get(0).size(), possibleTiles, colour);
        return stacked(grid.blocks(playback.panels(), Locale.ENGLISH)) + "\nLargest tile: " + playback.best() + "\n\n";
    }

    /** Returns boards side by side, or one below the other if a terminal is too narrow for that. */
    private String beside(List<Panel> panels, Locale locale) {
        int size = panels.stream().mapToInt(panel -> panel.rows().length).max().orElse(0);
        long[] tiles = panels.stream()
                .flatMap(panel -> Arrays.stream(panel.rows()))
                .flatMapToLong(Arrays::stream)
                .toArray();
        List<List<String>> blocks = new TextGrid(size, tiles, colour).blocks(panels, locale);
        String[] lines = new String[1 + size]; // the headings, then the rows
        Arrays.fill(lines, "");
        int indent = 0;
        for (List<String> block : blocks) {
            for (int row = 0; row < block.size(); row++) {
                lines[row] += " ".repeat(indent - columns(lines[row])) + block.get(row);
            }
            indent += block.stream().mapToInt(Drawing::columns).max().orElse(0) + GAP;
        }
        return indent - GAP > TERMINAL_WIDTH ? stacked(blocks) : String.join("\n", lines) + "\n";
    }

    private static String stacked(List<List<String>> blocks) {
        return blocks.stream().map(lines -> String.join("\n", lines) + "\n").collect(joining("\n"));
    }

    /** A colour code takes no column. */
    private static int columns(String line) {
        return Text.width(COLOUR_CODE.matcher(line).replaceAll(""));
    }
}
