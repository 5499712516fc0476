package dev.tilemax.text;

/** The kinds of character that the grammar knows. */
final class Characters {
    private Characters() {}

    /** Returns text as it looks: invisible characters are dropped, and look-alikes become ASCII. */
    static String plain(String text) {
        int at = 0;
        while (at < text.length() && text.charAt(at) >= ' ' && text.charAt(at) <= '~') {
            at++;
        }
        if (at == text.length()) {
            return text;
        }
        StringBuilder plain = new StringBuilder(text.length()).append(text, 0, at);
        for (; at < text.length(); at++) {
            char c = text.charAt(at);
            if (c == '→' || c == '⇒') {
                plain.append("->");
            } else if (Character.getType(c) != Character.FORMAT) {
                plain.append(plain(c));
            }
        }
        return plain.toString();
    }

    private static char plain(char c) {
        boolean filler = c == '\u3164' || c == '\u2800'; // pasted where a site would squeeze real spaces
        if (filler || Character.isWhitespace(c) || Character.isSpaceChar(c)) {
            return ' ';
        } else if (c >= '！' && c <= '～') {
            return (char) (c - '！' + '!');
        } else if (c >= '─' && c <= '╿') {
            return "│┃║".indexOf(c) >= 0 ? '|' : '-';
        }
        return "‘’“”".indexOf(c) >= 0 ? '"' : c;
    }

    static boolean isDigit(char c) {
        return c >= '0' && c <= '9';
    }

    /** Quotes around numbers mean nothing, so they count as spaces. */
    static boolean isSpace(char c) {
        return c == ' ' || c == '"' || c == '\'' || c == '`';
    }

    static boolean isSeparator(char c) {
        return c == ',' || c == ';' || c == '|';
    }

    static boolean isOpening(char c) {
        return c == '[' || c == '{' || c == '(';
    }

    static boolean isClosing(char c) {
        return c == ']' || c == '}' || c == ')';
    }

    /** Tells whether a character can be part of a board. */
    static boolean isData(char c) {
        return isDigit(c) || isSpace(c) || isSeparator(c) || isOpening(c) || isClosing(c);
    }
}
