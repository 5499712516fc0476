package dev.tilemax.judge.program.process;

import com.google.common.base.Splitter;
import com.google.common.base.Suppliers;
import dev.tilemax.host.failure.Failure;
import dev.tilemax.message.Message;
import dev.tilemax.message.Messages;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.commons.lang3.SystemUtils;

/**
 * Turns a command into one that runs in bubblewrap. There it sees the system's folders and what its {@link Access}
 * grants, and has neither a network nor any process but its own.
 *
 * @param bubblewrap the start of every command, or nothing for no sandbox
 * @param recent whether bubblewrap is 0.8 or later, which limits a folder's size and forbids further namespaces
 * @param problem says why no sandbox can start on this machine, and how to get one. It is empty for {@link #NONE}
 */
public record Sandbox(List<String> bubblewrap, boolean recent, Optional<Message> problem) {
    /** Runs programs with the user's own rights. */
    public static final Sandbox NONE = new Sandbox(List.of(), false, Optional.empty());

    /** The empty folders in which a program may write. The first is its working folder. They live in memory. */
    static final List<String> SCRATCH_FOLDERS = List.of("/run/work", "/tmp", "/dev/shm");

    /** The first line of the error output once the sandbox stands. Without it, the program never ran. */
    static final String READY = "tilemax: the sandbox is ready\n";

    /** The most that a scratch folder or a single file may hold. A compiler gets more, for large static arrays. */
    private static final long PROGRAM_BYTES = 256L << 20;

    private static final long COMPILER_BYTES = 1L << 30;

    /** The root user keeps its privileges in a sandbox unless they are dropped. */
    private static final String ISOLATION =
            "--unshare-all --unshare-user --cap-drop ALL --die-with-parent --new-session --as-pid-1";

    private static final List<String> SYSTEM =
            List.of("/usr", "/bin", "/lib", "/lib64", "/etc/alternatives", "/nix/store", "/home/linuxbrew/.linuxbrew");
    private static final String SYSTEM_PATH = "/usr/local/bin:/usr/bin:/bin";
    private static final String NEEDED_OF_ETC = "ld\\.so\\.cache|ld-musl.*|java.*|python.*|crypto-policies";

    /** A program gets this stack, or the largest allowed. On Windows only a linker can set it. */
    private static final String RAISE_STACK =
            "ulimit -Ss " + (Program.STACK_BYTES >> 10) + " 2>/dev/null || ulimit -Ss \"$(ulimit -Hs)\";";

    /**
     * The shell is the sandbox's first process, with which all others end. The program cannot be that, since the first
     * process ignores signals such as that of abort(). The shell's own words about a crash are discarded. The limit on
     * processes and threads is spelt -u by bash and -p by dash.
     */
    private static final String FIRST_PROCESS = "printf '%s' >&2; exec 3>&2 2>/dev/null;"
            + " %s ulimit -c 0; ulimit -f %s; ulimit -u 4096 || ulimit -p 4096; (exec \"$@\" 2>&3 3>&-); exit $?";

    private static final Supplier<Sandbox> FOUND = Suppliers.memoize(() -> find("bwrap"));

    /** Returns this machine's sandbox, or one that confines nothing and has a {@link #problem}. It is tried once. */
    public static Sandbox find() {
        return FOUND.get();
    }

    /** Only a real start tells whether bubblewrap works, since a container or AppArmor may forbid its namespaces. */
    static Sandbox find(String name) {
        Optional<Path> tool = Executables.find(name);
        if (!SystemUtils.IS_OS_LINUX || tool.isEmpty()) {
            return unavailable(Messages.get(SystemUtils.IS_OS_LINUX ? "sandbox.missing" : "sandbox.system"));
        } else if (!ProcFolder.listsChildren()) {
            return unavailable(Messages.get("sandbox.kernel"));
        }
        List<String> start = new ArrayList<>(List.of(tool.get().toString()));
        start.addAll(Splitter.on(' ').splitToList(ISOLATION));
        systemFolders().forEach(folder -> start.addAll(show(folder)));
        // In a container, the user's own work often lies among the system's folders.
        if (Files.isDirectory(Path.of("/usr/src"))) {
            start.addAll(List.of("--tmpfs", "/usr/src", "--remount-ro", "/usr/src"));
        }
        start.addAll(List.of("--proc", "/proc", "--remount-ro", "/proc", "--dev", "/dev"));
        String said = "";
        for (boolean recent : List.of(true, false)) {
            Sandbox sandbox = new Sandbox(start, recent, Optional.empty());
            said = sandbox.complaint();
            if (said.isEmpty()) {
                return sandbox;
            }
        }
        return unavailable(Messages.get("sandbox.blocked", said));
    }

    private static Sandbox unavailable(Message problem) {
        return new Sandbox(List.of(), false, Optional.of(problem));
    }

    private static Stream<Path> systemFolders() {
        Stream<Path> etc = FilePaths.entriesOf(Path.of("/etc")).stream()
                .filter(entry -> entry.getFileName().toString().matches(NEEDED_OF_ETC));
        return Stream.concat(SYSTEM.stream().map(Path::of), etc).filter(Files::exists);
    }

    /** Returns why a command that does nothing cannot start, or an empty text if it can. */
    private String complaint() {
        List<String> command = prefix(Access.toRunFrom(Path.of("/usr")));
        command.addAll(List.of("/bin/sh", "-c", ":"));
        try {
            Process trial =
                    new ProcessBuilder(command).redirectErrorStream(true).start();
            String said = Execution.decode(trial.getInputStream().readAllBytes());
            int exitCode = trial.onExit().join().exitValue();
            return exitCode == 0 && said.equals(READY) ? "" : said.strip() + " (" + exitCode + ")";
        } catch (IOException e) {
            return Failure.reason(e).english();
        }
    }

    public boolean confines() {
        return !bubblewrap.isEmpty();
    }

    /** Rewrites a command and its environment so that it runs in the sandbox, if this is one. */
    void enclose(ProcessBuilder builder, Access access) {
        if (confines()) {
            builder.command().addAll(0, prefix(access));
            Stream<String> tools = access.readable().stream()
                    .filter(path -> path.endsWith("bin"))
                    .map(Path::toString);
            builder.environment()
                    .put("PATH", Stream.concat(tools, Stream.of(SYSTEM_PATH)).collect(Collectors.joining(":")));
        } else if (!access.builds() && !SystemUtils.IS_OS_WINDOWS) {
            builder.command().addAll(0, List.of("/bin/sh", "-c", RAISE_STACK + " exec \"$@\"", "sh"));
        }
    }

    /** Returns the words to put before a command. A later mount covers an earlier one. */
    private List<String> prefix(Access access) {
        long bytes = access.builds() ? COMPILER_BYTES : PROGRAM_BYTES;
        String work = access.builds() ? access.folder().toString() : SCRATCH_FOLDERS.get(0);
        List<String> words = new ArrayList<>(bubblewrap);
        for (String folder : SCRATCH_FOLDERS) {
            words.addAll(recent ? List.of("--size", "" + bytes, "--tmpfs", folder) : List.of("--tmpfs", folder));
        }
        for (Path path : access.readable()) {
            if (!isSystem(path)) {
                words.addAll(show(path));
            }
        }
        String folder = access.folder().toString();
        words.addAll(List.of(access.builds() ? "--bind" : "--ro-bind", folder, folder));
        for (Path file : access.shared()) {
            words.addAll(List.of("--bind", file.toString(), work + "/" + file.getFileName()));
        }
        words.addAll(List.of("--remount-ro", "/dev", "--remount-ro", "/", "--chdir", work));
        words.addAll(List.of("--setenv", "HOME", "/tmp", "--setenv", "TMPDIR", "/tmp"));
        words.addAll(recent ? List.of("--disable-userns") : List.of());
        words.addAll(List.of(
                "/bin/sh",
                "-c",
                FIRST_PROCESS.formatted(READY, access.builds() ? "" : RAISE_STACK, bytes / 512),
                "sh"));
        return words;
    }

    /**
     * A link to a tool stays a link, since the tool finds its installation by following it. So does one such as /bin to
     * /usr/bin, since each mount slows every start.
     */
    private static List<String> show(Path path) {
        Path real = FilePaths.realPath(path);
        return Files.isSymbolicLink(path) && Files.exists(path) && (Files.isRegularFile(path) || isSystem(real))
                ? List.of("--symlink", real.toString(), path.toString())
                : List.of("--ro-bind-try", path.toString(), path.toString());
    }

    /** Tells whether every sandbox shows a path anyway. */
    public static boolean isSystem(Path path) {
        return !path.startsWith("/usr/src") && SYSTEM.stream().anyMatch(path::startsWith);
    }
}
