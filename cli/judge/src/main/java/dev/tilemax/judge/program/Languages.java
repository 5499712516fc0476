package dev.tilemax.judge.program;

import com.google.common.io.MoreFiles;
import dev.tilemax.host.failure.Failure;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Predicate;

/** The languages that the judge can build. */
public final class Languages {
    public static final Language JAVA = new JavaLanguage();
    public static final Language C = new CLanguage("c");
    public static final Language CPP = new CLanguage("cpp");
    public static final Language PYTHON = new PythonLanguage("python");
    public static final Language PYPY = new PythonLanguage("pypy");
    public static final Language JAVASCRIPT = new JavaScriptLanguage();
    public static final Language RUST = new RustLanguage();

    static final List<Language> ALL = List.of(JAVA, C, CPP, PYTHON, PYPY, JAVASCRIPT, RUST);

    private Languages() {}

    /** Tells a file's language by its extension as it is written, since {@code .C} is C++, or else in lower case. */
    public static Optional<Language> of(Path source) {
        String extension = MoreFiles.getFileExtension(source);
        return first(language -> language.extensions().contains(extension))
                .or(() -> first(language -> language.extensions().contains(extension.toLowerCase(Locale.ROOT))));
    }

    /**
     * Returns the language in which to build a source.
     *
     * @throws Failure if it is unknown
     */
    static Language toBuild(Path source, boolean pypy) {
        return of(source)
                .map(named -> pypy && named.equals(PYTHON) ? PYPY : named)
                .orElseThrow(() -> Failure.of("build.language", source, extensionList()));
    }

    /**
     * Tells a command's language by its first word, without folder, version and {@code .exe}: {@code
     * /usr/bin/python3.11} is Python.
     */
    public static Optional<Language> ofCommand(List<String> command) {
        String name = command.get(0).toLowerCase(Locale.ROOT).replaceAll("^.*[/\\\\]|[0-9.]*(\\.exe)?$", "");
        return first(language -> language.declared.list("interpreters").contains(name));
    }

    /** Lists each language's usual extension: ".java, .c, ... or .rs". */
    public static String extensionList() {
        List<String> usual = ALL.stream()
                .flatMap(language -> language.extensions().stream().limit(1))
                .map(extension -> "." + extension)
                .distinct()
                .toList();
        return String.join(", ", usual.subList(0, usual.size() - 1)) + " or " + usual.get(usual.size() - 1);
    }

    /** Tells whether an error output shows a sign in any language, since a command need not say which it is in. */
    public static boolean anyShows(CrashFormat.Sign sign, String errorOutput) {
        return ALL.stream().anyMatch(language -> language.crashFormat().shows(sign, errorOutput));
    }

    private static Optional<Language> first(Predicate<Language> test) {
        return ALL.stream().filter(test).findFirst();
    }
}
