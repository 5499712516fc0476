package dev.tilemax.cli.show;

import dev.tilemax.board.Board;
import dev.tilemax.cli.io.Text;
import dev.tilemax.message.Message;
import dev.tilemax.message.Messages;
import dev.tilemax.text.BoardText;
import java.util.ArrayList;
import java.util.List;

/** A piece of a report, in no language and no layout yet. {@link Drawing} lays it out as text, and {@link Page} as HTML. */
public final class Paragraph {
    /** Starts each marked line of a source, which so stands out without colour too. */
    static final String MARK = "> ";

    private static final int LINES_AROUND = 2;
    private static final int MOST_LINES_OF_AN_EXCERPT = 20;

    enum Style {
        PLAIN,
        /** Introduces the lines after it. */
        HEADING,
        /** Prose that belongs to the line before it. */
        DETAIL,
        /** Code, or what a program printed, line by line. */
        VERBATIM,
        /** Numbered lines of a source, some of which are marked. */
        EXCERPT,
        /** A title, and below it a whole source in the form of an excerpt. A page folds it away; a terminal omits it. */
        WHOLE_FILE,
        /** A board as input, ready to be pasted. */
        INPUT
    }

    /** Text of any number of lines. */
    record Part(Style style, Message text) {}

    final List<Part> parts = new ArrayList<>();
    final List<Panel> panels = new ArrayList<>();

    public static Paragraph headed(Message heading) {
        return new Paragraph().add(Style.HEADING, heading);
    }

    public static Paragraph of(Message line) {
        return new Paragraph().say(line);
    }

    public Paragraph say(Message line) {
        return add(Style.PLAIN, line);
    }

    public Paragraph detail(Message prose) {
        return add(Style.DETAIL, prose);
    }

    public Paragraph code(Message lines) {
        return add(Style.VERBATIM, lines);
    }

    /**
     * Shows the lines from {@code first} to {@code last} of a file, counted from 1, among their neighbours. A long range
     * loses its middle, so that the words above it stay on the screen.
     */
    public Paragraph source(String file, String text, int first, int last) {
        List<String> lines = new ArrayList<>(text.lines().toList());
        String format = "%s%" + Integer.toString(lines.size()).length() + "s | %s";
        for (int number = 1; number <= lines.size(); number++) {
            String mark = first <= number && number <= last ? MARK : "  ";
            lines.set(
                    number - 1,
                    format.formatted(mark, number, lines.get(number - 1)).stripTrailing());
        }
        List<String> near =
                lines.subList(Math.max(0, first - 1 - LINES_AROUND), Math.min(lines.size(), last + LINES_AROUND));
        return add(Style.EXCERPT, abridged(near))
                .add(Style.WHOLE_FILE, Messages.get("code.whole", Text.visible(file), String.join("\n", lines)));
    }

    private static Message abridged(List<String> lines) {
        if (lines.size() <= MOST_LINES_OF_AN_EXCERPT + 1) {
            return Message.verbatim(String.join("\n", lines));
        }
        int kept = MOST_LINES_OF_AN_EXCERPT / 2;
        String start = String.join("\n", lines.subList(0, kept));
        String end = String.join("\n", lines.subList(lines.size() - kept, lines.size()));
        return Messages.get("code.abridged", start, lines.size() - 2 * kept, end);
    }

    public Paragraph input(Board board) {
        return add(Style.INPUT, Message.verbatim(BoardText.format(board)));
    }

    /** Adds a board to those that are drawn side by side, below the text. */
    public Paragraph draw(Panel panel) {
        panels.add(panel);
        return this;
    }

    private Paragraph add(Style style, Message text) {
        parts.add(new Part(style, text));
        return this;
    }
}
