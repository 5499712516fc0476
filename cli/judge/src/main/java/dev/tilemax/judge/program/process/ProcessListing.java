package dev.tilemax.judge.program.process;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import com.google.common.base.CharMatcher;
import com.google.common.base.Joiner;
import java.io.IOException;
import java.io.InputStream;
import java.util.Set;
import java.util.regex.Pattern;
import org.apache.commons.lang3.SystemUtils;

/** Asks {@code ps}, or {@code tasklist} on Windows, for the memory of processes, where there is no {@code /proc}. */
final class ProcessListing {
    /** A line is a process and its KiB: {@code 4242 51200}. */
    static final Pattern PS = Pattern.compile("(?m)^ *(\\d+) +(\\d+)$");

    /** The same as {@code "Main.exe","4242","Console","1","51,200 K"}, with the locale's separator of thousands. */
    static final Pattern TASKLIST = Pattern.compile("(?m)^\"[^\"]*\",\"(\\d+)\",.*,\"(\\d[^\"]*)\"$");

    private ProcessListing() {}

    /** Returns the resident bytes of these processes together, or 0 if the system does not say. */
    static long residentBytes(Set<Long> pids) {
        boolean windows = SystemUtils.IS_OS_WINDOWS;
        ProcessBuilder lister = windows
                ? new ProcessBuilder("tasklist", "/FO", "CSV", "/NH")
                : new ProcessBuilder(
                        "ps", "-o", "pid=", "-o", "rss=", "-p", Joiner.on(',').join(pids));
        try (InputStream listing = lister.redirectErrorStream(true).start().getInputStream()) {
            return sum(new String(listing.readAllBytes(), ISO_8859_1), windows ? TASKLIST : PS, pids);
        } catch (IOException e) {
            return 0;
        }
    }

    static long sum(String listing, Pattern line, Set<Long> pids) {
        CharMatcher digits = CharMatcher.inRange('0', '9');
        return line.matcher(listing)
                .results()
                .filter(process -> pids.contains(Long.parseLong(process.group(1))))
                .mapToLong(process -> Long.parseLong(digits.retainFrom(process.group(2))) << 10)
                .sum();
    }
}
