package dev.tilemax.message;

import java.util.Locale;

/** Text for a user, whose language is chosen only when it is shown. Most come from {@link Messages}. */
@FunctionalInterface
public interface Message {
    /** Returns the text in Korean for a Korean locale, and in English for any other. */
    String in(Locale locale);

    /** Returns the text for JSON, which does not depend on the user's language. */
    default String english() {
        return in(Locale.ENGLISH);
    }

    /** Makes a message of text that is not translated, such as a file name or a program's output. */
    static Message verbatim(String text) {
        return locale -> text;
    }
}
