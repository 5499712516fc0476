package dev.tilemax.text;

import java.math.BigDecimal;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Reads cells that are not plain digits: "." or "null" for an empty one, "2.0", "2e+00" and "1,024". */
final class CellSpellings {
    private static final Pattern EMPTY = Pattern.compile("[.·]|_{1,6}+|null|None");
    private static final Pattern DECIMAL =
            Pattern.compile("\\d{1,18}+(?:(?:\\.\\d{0,30}+)?+[eE]\\+?\\d{1,2}+|\\.0{0,30}+)?+");

    /** Punctuation, and cells that end before punctuation or a comment. */
    private static final Pattern DATA = Pattern.compile("(?:%1$s|(?:%2$s|%3$s|\\d++)(?=%1$s|\\*/|//|$))*+"
            .formatted("[" + Pattern.quote(Characters.PUNCTUATION) + "]", EMPTY, DECIMAL));

    private static final Pattern THOUSANDS = Pattern.compile("(?<![\\d,.])\\d{1,3}+(?:,\\d{3}){1,5}+(?!,?\\d)");

    private CellSpellings() {}

    /** How the cells of a line were written. */
    enum Spelling {
        /** All are numbers. */
        NUMBERS,
        /** Some are marks for an empty cell. */
        MIXED,
        /** Like ". . ." or "2.", the line could as well be an ellipsis or a title. */
        DOUBTFUL
    }

    /** Writes "1,024" as 1024. This never joins two cells: no tile's last three digits are a tile themselves. */
    static String joinThousands(String text) {
        return THOUSANDS.matcher(text).replaceAll(number -> {
            String digits = number.group().replace(",", "");
            return Numbers.isTile(Numbers.parse(digits)) ? digits : number.group();
        });
    }

    /**
     * Returns a line whose plain digits are interrupted, with its data reaching on to the first word. Cells such as "." and
     * "2." count only if they make a row, so that "2. Results" and "2. 4 4 -> 8" stay prose.
     */
    static Line extendData(Line line) {
        String text = line.text();
        Matcher data = DATA.matcher(text).region(line.start(), text.length());
        boolean mayBeInCell = ".·_nNeE".indexOf(text.charAt(line.end())) >= 0;
        if (!mayBeInCell || LineMarks.isUnderline(line) || !data.lookingAt()) {
            return line;
        }
        Line row = new Line(line.place(), text, line.start(), data.end(), spellingOf(data.group()));
        if (Characters.isOpening(text.charAt(line.start())) || row.endsAfterData()) {
            return row;
        }
        boolean listItem = text.matches("\\d++\\. ++(?:\\d++ *+){1,4}+[-=]++>.*+");
        return !listItem && NotedAnswers.isNote(row.rest()) ? row : line;
    }

    private static Spelling spellingOf(String data) {
        List<String> cells = Labels.fieldsOf(data);
        long marks = cells.stream().filter(EMPTY.asMatchPredicate()).count();
        boolean doubtful =
                marks == cells.size() || (cells.size() == 1 && cells.get(0).endsWith("."));
        return doubtful ? Spelling.DOUBTFUL : marks > 0 ? Spelling.MIXED : Spelling.NUMBERS;
    }

    /** Does the work of {@link Numbers#parse} for a field that is not all digits. */
    static long parse(String field) {
        if (!DECIMAL.matcher(field).matches()) {
            return EMPTY.matcher(field).matches() ? 0 : Numbers.NOT_A_NUMBER;
        }
        BigDecimal number = new BigDecimal(field).stripTrailingZeros();
        return number.scale() <= 0 ? Numbers.parse(number.toPlainString()) : Numbers.NOT_A_NUMBER;
    }
}
