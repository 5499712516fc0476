package dev.tilemax.judge.explain.place;

import com.google.common.base.Ascii;
import com.google.common.base.CharMatcher;
import com.google.common.io.MoreFiles;
import com.google.common.io.RecursiveDeleteOption;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import org.treesitter.TSParser;
import org.treesitter.TSTree;
import org.treesitter.TreeSitterCpp;
import org.treesitter.TreeSitterJava;
import org.treesitter.TreeSitterJavascript;
import org.treesitter.TreeSitterPython;

/** The languages that can be parsed. Each one's native code is loaded when it first parses. */
public enum Grammar {
    /** Reads C as well. */
    CPP,
    JAVA,
    JAVASCRIPT,
    PYTHON;

    /** Names the folder into which the library unpacks its native code, by default under the user's home. */
    private static final String UNPACK_PROPERTY = "tree-sitter-lib";

    /** Returns the grammar for a file, by its name. */
    public static Optional<Grammar> of(String file) {
        return switch (Ascii.toLowerCase(file.substring(file.lastIndexOf('.') + 1))) {
            case "py" -> Optional.of(PYTHON);
            case "java" -> Optional.of(JAVA);
            case "js", "cjs", "mjs" -> Optional.of(JAVASCRIPT);
            case "c", "h", "cpp", "cc", "cxx", "c++", "hpp" -> Optional.of(CPP);
            default -> Optional.empty();
        };
    }

    /**
     * Returns the tree of a source. A part that breaks the grammar becomes a node of type {@code ERROR}.
     *
     * @return nothing if the native code cannot run on this machine
     */
    public Optional<Node> parse(String file, String source) {
        // The parser counts bytes. With a letter for each character outside ASCII, its offsets are the string's.
        String ascii = CharMatcher.inRange('\1', '\177').negate().replaceFrom(source, 'x');
        try {
            TSTree tree = newParser().parseString(null, ascii);
            return Optional.of(new Node(tree.getRootNode(), "", null, file, source, 0));
        } catch (IOException | LinkageError e) {
            return Optional.empty();
        }
    }

    private TSParser newParser() throws IOException {
        synchronized (Grammar.class) {
            Path unpacked = Files.createTempDirectory("tilemax-");
            System.setProperty(UNPACK_PROPERTY, unpacked.toString());
            try {
                TSParser parser = new TSParser();
                parser.setLanguage(
                        switch (this) {
                            case CPP -> new TreeSitterCpp();
                            case JAVA -> new TreeSitterJava();
                            case JAVASCRIPT -> new TreeSitterJavascript();
                            case PYTHON -> new TreeSitterPython();
                        });
                return parser;
            } finally {
                remove(unpacked);
            }
        }
    }

    private static void remove(Path unpacked) {
        try {
            MoreFiles.deleteRecursively(unpacked, RecursiveDeleteOption.ALLOW_INSECURE);
        } catch (IOException e) {
            // Windows keeps a loaded library's file, which then stays among the temporary files.
        }
    }
}
