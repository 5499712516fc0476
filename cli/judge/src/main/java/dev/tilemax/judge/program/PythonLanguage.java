package dev.tilemax.judge.program;

import com.google.common.io.MoreFiles;
import dev.tilemax.judge.program.Recipe.Build;
import dev.tilemax.judge.program.ToolFinder.Tool;
import dev.tilemax.judge.program.process.FilePaths;
import dev.tilemax.judge.program.process.Program;
import java.io.File;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Python 3, on the usual interpreter or on PyPy. Its build only checks the syntax. */
final class PythonLanguage extends Language {
    private static final Pattern DECLARED_ENCODING =
            Pattern.compile("\\A((?:.*\\R)??[ \\t]*#.*?coding[:=][ \\t]*)[-\\w.]+");
    private static final Pattern READS_INPUT =
            Pattern.compile("\\b(?:input|open|read)\\s*\\(|\\bstdin\\b|\\bfileinput\\b");
    private static final Pattern RELATIVE_IMPORT = Pattern.compile("(?m)^\\s*from\\s+\\.");
    private static final Pattern PATH_LINE = Pattern.compile("\\bsys\\.path\\b.*");
    private static final Pattern STRING = Pattern.compile("([\"'])/?(.*?)\\1");

    /** The standard modules that solutions import, and after which other solutions in the folder may be named. */
    private static final Pattern STANDARD_MODULE =
            Pattern.compile("array|bisect|collections|copy|enum|functools|heapq|io"
                    + "|itertools|math|operator|os|pprint|queue|random|re|string|sys|threading|time|typing");

    private static final Pattern STANDARD_IMPORT =
            Pattern.compile("(?m)^\\s*(?:from (?:M) import\\b|import (?:M)(?:, *(?:M))*(?: as \\w+)?\\s*(?=$|[;#]))"
                    .replace("M", STANDARD_MODULE.pattern()));
    private static final Pattern NEEDS_SITE = Pattern.compile("import|(?<!\\bsys\\.)\\b(?:exit|quit)\\b");

    PythonLanguage(String declaration) {
        super(declaration);
    }

    /** What comes from a standard module, such as deque, is no file. */
    @Override
    String imports(String code) {
        return super.imports(code).replaceAll("from (" + STANDARD_MODULE + ") import[^;\\n]*", "$1");
    }

    /** Another solution's queue.py is not what {@code import queue} means. */
    @Override
    boolean isUnrelated(Path file, String code) {
        return STANDARD_MODULE.matcher(MoreFiles.getNameWithoutExtension(file)).matches()
                && READS_INPUT.matcher(code).find();
    }

    /** With -I, neither the trial nor the check of the syntax can import a file of the solution's by mistake. */
    @Override
    List<Recipe> recipes(Sources sources, List<String> supplied, ToolFinder tools) {
        Tool found = tools.first(this, "-I", "-X", "utf8", "-c", declared.text("describe"))
                .behindLauncher();
        Tool python = tools.confirmed(
                found.needing(found.said().lines().skip(3).limit(2).map(Path::of)), "-S", "-c", "");
        String userBase = found.said().lines().skip(2).findFirst().orElse("");
        String main = sources.entryCopy();
        String options = startOptions(String.join("\n", sources.texts().values()));
        String code = withoutComments(sources.text());
        // Only a module of a package may import relatively, so then the folder of the copies counts as one.
        boolean inPackage = RELATIVE_IMPORT.matcher(code).find();
        String module = main.replaceAll("^\\./|\\.py$", "").replace('/', '.');
        Build check = Build.by(command(python.path(), "-I -X utf8 -S -m py_compile", main));
        return List.of(new Recipe(python, main, Map.of(), check, (built, limit) -> {
            String target = inPackage
                    ? "-m" + built.getFileName() + "." + module
                    : built.resolve(main).toString();
            return command(python.path(), options, target)
                    .withVariable("PYTHONPATH", importPath(built, sources.entryFolder(), code, inPackage))
                    .withVariable("PYTHONUSERBASE", userBase);
        }));
    }

    /**
     * Returns the folders that its author's working folder would have put in reach: those from the entry point's up to
     * the top, and those that it adds to {@code sys.path} by a relative name.
     */
    private static String importPath(Path built, String entryFolder, String code, boolean inPackage) {
        Path own = built.resolve(entryFolder);
        Path top = inPackage ? FilePaths.folderOf(built) : built;
        Stream<String> added = STRING.matcher(allMatches(PATH_LINE, code))
                .results()
                .map(string -> own + File.separator + string.group(2));
        Stream<String> above = Stream.iterate(own, folder -> folder.startsWith(top), FilePaths::folderOf)
                .skip(inPackage ? 0 : 1)
                .map(Path::toString);
        return Stream.concat(added, above).collect(Collectors.joining(File.pathSeparator));
    }

    /**
     * Setting up the installed packages can take several times as long as the rest of Python's start. It also defines
     * {@code exit} and {@code quit}, so it is left out only for a text that plainly needs none of that.
     */
    private static String startOptions(String text) {
        return NEEDS_SITE.matcher(STANDARD_IMPORT.matcher(text).replaceAll("")).find() ? "-B" : "-B -S";
    }

    @Override
    List<String> warmHelperOptions() {
        return List.of("-c", SavedText.resource(Recipe.class, "warm_helper.py"));
    }

    @Override
    String inUtf8(String text) {
        return DECLARED_ENCODING.matcher(text).replaceFirst("$1utf-8");
    }

    @Override
    Program command(Path tool, String flags, String... arguments) {
        return super.command(tool, flags, arguments).withVariable("PYTHONUTF8", "1");
    }
}
