package dev.tilemax.cli.show;

import dev.tilemax.message.Message;
import java.util.BitSet;

/**
 * A board under a heading, to be {@linkplain Paragraph#draw drawn beside} others.
 *
 * @param rows those of a square, whose cells may hold any numbers
 * @param marked the cells to mark with a {@code *}, numbered row by row from 0
 */
@SuppressWarnings("ArrayRecordComponent") // never compared, and never changed
public record Panel(Message heading, long[][] rows, BitSet marked) {
    /** Makes a panel without marks. */
    public static Panel of(Message heading, long[][] rows) {
        return new Panel(heading, rows, new BitSet());
    }

    /** Makes a panel that marks where the rows differ from others of the same size. */
    public static Panel comparing(Message heading, long[][] rows, long[][] others) {
        int size = rows.length;
        BitSet differing = new BitSet();
        for (int cell = 0; cell < size * size; cell++) {
            differing.set(cell, rows[cell / size][cell % size] != others[cell / size][cell % size]);
        }
        return new Panel(heading, rows, differing);
    }
}
