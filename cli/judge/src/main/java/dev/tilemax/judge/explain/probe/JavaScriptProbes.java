package dev.tilemax.judge.explain.probe;

import static java.util.stream.Collectors.joining;

import dev.tilemax.judge.explain.place.Grammar;
import dev.tilemax.judge.explain.place.Node;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** Hands the body of each named function to the helper, with a way to read each variable in its sight. */
final class JavaScriptProbes extends Probes {
    private static final String HELPER = "tilemax-probe.cjs";
    private static final String[] NAMES = {"identifier", "shorthand_property_identifier_pattern"};

    JavaScriptProbes() {
        super(
                Grammar.JAVASCRIPT,
                new Helper("probe.cjs", HELPER, "tilemaxProbe.reached(%s);", List.of("--require=" + HELPER)));
    }

    @Override
    void probe(Node root) {
        for (Node function : root.walk().filter(Node::isFunction).toList()) {
            Node body = function.child("body").orElseThrow();
            Optional<Node> name =
                    function.child("name").or(() -> function.parent().flatMap(variable -> variable.child("name")));
            boolean pauses =
                    body.find("await_expression", "yield_expression").findAny().isPresent();
            if (name.isEmpty() || name.get().text().equals("constructor") || pauses) {
                continue;
            }
            int id = register(name.get(), function, (int) parameters(function).count());
            wrap(body, "{ return tilemaxProbe(%s, [%s], () => ".formatted(id, variables(body)), "); }");
        }
    }

    private static Stream<Node> parameters(Node function) {
        return function.children()
                .filter(child -> child.field().startsWith("parameter"))
                .flatMap(list -> list.find(NAMES));
    }

    /** Lists the variables in sight of a node, the nearest parameters first. */
    private static String variables(Node node) {
        Stream<Node> declared = around(node)
                .flatMap(part -> part.is("lexical_declaration", "variable_declaration")
                        ? part.children().flatMap(declarator -> declarator.child("name").stream())
                        : Stream.of(part)
                                .filter(loopVariable -> loopVariable.field().equals("left")))
                .flatMap(pattern -> pattern.find(NAMES));
        Stream<String> names = Stream.concat(node.ancestors().flatMap(JavaScriptProbes::parameters), declared)
                .map(Node::text);
        return Stream.concat(names, Stream.of("this"))
                .distinct()
                .map(name -> "() => " + name)
                .collect(joining(", "));
    }
}
