package dev.tilemax.judge.explain.probe;

import static java.util.stream.Collectors.joining;

import dev.tilemax.judge.explain.place.Grammar;
import dev.tilemax.judge.explain.place.Node;
import java.util.List;
import java.util.stream.Stream;

/** Puts the body of each method into a try block. The helper looks inside objects by reflection. */
final class JavaProbes extends Probes {
    JavaProbes() {
        // The log's limits end a run before the optimising compiler would pay.
        super(
                Grammar.JAVA,
                new Helper(
                        "Probe.java.txt",
                        "tilemaxprobe/Probe.java",
                        "tilemaxprobe.Probe.reached(%s);",
                        List.of("-XX:TieredStopAtLevel=1")));
    }

    @Override
    void probe(Node root) {
        root.find("method_declaration").forEach(method -> method.child("body").ifPresent(body -> probe(method, body)));
    }

    private void probe(Node method, Node body) {
        List<String> parameters =
                names(method.child("parameters").orElseThrow().children()).toList();
        String variables = Stream.concat(parameters.stream(), members(method)).collect(joining(", "));
        int id = register(method.child("name").orElseThrow(), method, parameters.size());
        wrap(
                body,
                "{ tilemaxprobe.Probe tilemaxCall = new tilemaxprobe.Probe(%s);".formatted(id)
                        + " if (tilemaxCall.logged) tilemaxCall.start(new Object[] {%s}); try ".formatted(variables),
                " finally { if (tilemaxCall.logged) tilemaxCall.end(new Object[] {%s}); } }".formatted(variables));
        String type = method.child("type").orElseThrow().text()
                + method.child("dimensions").map(Node::text).orElse("");
        for (Node statement : returns(method).toList()) {
            if (!type.equals("void")) {
                String keep = "{ %s tilemaxResult = /*".formatted(type);
                wrap(statement, keep, " tilemaxCall.result = tilemaxResult; return tilemaxResult; }");
                insert(statement, "return".length(), "*/");
            }
        }
    }

    private static Stream<String> members(Node method) {
        Stream<String> self = isStatic(method) ? Stream.empty() : Stream.of("this");
        Stream<String> statics = names(around(method)
                .filter(member -> member.is("field_declaration") && isStatic(member))
                .flatMap(Node::children));
        return Stream.concat(self, statics);
    }

    private static Stream<String> names(Stream<Node> declarators) {
        return declarators.flatMap(node -> node.child("name").stream()).map(Node::text);
    }

    private static boolean isStatic(Node member) {
        return member.children().limit(1).anyMatch(modifiers -> modifiers.text().matches("(?s).*\\bstatic\\b.*"));
    }
}
