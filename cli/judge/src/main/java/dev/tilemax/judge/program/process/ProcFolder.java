package dev.tilemax.judge.program.process;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import com.google.common.base.Splitter;
import com.google.common.util.concurrent.Uninterruptibles;
import java.io.File;
import java.io.FileInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.commons.lang3.ArrayUtils;
import org.apache.commons.lang3.StringUtils;

/** What Linux tells about processes under {@code /proc}. On other systems it knows of none. */
final class ProcFolder {
    private static final File ROOT = new File("/proc");
    private static final int LOADING_MILLIS = 50;

    private ProcFolder() {}

    static Set<Long> pids() {
        return Stream.of(ArrayUtils.nullToEmpty(ROOT.list()))
                .filter(StringUtils::isNumeric)
                .map(Long::valueOf)
                .collect(Collectors.toSet());
    }

    /** Tells whether this kernel was built to list the children of a process. */
    static boolean listsChildren() {
        return new File(ROOT, "thread-self/children").exists();
    }

    /** Returns a process's children, then theirs and so on, but stops once it has found more than so many. */
    static List<Long> descendants(long pid, int most) {
        List<Long> found = new ArrayList<>(List.of(pid));
        for (int next = 0; next < found.size() && found.size() <= most + 1; next++) {
            long parent = found.get(next);
            File threads = new File(ROOT, parent + "/task");
            for (String thread : ArrayUtils.nullToEmpty(threads.list())) {
                Splitter.on(' ')
                        .omitEmptyStrings()
                        .split(read(parent, "task/" + thread + "/children"))
                        .forEach(child -> found.add(Long.parseLong(child)));
            }
        }
        return found.subList(1, found.size());
    }

    /** Returns the bytes in use on the file system that a process sees at a path. */
    static long bytesStored(long pid, String path) {
        File folder = new File(ROOT, pid + "/root" + path);
        long free = folder.getFreeSpace(); // first, so that a process that has just ended gives no more than 0
        return Math.max(0, folder.getTotalSpace() - free);
    }

    /** Tells whether a process is in a session and has not died yet. */
    static boolean runsInSession(long pid, long session) {
        // "pid (name) state parent group session ...", where the name may hold anything
        String stat = read(pid, "stat");
        String[] fields = stat.substring(stat.lastIndexOf(')') + 1).strip().split(" ", 5);
        return fields.length > 3 && !fields[0].equals("Z") && fields[3].equals(Long.toString(session));
    }

    /**
     * Tells whether a process was started with an environment variable. A dead one has none. Nor does a live one show
     * any while it loads another program, so that is waited for.
     */
    static boolean hasVariable(long pid, String name) {
        File executable = new File(ROOT, pid + "/exe");
        String variables = read(pid, "environ");
        for (int waited = 0; waited < LOADING_MILLIS && variables.isEmpty() && executable.exists(); waited++) {
            Uninterruptibles.sleepUninterruptibly(Duration.ofMillis(1));
            variables = read(pid, "environ");
        }
        return variables.contains(name + "=");
    }

    /** The bytes of a process that are in physical memory, and the most that there have ever been. */
    record Memory(long resident, long peak) {}

    /** A dead process has none. */
    static Memory memory(long pid) {
        String status = read(pid, "status");
        return new Memory(bytesIn(status, "\nVmRSS:"), bytesIn(status, "\nVmHWM:"));
    }

    private static long bytesIn(String status, String field) {
        int at = status.indexOf(field);
        String kibibytes = at < 0 ? "0" : status.substring(at + field.length(), status.indexOf("kB", at));
        return Long.parseLong(kibibytes.strip()) << 10;
    }

    private static String read(long pid, String entry) {
        // Unlike java.nio, this also reads on a thread that Ctrl-C has interrupted.
        try (InputStream in = new FileInputStream(new File(ROOT, pid + "/" + entry))) {
            return new String(in.readNBytes(Integer.MAX_VALUE), ISO_8859_1);
        } catch (IOException goneOrForeign) {
            return "";
        }
    }
}
