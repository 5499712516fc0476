package dev.tilemax.text;

import static dev.tilemax.text.Characters.isData;
import static dev.tilemax.text.Characters.isDigit;
import static java.util.stream.Collectors.joining;

import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * Tells a label from a row with a typo, which both mix digits with other characters. In plain text, a line without a
 * word is a row. A line with one is prose, whatever numbers it quotes, unless it is part of a board.
 */
final class Labels {
    /** Round brackets do not split fields, so that "Case 2 (2048)" holds one tile and not two. */
    private static final Pattern FIELD = Pattern.compile("[^ \"'`,;|\\[\\]{}]++");

    private static final Pattern LITERAL =
            Pattern.compile("[\\[{(] *+[\\[{(] *+[\"']?(?:\\d|(?:null|None|[._]++) *+[, ])");

    /** The same with any first cell, such as {@code [[O, 2}. */
    private static final Pattern DAMAGED_LITERAL =
            Pattern.compile(LITERAL.pattern() + "|[\\[{(] *+[\\[{(] *+[-\\w]{1,6}+[, ]++\\d");

    private static final Pattern ROW_IN_BRACKETS = Pattern.compile("[\\[{(] *+[-\\w]{1,6}+[, ]++[-\\w]");

    private static final Pattern SEMICOLON_ROWS = Pattern.compile("\\d \\w++; *+\\w++ \\d");

    private static final Pattern GAP_WITHOUT_SEMICOLON =
            Pattern.compile("[^%1$s][%1$s&&[^;]]++[^%1$s]".formatted(Pattern.quote(Characters.PUNCTUATION)));

    /** A whole board within a sentence: a size of 3 or more, and at least nine numbers after it. */
    private static final Pattern SIZE_AND_TILES = Pattern.compile("(?<![\\d,] ?)(?:[3-9]|\\d\\d)(?:[ ,]++\\d++){9}");

    /** A comparison or a sum, such as "1 ≤ N ≤ 20". */
    private static final Pattern FORMULA = Pattern.compile("\\w *+[≤≥≦≧]|\\w ++[<>+×~^=]=? ++\\w");

    /** Characters that show a label and not a typo: a label's punctuation, and Korean or Chinese text. */
    private static final Pattern WORDY = Pattern.compile("^#|[:=()가-힣\\uFFFD\\p{IsHan}]");

    /** Titles that differ from a number by only one character: "1." and "4x4". */
    private static final Pattern NUMERIC_TITLE = Pattern.compile("\\d++(\\.|[xX×]\\d++)");

    private Labels() {}

    /**
     * Returns a text as a damaged row if it could be one: it starts with two tiles, is mostly tiles, has enough tiles
     * side by side for a board, or has at most one wrong character in each number. A formula does not count,
     * unless it has two tiles side by side.
     *
     * @throws BoardFormatException if it cannot be anything else
     */
    static Token.@Nullable Damaged asDamagedRow(Place place, String text) throws BoardFormatException {
        if (!hasDigit(text)) {
            return null;
        }
        List<String> fields = fieldsOf(text);
        String kinds = fields.stream().map(Labels::kindOf).collect(joining());
        if (NUMERIC_TITLE.matcher(fields.get(0)).matches()) {
            kinds = "?" + kinds.substring(1); // "2." is no tile here
        }
        boolean word = kinds.contains("w");
        boolean likeRow = kinds.startsWith("tt")
                || kinds.contains("tttt")
                || 2 * kinds.chars().filter(kind -> kind == 't').count() > fields.size()
                || (!word && fields.stream().anyMatch(Labels::isNumeric));
        if (!likeRow || (!kinds.contains("tt") && FORMULA.matcher(text).find())) {
            return null;
        }
        int offender = kinds.replace('w', '?').indexOf('?');
        BoardFormatException fault = Numbers.notANumber(place, offender < 0 ? text : fields.get(offender));
        if (isBoardOnOneLine(text)
                || (place.isPlain() && (!word || SIZE_AND_TILES.matcher(text).find()))) {
            throw fault;
        }
        return new Token.Damaged(place, fault);
    }

    /** Returns t for a tile, n for another number, w for a word, and ? for what may be a number with a typo. */
    private static String kindOf(String field) {
        long number = Numbers.parse(field);
        return Numbers.isTile(number) ? "t" : number != Numbers.NOT_A_NUMBER ? "n" : isWord(field) ? "w" : "?";
    }

    private static boolean hasDigit(String text) {
        return text.chars().anyMatch(c -> isDigit((char) c));
    }

    /** Tells whether a text is a size and about its square of fields, or rows between semicolons, and so not prose. */
    private static boolean isBoardOnOneLine(String text) {
        List<String> fields =
                fieldsOf(text).stream().dropWhile(field -> !hasDigit(field)).toList();
        long size = Math.round(Math.sqrt(fields.size()));
        boolean sized = size > 2
                && Math.abs(fields.size() - 1 - size * size) <= 1
                && fields.get(0).equals(Long.toString(size));
        return sized || SEMICOLON_ROWS.matcher(text).find();
    }

    /** Tells whether a text is a row in brackets, whatever its cells are. */
    static boolean isRowInBrackets(String text) {
        return ROW_IN_BRACKETS.matcher(text).lookingAt();
    }

    /** Names such as "c1" are not numeric. */
    private static boolean isNumeric(String field) {
        return !Character.isLetter(field.charAt(0))
                && hasDigit(field)
                && !NUMERIC_TITLE.matcher(field).matches();
    }

    /** Tells whether a field is further from a number than one wrong character, unlike 1O24, 2.5 and -16. */
    static boolean isWord(String field) {
        return field.chars().filter(c -> !isDigit((char) c)).count() > 1
                || WORDY.matcher(field).find();
    }

    static boolean hasSeveralCellsBetweenSemicolons(String data) {
        return GAP_WITHOUT_SEMICOLON.matcher(data).find();
    }

    /**
     * Returns where a line's label ends. That is the end of the line, unless a board begins on it: at nested brackets,
     * at brackets that the line leaves open, or with tiles after a colon or an equals sign.
     */
    static int end(Line line) {
        String text = line.text();
        int literal = nextLiteral(line);
        if (literal >= 0) {
            return literal;
        }
        int sign = Math.max(text.lastIndexOf(':'), text.lastIndexOf('='));
        if (sign >= line.end() && text.substring(line.start(), sign).chars().anyMatch(Character::isLetter)) {
            String after = text.substring(sign + 1);
            int fewest = after.chars().allMatch(c -> isData((char) c)) ? 2 : 4; // "Cases: 1, 2." is a sentence
            if (line.from(sign + 1).isAllData() && holdsTiles(after, fewest)) {
                return sign + 1;
            }
        }
        int data = text.length();
        while (data > line.end() && isData(text.charAt(data - 1))) {
            data--;
        }
        return line.from(data).hasCell() ? text.length() : data;
    }

    /** Returns where nested brackets next begin in a line, or -1. */
    static int nextLiteral(Line line) {
        Matcher literal = (line.place().isPlain() ? LITERAL : DAMAGED_LITERAL).matcher(line.text());
        return literal.find(line.start()) ? literal.start() : -1;
    }

    /** Tells whether data is enough numbers, of which all but the first, which may be a size, are tiles. */
    private static boolean holdsTiles(String data, int fewest) {
        List<String> fields = fieldsOf(data);
        return fields.size() >= fewest
                && fields.stream().skip(1).map(Numbers::parse).allMatch(Numbers::isTile);
    }

    /** Returns the numbers and words of a text, without the spaces, separators and brackets between them. */
    static List<String> fieldsOf(String text) {
        return FIELD.matcher(text).results().map(MatchResult::group).toList();
    }
}
