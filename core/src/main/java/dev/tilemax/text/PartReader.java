package dev.tilemax.text;

import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Reads text as a sequence of parts, no further than it is asked to. Lines of plain numbers never reach {@link Labels}
 * or {@link Notes}, whose regular expressions would slow every start.
 */
final class PartReader {
    private static final Part END = new Part.End(new Place(0, "", Tabs.NONE, ""));

    private final LineReader lines;
    private final RowScanner rows;
    private final List<Part> ahead = new ArrayList<>();
    private boolean restUnread;

    PartReader(InputStream in) {
        lines = new LineReader(in);
        rows = new RowScanner(lines);
    }

    /** Returns a coming part without taking it; 0 is the next. */
    Part peek(int distance) throws IOException {
        while (ahead.size() <= distance) {
            Part part = advance();
            if (part != null) {
                ahead.add(part);
            }
        }
        return ahead.get(distance);
    }

    Part take() throws IOException {
        Part part = peek(0);
        ahead.remove(0);
        return part;
    }

    /** Reads one piece of a line: its label, a row, or its rest. Returns null if that piece means nothing. */
    private @Nullable Part advance() throws IOException {
        Part row = rows.next();
        if (row != null) {
            return row;
        } else if (restUnread) {
            restUnread = false;
            return readRest(rows.line());
        }
        Line line = lines.next();
        return line == null ? END : begin(line);
    }

    private @Nullable Part begin(Line line) throws BoardFormatException {
        if (line.endsAfterData() || (line.hasNumber() && Notes.isNote(line.rest()))) {
            scan(line);
            return null;
        } else if (line.isRule()) {
            return null;
        }
        int labelEnd = Labels.end(line);
        if (labelEnd < line.end()) { // nothing but data stands before a literal
            scan(line);
            return null;
        }
        String label = line.text().substring(line.start(), labelEnd);
        if (rows.isNested()
                && !Labels.isWord(label.replace(",", ""))) { // the first cell of a literal with a line for each
            throw Numbers.notANumber(line.place(), Labels.fieldAt(line.text(), line.end()));
        }
        scan(line.from(labelEnd));
        return readWords(line.place(), label);
    }

    private void scan(Line line) {
        rows.start(line);
        restUnread = true;
    }

    private @Nullable Part readRest(Line line) throws BoardFormatException {
        if (line.end() == line.text().length()) {
            return null;
        } else if (!line.endsAfterData()) {
            return readWords(line.place(), line.rest());
        }
        return Notes.read(line.place(), line.rest()) instanceof Part.Note note ? note : null;
    }

    private Part readWords(Place place, String text) throws BoardFormatException {
        Labels.check(place, text);
        rows.forgetBrackets();
        return Notes.read(place, text);
    }
}
