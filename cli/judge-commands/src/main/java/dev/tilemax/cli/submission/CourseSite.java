package dev.tilemax.cli.submission;

import java.util.Objects;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** How a course site names the entries of its download. */
enum CourseSite {
    /**
     * Moodle writes NAME_ID_assignsubmission_PLUGIN, as a folder or in front of each file's name. The name may be a
     * group's, or "Participant" in anonymous marking. Only the default group has no id.
     */
    MOODLE("(?<name>.+?)(?:_(?<id>\\d+))?_assignsubmission_[a-z]+_?(?<file>.*)"),

    /**
     * Canvas writes NAME_ID_, or anon_ID_ in anonymous marking, with LATE_ before the id or "anon" if it is late. Then
     * come the upload's number and name, or text.html, or link.html. NAME is in lower case, and may be a group's.
     */
    CANVAS("(?:(?:LATE_)?(?=anon_[A-Za-z0-9]{5}_))?(?<name>[^. A-Z]+?)_(?:LATE_|late_)?"
            + "(?<id>(?<=anon_)[A-Za-z0-9]{5}|[1-9]\\d*)_(?:[1-9]\\d*_|(?=(?:text|link)\\.html$))(?<file>.+)");

    /** Canvas numbers a file that is uploaded again, as in board-1.py, but the program still imports board. */
    private static final String UPLOADED_AGAIN = "-\\d{1,2}(?=\\.\\w+$)";

    /** Whose an entry is. */
    record Owner(String name, Optional<String> id) {}

    private final Pattern entryName;

    CourseSite(String entryName) {
        this.entryName = Pattern.compile(entryName);
    }

    Optional<Owner> ownerOf(Item item) {
        return match(item)
                .map(parts ->
                        new Owner(Objects.requireNonNull(parts.group("name")), Optional.ofNullable(parts.group("id"))));
    }

    /** Returns the name that the learner gave a file, if the site has put something in front of it. */
    Optional<String> ownNameOf(Item item) {
        return match(item)
                .map(parts -> parts.group("file"))
                .map(file -> this == CANVAS ? file.replaceFirst(UPLOADED_AGAIN, "") : file)
                .filter(file -> !file.matches("\\.*"));
    }

    private Optional<Matcher> match(Item item) {
        return Optional.of(entryName.matcher(item.name()))
                .filter(parts -> parts.matches() && !(this == CANVAS && item.isFolder()));
    }
}
