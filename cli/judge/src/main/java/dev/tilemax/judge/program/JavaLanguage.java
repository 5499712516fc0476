package dev.tilemax.judge.program;

import dev.tilemax.host.failure.Failure;
import dev.tilemax.judge.program.Recipe.Build;
import dev.tilemax.judge.program.ToolFinder.Tool;
import dev.tilemax.judge.program.process.Executables;
import dev.tilemax.judge.program.process.FilePaths;
import dev.tilemax.judge.program.process.Program;
import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Java, on any JDK that is installed. */
final class JavaLanguage extends Language {
    private static final Pattern HOME = Pattern.compile("(?m)^\\s*java\\.home = (.*)");
    private static final Pattern VERSION = Pattern.compile("(?:JAVA_VERSION=\"|java\\.version = )([^\"\\s]+)");

    JavaLanguage() {
        super("java");
    }

    /** No class lives long enough in a helper for the optimising compiler. */
    @Override
    List<String> warmHelperOptions() {
        String classPath = JavaWarmHelper.classPath().toString();
        return List.of("-XX:TieredStopAtLevel=1", "-cp", classPath, JavaWarmHelper.class.getName());
    }

    @Override
    String imports(String code) {
        return JavaNames.of(code).imports();
    }

    /** Another solution may be called Stack.java. If such a file is needed after all, javac will miss it. */
    @Override
    boolean isUnrelated(Path file, String code) {
        return canStart(code) && code.contains("System.in");
    }

    /** javac looks for a class in the folder of its package, but a download may have put all files into one. */
    @Override
    String placeOf(String name, String text) {
        return JavaNames.of(text).folder() + Sources.baseName(name);
    }

    /** Tries the JDK on PATH, as a shell would, and then JAVA_HOME's and tilemax's own, which may be newer. */
    @Override
    List<Recipe> recipes(Sources sources, List<String> supplied, ToolFinder tools) {
        List<String> names =
                List.of("javac", javacIn(System.getenv("JAVA_HOME")), javacIn(System.getProperty("java.home")));
        List<Tool> compilers = names.stream()
                .flatMap(name -> compiler(name, tools).stream())
                .distinct()
                .toList();
        if (compilers.isEmpty()) {
            throw Failure.of("tool.noJavac");
        }
        Tool first = compilers.get(0);
        tools.confirmed(new Tool(javaBeside(first), ""), "-version");
        return Stream.concat(
                        compilers.stream().map(javac -> recipe(sources, supplied, javac, "")),
                        declared.list("editions").stream()
                                .map(year -> recipe(sources, supplied, first, " --release " + year)))
                .toList();
    }

    /** Trying javac costs a JVM's start, so one that lies in a JDK is trusted. Any other is asked for its JDK. */
    private static Optional<Tool> compiler(String name, ToolFinder tools) {
        Optional<Path> javac = Executables.find(name).map(FilePaths::realPath);
        if (javac.isEmpty()) {
            return Optional.empty();
        }
        Path release = javac.get().resolveSibling("../release");
        try {
            String facts = Files.exists(release)
                    ? SavedText.read(release)
                    : tools.first("JDK", List.of(name), "-J-XshowSettings:properties", "-version")
                            .said();
            Path real = group(HOME, facts)
                    .flatMap(home -> Executables.find(javacIn(home)))
                    .orElse(javac.get());
            return Optional.of(new Tool(
                    FilePaths.realPath(real), "Java " + group(VERSION, facts).orElse("")));
        } catch (Failure broken) {
            return Optional.empty();
        }
    }

    private static Optional<String> group(Pattern pattern, String text) {
        return pattern.matcher(text).results().findFirst().map(match -> match.group(1));
    }

    private Recipe recipe(Sources sources, List<String> supplied, Tool javac, String edition) {
        JavaNames names = JavaNames.of(sources.text());
        String file = names.folder() + names.file() + ".java";
        String main = names.folder().replace('/', '.') + names.mainClass().orElse(names.file());
        List<String> files = new ArrayList<>(List.of(file));
        supplied.forEach(name -> files.add(Sources.asArgument(placeOf(name, sources.text(name)))));

        String flags = edition + " " + declared.text("flags");
        String jvm = (" " + declared.text("jvmFlags") + " -XX:TieredStopAtLevel=1").replace(" -", " -J-");
        Build build = isOwn(javac)
                ? new OwnJavac(flags, files)
                : Build.by(command(
                        javac.path(), jvm + flags + " -encoding UTF-8 -cp . -d .", files.toArray(String[]::new)));
        String runFlags = " " + declared.text("jvmFlags") + " " + declared.text("runFlags");
        Recipe.Start start = (folder, limit) -> command(javaBeside(javac), heap(limit) + runFlags, main)
                .withVariable(JavaWarmHelper.CLASSES_VARIABLE, folder.toString());
        return new Recipe(javac, file, Map.of(), build, start);
    }

    /** The first java on PATH may be too old for what this javac writes. */
    private static Path javaBeside(Tool javac) {
        return Executables.find(javac.path().resolveSibling("java").toString()).orElse(Path.of("java"));
    }

    private static boolean isOwn(Tool javac) {
        return Executables.find(javacIn(System.getProperty("java.home")))
                .map(FilePaths::realPath)
                .equals(Optional.of(javac.path()));
    }

    /**
     * By default the heap follows the machine's memory. These sizes let a program use all of its limit, and have
     * garbage collected long before it counts toward that.
     */
    private static String heap(long limitBytes) {
        long mebibytes = Math.max(32, Math.min(limitBytes >> 20, 8192));
        return "-Xmx" + 2 * mebibytes + "m -Xms" + mebibytes / 4 + "m -Xmn" + mebibytes / 16 + "m";
    }

    /** The locale stays tilemax's own, in which Java can open the file of a class with a Korean name. */
    @Override
    Program command(Path tool, String flags, String... arguments) {
        return super.command(tool, flags, arguments)
                .withVariable("LC_ALL", Objects.requireNonNullElse(System.getenv("LC_ALL"), ""));
    }

    private static String javacIn(@Nullable String home) {
        return home == null || home.isEmpty() ? "javac" : new File(home, "bin/javac").getPath();
    }
}
