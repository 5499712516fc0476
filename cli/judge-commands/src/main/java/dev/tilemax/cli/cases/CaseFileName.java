package dev.tilemax.cli.cases;

import com.google.common.io.MoreFiles;
import java.nio.file.Path;
import java.text.Normalizer;
import java.util.Locale;
import java.util.StringJoiner;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * What a file's path says about it. Tools mark inputs and answers with a word in the extension ({@code 1.in}), the name
 * ({@code input1.txt}) or the folder ({@code in/1.txt}). The last such word gives the role.
 *
 * @param key the path without those words, which an input shares with its answer
 */
record CaseFileName(Role role, String key) {
    enum Role {
        INPUT,
        ANSWER,
        /** Plain text that may hold boards, such as {@code testcase_17.txt}. */
        UNMARKED,
        /** A source, a document or the like. */
        OTHER
    }

    /** The short words count only between other signs than letters: {@code main.txt} is no input. */
    private static final Pattern MARK = Pattern.compile("(?<input>inputs?|stdin|입력|(?<![a-z])in(?![a-z])|\\.prob$)"
            + "|outputs?|stdout|answers?|expected|출력|정답|(?<![a-z])(out|ans|sol)(?![a-z])|\\.a$");

    /** Takes a path within the folder of cases. */
    static CaseFileName of(Path path) {
        Role role = Role.UNMARKED;
        StringJoiner key = new StringJoiner("/");
        for (int i = 0; i < path.getNameCount() - 1; i++) {
            String folder = normal(path.getName(i).toString());
            Matcher mark = MARK.matcher(folder);
            if (mark.matches()) {
                role = roleOf(mark);
            } else {
                key.add(folder);
            }
        }
        String name = normal(path.getFileName().toString());
        Matcher mark = MARK.matcher(name);
        while (mark.find()) {
            role = roleOf(mark);
        }
        String stem = mark.replaceAll(" ").replaceFirst("\\.(txt|dat)$", "");
        key.add(stem.replaceAll("[-_. ]+", " ").strip());
        return new CaseFileName(isPlainText(path, role) ? role : Role.OTHER, key.toString());
    }

    private static Role roleOf(Matcher mark) {
        return mark.group("input") == null ? Role.ANSWER : Role.INPUT;
    }

    private static boolean isPlainText(Path path, Role role) {
        String extension = normal(MoreFiles.getFileExtension(path));
        if (extension.isEmpty()) { // "input" and "01", but not "Makefile"
            return role != Role.UNMARKED || path.getFileName().toString().matches(".*[0-9]");
        }
        return extension.matches("txt|dat|prob|a|[0-9]+")
                || MARK.matcher(extension.replaceFirst("[0-9]+$", "")).matches();
    }

    /** macOS may store a Korean syllable as its separate letters. */
    private static String normal(String name) {
        return Normalizer.normalize(name, Normalizer.Form.NFC).toLowerCase(Locale.ROOT);
    }
}
