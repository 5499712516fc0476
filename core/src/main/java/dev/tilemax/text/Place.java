package dev.tilemax.text;

/**
 * What is kept of a line once it has been read.
 *
 * @param margin the marks before its first number or word, which the rows of one board have in common
 * @param excerpt the beginning of its text, for messages
 */
record Place(long line, String margin, Tabs tabs, String excerpt) {
    /** In a margin, stands for each separator before the first number, whichever was written. */
    static final String CELL = "|";

    /** In a margin, stands for any brackets around the numbers. */
    static final String BRACKET = "[";

    private static final int EXCERPT_LENGTH = 60;

    static String shorten(String text) {
        return text.length() <= EXCERPT_LENGTH ? text : text.substring(0, EXCERPT_LENGTH) + "...";
    }

    Place withMoreMargin(String marks) {
        return marks.isEmpty() ? this : new Place(line, margin + marks, tabs, excerpt);
    }

    boolean hasCellMargin() {
        return margin.endsWith(CELL);
    }

    /** Returns the refusal of this line, which quotes it after the cause. */
    BoardFormatException fault(String cause) {
        return new BoardFormatException(line, cause + ": '" + excerpt + "'");
    }
}
