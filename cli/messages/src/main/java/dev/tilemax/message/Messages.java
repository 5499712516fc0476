package dev.tilemax.message;

import dev.tilemax.board.Direction;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.ResourceBundle;
import java.util.TreeMap;
import java.util.stream.Stream;

/** All that the judge and its reports say. Each bundle has an English file, and a Korean one that ends in {@code _ko}. */
public final class Messages {
    private static final List<String> BUNDLES = List.of("messages", "explanations", "commands", "page");

    private Messages() {}

    /**
     * Returns a text, with the arguments in place of {@code %1$s}, {@code %2$s} and so on. An argument that is a
     * {@link Message} is given in the same language. No file is read until a message is shown.
     */
    public static Message get(String key, Object... arguments) {
        return locale -> {
            Object[] translated = Arrays.stream(arguments)
                    .map(argument -> argument instanceof Message message ? message.in(locale) : argument)
                    .toArray();
            return String.format(Locale.ROOT, text(key, locale), translated);
        };
    }

    /** Returns the text for a key, if there is one. */
    public static Optional<Message> find(String key) {
        return bundles(Locale.ROOT).anyMatch(bundle -> bundle.containsKey(key))
                ? Optional.of(get(key))
                : Optional.empty();
    }

    /** Returns the texts whose keys start alike, by the rest of their keys, for a script to fill in. */
    public static Map<String, String> templates(String prefix, Locale locale) {
        Map<String, String> texts = new TreeMap<>();
        bundles(locale)
                .flatMap(bundle -> bundle.keySet().stream())
                .filter(key -> key.startsWith(prefix))
                .forEach(key -> texts.put(key.substring(prefix.length()), text(key, locale)));
        return texts;
    }

    private static String text(String key, Locale locale) {
        return bundles(locale)
                .filter(bundle -> bundle.containsKey(key))
                .findFirst()
                .orElseThrow(() -> new IllegalArgumentException("no message is called " + key))
                .getString(key);
    }

    private static Stream<ResourceBundle> bundles(Locale locale) {
        return BUNDLES.stream().map(name -> bundle(name, locale));
    }

    /** Asking for English by name would fall back on the JVM's default locale, which may be Korean. */
    public static ResourceBundle bundle(String name, Locale locale) {
        boolean korean = locale.getLanguage().equals(Locale.KOREAN.getLanguage());
        return ResourceBundle.getBundle("dev.tilemax.message." + name, korean ? Locale.KOREAN : Locale.ROOT);
    }

    /** Returns "left", "right", "up" or "down". */
    public static Message nameOf(Direction direction) {
        return get("direction." + direction.name());
    }
}
