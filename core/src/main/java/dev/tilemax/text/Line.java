package dev.tilemax.text;

import static dev.tilemax.text.Characters.isDigit;
import static dev.tilemax.text.Characters.isPunctuation;

import dev.tilemax.text.CellSpellings.Spelling;

/**
 * One line in its three pieces, any of which may be empty. The data is cells, and the punctuation between them.
 *
 * <pre>
 *   // {4, 0, 0}}; ans: 16
 *   └┬┘└────┬─────┘└──┬──┘
 * margin   data      rest
 * </pre>
 *
 * @param start where the data begins in the text
 * @param end where the rest begins
 */
record Line(Place place, String text, int start, int end, Spelling spelling) {
    static Line of(long number, String raw) {
        String plain = Characters.plain(raw).strip();
        String text = plain.contains(",") ? CellSpellings.joinThousands(plain) : plain;
        String margin = text.isEmpty() || isDigit(text.charAt(0)) ? "" : LineMarks.marginOf(text);
        String marks = margin.isEmpty() ? "" : LineMarks.marksOf(margin);
        Place place = new Place(number, Origin.PLAIN, marks, "", Tabs.of(raw), Place.shorten(plain));
        return startingAt(place, text, margin.length());
    }

    /** Returns the same line with its data beginning further on. */
    Line from(int index) {
        return index <= end ? new Line(place, text, index, end, spelling) : startingAt(place, text, index);
    }

    Line with(Origin origin) {
        return new Line(place.with(origin), text, start, end, spelling);
    }

    private static Line startingAt(Place place, String text, int start) {
        int end = start;
        while (end < text.length() && Characters.isData(text.charAt(end))) {
            end++;
        }
        Line line = new Line(place, text, start, end, Spelling.NUMBERS);
        return line.isAllData() ? line : CellSpellings.extendData(line);
    }

    /** Tells whether this line of a string starts with a cell. Brackets that are still open then belong to code. */
    boolean isRowOfString() {
        return place.origin() == Origin.STRING && start < end && !isPunctuation(text.charAt(start));
    }

    boolean isAllData() {
        return end == text.length();
    }

    /** Tells whether the rest is empty or a comment. */
    boolean endsAfterData() {
        return isAllData() || LineMarks.beginsComment(text, end);
    }

    String rest() {
        return text.substring(end);
    }

    /** Returns the index of the first cell, or the end of the data. */
    int firstCell() {
        int at = start;
        while (at < end && isPunctuation(text.charAt(at))) {
            at++;
        }
        return at;
    }

    boolean hasCell() {
        return firstCell() < end;
    }
}
