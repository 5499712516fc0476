package dev.tilemax.cli.io;

import com.google.common.base.Splitter;
import java.util.HashMap;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Stream;

/** Chooses Korean or English from the locale variables, whether or not the locale that they name is installed. */
final class UserLocale {
    private UserLocale() {}

    static Locale ofThisProcess() {
        Map<String, String> environment = new HashMap<>(System.getenv());
        // The start script replaces LC_ALL, and says here what it was.
        environment.compute("LC_ALL", (name, value) -> System.getProperty("tilemax.userLcAll", value));
        return of(environment, Locale.getDefault(Locale.Category.DISPLAY));
    }

    /**
     * As in GNU gettext, the languages listed in LANGUAGE come first, and then the first that is set of LC_ALL,
     * LC_MESSAGES and LANG. The locale C always means English.
     *
     * @param system decides if no variable is set, as on Windows
     */
    static Locale of(Map<String, String> environment, Locale system) {
        String locale = Stream.of("LC_ALL", "LC_MESSAGES", "LANG")
                .map(name -> environment.getOrDefault(name, ""))
                .filter(value -> !value.isEmpty())
                .findFirst()
                .orElse(system.getLanguage());
        if (locale.equals("C") || locale.equals("POSIX")) {
            return Locale.ENGLISH;
        }
        for (String wish : Splitter.on(':').split(environment.getOrDefault("LANGUAGE", "") + ":" + locale)) {
            if (wish.matches("(ko|en)([-_.@].*)?")) {
                return wish.startsWith("ko") ? Locale.KOREAN : Locale.ENGLISH;
            }
        }
        return Locale.ENGLISH;
    }
}
