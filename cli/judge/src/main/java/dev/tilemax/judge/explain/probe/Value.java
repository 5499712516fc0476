package dev.tilemax.judge.explain.probe;

import com.google.common.primitives.Longs;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Objects;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;

/** What a variable holds: a number, or a list of values. Equal texts in a log share one object. */
public record Value(boolean isNumber, long number, List<Value> items) {
    /** Stands for a variable that is unset or cannot be shown. */
    public static final Value NOTHING = listOf(List.of());

    private static final Pattern TOKEN = Pattern.compile("[\\[\\]]|-?\\d+");

    static Value parse(String text) {
        return parseList(TOKEN.matcher(text).results().map(MatchResult::group).iterator())
                .item(0);
    }

    private static Value parseList(Iterator<String> tokens) {
        List<Value> items = new ArrayList<>();
        while (tokens.hasNext()) {
            String token = tokens.next();
            if (token.equals("]")) {
                break;
            }
            items.add(
                    token.equals("[")
                            ? parseList(tokens)
                            : new Value(true, Objects.requireNonNullElse(Longs.tryParse(token), -1L), List.of()));
        }
        return listOf(items);
    }

    /** Returns the number, or the first one inside, as of a cell that keeps a flag beside its tile; or else 0. */
    @Override
    public long number() {
        return items.isEmpty() ? number : items.get(0).number();
    }

    public Value item(int index) {
        return index >= 0 && index < items.size() ? items.get(index) : NOTHING;
    }

    static Value listOf(List<Value> items) {
        return new Value(false, 0, items);
    }
}
