package dev.tilemax.text;

import dev.tilemax.board.Board;
import java.util.OptionalLong;

/** A piece of the text that means something. Blank lines, rules, fences and comments are none. */
sealed interface Part {
    Place place();

    /** Numbers side by side: a size, a row of tiles, or a whole board. */
    @SuppressWarnings("ArrayRecordComponent") // never compared, and never changed
    record Row(Place place, long[] numbers) implements Part {
        int width() {
            return numbers.length;
        }

        long first() {
            return numbers[0];
        }

        /** Tells whether this is a table's heading, such as {@code | 1 | 2 | 3 |}. */
        boolean numbersColumns() {
            boolean counts = place.hasCellMargin() && first() <= 1;
            for (int i = 1; counts && i < numbers.length; i++) {
                counts = numbers[i] == first() + i;
            }
            return counts;
        }
    }

    /** A board in nested brackets. */
    record Literal(Place place, Board board) implements Part {}

    /** Words that are not about an answer. */
    record Label(Place place) implements Part {}

    /** An answer, such as {@code => 16}. */
    record Note(Place place, long answer) implements Part {}

    /**
     * Words that may have an answer on the next line, such as {@code Output 2}.
     *
     * @param ownNumber the answer if the next line has none
     */
    record Announcement(Place place, OptionalLong ownNumber) implements Part {}

    /** The end of the text. */
    record End(Place place) implements Part {}
}
