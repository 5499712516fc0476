package dev.tilemax.cli.show;

import dev.tilemax.message.Message;
import dev.tilemax.message.Messages;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.function.LongFunction;

/** Lays out boards of one size in columns of one width, so that a tile can be followed from board to board. */
final class TextGrid {
    private static final String UNITS = "kMGT";

    /** The nearest of a terminal's 256 colours to the game's: an empty cell, 2, 4, ... 2048, and any other number. */
    private static final int[] BACKGROUNDS = {250, 255, 230, 215, 209, 203, 202, 229, 228, 222, 221, 220, 236};

    private static final int DARK_TEXT = 235;
    private static final int LIGHT_TEXT = 231;

    private final boolean colour;
    private final boolean compact;
    private final int labelWidth;

    /** Whether some tile is written like {@code 2k}, which lets a board of size 20 fit a terminal. */
    private final boolean abbreviates;

    /** Makes room for each of the tiles, which may be any numbers. */
    TextGrid(int size, long[] tiles, boolean colour) {
        this.colour = colour;
        this.compact = size * (widest(tiles, Long::toString) + 2) > Drawing.TERMINAL_WIDTH;
        this.abbreviates = compact && Arrays.stream(tiles).anyMatch(tile -> tile != 0 && tile % 1024 == 0);
        this.labelWidth = widest(tiles, this::label);
    }

    /** Returns the lines of each panel: its heading, then its rows. The first heading explains any abbreviation. */
    List<List<String>> blocks(List<Panel> panels, Locale locale) {
        List<List<String>> blocks = new ArrayList<>();
        for (Panel panel : panels) {
            boolean explainsUnits = blocks.isEmpty() && abbreviates;
            Message heading = explainsUnits ? Messages.get("drawing.abbreviated", panel.heading()) : panel.heading();
            List<String> lines = new ArrayList<>(List.of(heading.in(locale)));
            int cell = 0;
            for (long[] row : panel.rows()) {
                StringBuilder line = new StringBuilder();
                for (long tile : row) {
                    line.append(cell(tile, panel.marked().get(cell++)));
                }
                lines.add(line.toString().stripTrailing());
            }
            blocks.add(lines);
        }
        return blocks;
    }

    private static int widest(long[] tiles, LongFunction<String> label) {
        return Arrays.stream(tiles)
                .mapToObj(label)
                .mapToInt(String::length)
                .max()
                .orElse(1);
    }

    /** A marked cell ends in a {@code *}. */
    private String cell(long tile, boolean marked) {
        String label = label(tile);
        String text = " ".repeat(labelWidth - label.length() + (compact ? 0 : 1)) + label + (marked ? '*' : ' ');
        return colour ? paint(text, tile, marked) : text;
    }

    private String label(long tile) {
        if (tile == 0) {
            return ".";
        }
        int unit = compact ? Math.min(Long.numberOfTrailingZeros(tile) / 10, UNITS.length()) : 0;
        return unit == 0 ? Long.toString(tile) : (tile >> (10 * unit)) + UNITS.substring(unit - 1, unit);
    }

    private static String paint(String text, long tile, boolean bold) {
        int last = BACKGROUNDS.length - 1;
        int exponent = Long.bitCount(tile) == 1 ? Long.numberOfTrailingZeros(tile) : last;
        int shade = tile == 0 ? 0 : Math.min(exponent, last);
        int foreground = shade == last ? LIGHT_TEXT : DARK_TEXT;
        return "\u001b[" + (bold ? "1;" : "") + "38;5;" + foreground + ";48;5;" + BACKGROUNDS[shade] + "m" + text
                + "\u001b[0m";
    }
}
