package dev.tilemax.judge.program;

import com.google.common.collect.ImmutableList;
import com.google.common.collect.ImmutableSet;
import com.google.common.collect.Iterables;
import com.google.common.collect.Lists;
import dev.tilemax.host.failure.Failure;
import java.nio.file.Path;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;

/**
 * The files of one solution.
 *
 * @param entry the name of the file in which the program starts
 * @param texts by name: a path with slashes, from the innermost folder that holds them all
 */
public record Sources(Language language, String entry, Map<String, String> texts) {
    /** Tells whether a program can start in a file: any script, and in another language a source with a main. */
    public static boolean canStart(Path file) {
        try {
            return Languages.of(file)
                    .filter(language -> language.canStart(language.withoutComments(SavedText.read(file))))
                    .isPresent();
        } catch (Failure unreadable) {
            return true; // building it will say why
        }
    }

    /** Returns the texts of all the files that a build of a source starts with. */
    public static Set<String> allTexts(Path entry, Predicate<Path> inReach) {
        SourceSearch search = new SourceSearch(Languages.toBuild(entry, false), entry, inReach);
        return ImmutableSet.copyOf(Iterables.concat(
                search.sources().texts.values(), search.others().values()));
    }

    /** Tells whether a file that is no source may still be part of a solution, as a header or a JSON module may. */
    public static boolean isImportable(Path file) {
        return Languages.ALL.stream().anyMatch(language -> language.mayImport(file));
    }

    /** Tells whether a text holds a name as a word of its own, as it would in order to import a file of that name. */
    public static boolean mentions(String text, String name) {
        String word = "(?<!\\p{javaJavaIdentifierPart})" + Pattern.quote(name) + "(?!\\p{javaJavaIdentifierPart})";
        return !name.isEmpty()
                && text.contains(name)
                && Pattern.compile(word).matcher(text).find();
    }

    /** Returns the text of the entry point. */
    public String text() {
        return text(entry);
    }

    public String text(String name) {
        return Objects.requireNonNull(texts.get(name), name);
    }

    /** Returns a file's name without its folders. */
    public static String baseName(String name) {
        return name.substring(name.lastIndexOf('/') + 1);
    }

    /**
     * Returns the name for the copy of the entry point. A file that is alone gets one that no tool takes for a module of
     * its own. Among several it keeps the name by which the others know it.
     */
    String entryCopy() {
        return texts.size() == 1 ? "tilemax_main." + language.extensions().get(0) : asArgument(entry);
    }

    /** Returns the folders of the entry point with a slash after each, or nothing if it lies at the top. */
    public String entryFolder() {
        return entry.substring(0, entry.lastIndexOf('/') + 1);
    }

    /** Keeps a tool from taking a file's name for an option. */
    static String asArgument(String name) {
        return name.startsWith("-") || name.startsWith("@") ? "./" + name : name;
    }

    /** A part of a file, and the text that stands there or is to. */
    public record Span(String file, int start, int end, String text) {
        public Span with(String other) {
            return new Span(file, start, end, other);
        }
    }

    /** Returns what a group of a pattern finds outside comments, in the order of the files. */
    public Stream<Span> find(Pattern pattern, int group) {
        return texts.keySet().stream()
                .flatMap(file -> pattern.matcher(language.withoutComments(text(file)))
                        .results()
                        .map(match -> new Span(file, match.start(group), match.end(group), match.group(group))));
    }

    /** Returns the same solution with parts replaced. It goes backward, so that each still stands where it was found. */
    public Sources with(List<Span> parts) {
        Sources edited = this;
        for (Span part : Lists.reverse(ImmutableList.sortedCopyOf(Comparator.comparingInt(Span::start), parts))) {
            String text = StringUtils.overlay(edited.text(part.file), part.text, part.start, part.end);
            edited = edited.with(part.file, text);
        }
        return edited;
    }

    /** Returns the line, counted from 1, on which a part ends. */
    public int lineOf(Span part) {
        return (int) text(part.file).substring(0, part.end).lines().count();
    }

    /** Returns the same solution with one file replaced or added. */
    public Sources with(String name, String text) {
        Map<String, String> edited = new LinkedHashMap<>(texts);
        edited.put(name, text);
        return new Sources(language, entry, Collections.unmodifiableMap(edited));
    }
}
