package dev.tilemax.judge.program;

import dev.tilemax.judge.program.Recipe.Build;
import dev.tilemax.judge.program.ToolFinder.Tool;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import org.apache.commons.lang3.SystemUtils;

/** JavaScript on Node.js. Its build only checks the syntax. */
final class JavaScriptLanguage extends Language {
    private static final String PRELOAD = "online-judge.cjs";
    private static final Pattern EXPORT = Pattern.compile("(?m)^\\s*export\\b");

    /** In KiB, just within the largest stack that macOS grants. On Windows, node.exe has a fixed one. */
    private static final String STACK = SystemUtils.IS_OS_WINDOWS ? "" : "--stack-size=60000";

    JavaScriptLanguage() {
        super("javascript");
    }

    @Override
    List<Recipe> recipes(Sources sources, List<String> supplied, ToolFinder tools) {
        Tool found = tools.first(this, "-p", declared.text("describe"));
        Tool node = tools.confirmed(found.behindLauncher(), "--version");
        String main = sources.entryCopy();
        // An .mjs file passes the check in either edition, so the .js files beside it must tell which they are in.
        boolean modules = main.endsWith(".mjs")
                && sources.texts().keySet().stream()
                        .filter(name -> name.endsWith(".js"))
                        .anyMatch(name -> EXPORT.matcher(sources.text(name)).find());
        List<String> editions = modules ? List.of("module") : declared.list("editions");
        Build check = Build.by(command(node.path(), "--check", main));
        Recipe.Start start = (folder, limit) -> command(
                        node.path(),
                        STACK,
                        "--require=" + folder.resolve(PRELOAD),
                        folder.resolve(main).toString())
                .withVariable("NODE_PATH", folder.toString());
        String preload = SavedText.resource(Recipe.class, PRELOAD);
        return editions.stream()
                .map(type -> Map.of(PRELOAD, preload, "package.json", "{\"type\": \"" + type + "\"}"))
                .map(extras -> new Recipe(node, main, extras, check, start))
                .toList();
    }
}
