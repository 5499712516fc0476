package dev.tilemax.judge.explain.probe;

import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toSet;

import dev.tilemax.judge.explain.place.Grammar;
import dev.tilemax.judge.explain.place.Node;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/** Gives each function a decorator, which finds the arguments and the variables of a closure by itself. */
final class PythonProbes extends Probes {
    private static final String HELPER = "__import__('tilemax_probe')";

    PythonProbes() {
        super(Grammar.PYTHON, new Helper("probe.py", "%stilemax_probe.py", HELPER + ".reached(%s)", List.of()));
    }

    @Override
    void probe(Node root) {
        String globals = globals(root);
        for (Node function : root.find("function_definition").toList()) {
            Node name = function.child("name").orElseThrow();
            if (name.text().startsWith("__")) {
                continue;
            }
            int parameters =
                    (int) function.child("parameters").orElseThrow().children().count();
            int id = register(name, function, parameters);
            insert(function, 0, "@%s.watch(%s, '%s')\n%s".formatted(HELPER, id, globals, indent(function)));
        }
    }

    /** Only a loop gets something before it, and in Python a loop always starts its line. */
    @Override
    void putBeside(Node statement, String added, boolean after) {
        wrap(statement, after ? "" : added + "\n" + indent(statement), after ? "; " + added : "");
    }

    private static String indent(Node statement) {
        Node root = statement.root();
        String before = root.text().substring(0, statement.start() - root.start());
        return before.substring(before.lastIndexOf('\n') + 1);
    }

    /** Lists the names that a function uses, and that may be global. */
    private static String globals(Node root) {
        Set<String> global = Stream.concat(
                        root.find("assignment").filter(node -> !isInFunction(node)), root.find("global_statement"))
                .flatMap(node -> node.child("left").orElse(node).find("identifier"))
                .map(Node::text)
                .collect(toSet());
        return root.find("identifier")
                .filter(PythonProbes::isInFunction)
                .map(Node::text)
                .filter(global::contains)
                .distinct()
                .collect(joining(" "));
    }

    private static boolean isInFunction(Node node) {
        return node.ancestors().anyMatch(Node::isFunction);
    }
}
