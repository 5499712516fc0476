package dev.tilemax.text;

import java.io.IOException;

/** The text is damaged, ambiguous or past a limit. The message gives the cause, without the place. */
public final class BoardFormatException extends IOException {
    private static final long serialVersionUID = 1;

    private final long line;

    BoardFormatException(long line, String cause) {
        super(cause);
        this.line = line;
    }

    /** Returns the line of the fault, counted from 1. */
    public long line() {
        return line;
    }
}
