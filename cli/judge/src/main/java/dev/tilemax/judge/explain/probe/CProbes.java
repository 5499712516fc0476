package dev.tilemax.judge.explain.probe;

import static java.util.stream.Collectors.joining;

import dev.tilemax.judge.explain.place.Grammar;
import dev.tilemax.judge.explain.place.Node;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * Renames each function, and puts one in its place that logs and calls it. C has no templates, so the code that shows
 * a variable is written here, from its declaration.
 */
final class CProbes extends Probes {
    private static final int DEEPEST = 5;
    private static final String NOTHING = "tilemax_put('['); tilemax_put(']');";

    CProbes() {
        super(Grammar.CPP, Helper.OF_C);
    }

    @Override
    void probe(Node root) {
        Declared.functionsIn(root).forEach(this::probe);
    }

    private void probe(Declared function) {
        Node definition = function.statement();
        Node body = definition.child("body").orElseThrow();
        List<Declared> parameters = Declared.parametersOf(definition);
        List<String> names = parameters.stream().map(Declared::name).toList();
        Stream<Declared> globals =
                Declared.globalsFor(definition, trees()).filter(global -> !names.contains(global.name()));
        String variables = Stream.concat(parameters.stream(), globals)
                .map(variable -> "tilemax_put('\\t');" + show(variable.name(), variable, 0))
                .collect(joining());
        String head = definition.text().substring(0, body.start() - definition.start());
        boolean main = function.name().equals("main"); // which alone may end without a return
        boolean returns = !main && !head.matches("(?s).*\\bvoid\\s+\\w+\\s*\\(.*");
        String code = "%s { int tilemax_logged = tilemax_start(%s);"
                        .formatted(head, register(function.identifier(), definition, names.size()))
                + " if (tilemax_logged) { %s tilemax_started(); }".formatted(variables)
                + (returns ? " __auto_type tilemax_result =" : "")
                + " tilemax_%s_(%s);".formatted(function.name(), String.join(", ", names))
                + " if (tilemax_logged) { tilemax_end(); " + variables
                + (returns ? "tilemax_put('\\t');" + show("tilemax_result", function, 0) : "")
                + " tilemax_put('\\n'); }"
                + (returns ? " return tilemax_result; }" : main ? " return 0; }" : " }");
        wrap(definition, head + "; ", code);
        wrap(function.identifier(), "tilemax_", "_");
    }

    private String show(String value, Declared declared, int level) {
        List<Node> shape = new ArrayList<>();
        Optional<Node> type = Optional.empty();
        // Follows typedefs down to a number or a struct.
        for (Optional<Declared> next = Optional.of(declared); next.isPresent(); next = type.flatMap(this::typedef)) {
            next.get()
                    .declarators()
                    .filter(node -> node.is("array_declarator", "pointer_declarator"))
                    .forEach(shape::add);
            type = next.get().statement().child("type");
        }
        if (type.stream().anyMatch(known -> known.text().matches("void|FILE|union(?s).*"))) {
            return NOTHING;
        }
        boolean decayed = declared.statement().is("parameter_declaration");
        return show(value, shape, type.flatMap(this::members), decayed, level);
    }

    /**
     * Writes the code that shows a value.
     *
     * @param shape its arrays and pointers, from the outermost in
     * @param decayed whether an outermost array is really a pointer, as in a parameter
     */
    private String show(String value, List<Node> shape, Optional<Node> members, boolean decayed, int level) {
        if (level > DEEPEST) {
            return NOTHING;
        }
        if (shape.isEmpty()) {
            return members.map(list -> Declared.in(list.children())
                            .map(member -> show(value + "." + member.name(), member, level + 1))
                            .collect(joining("", "tilemax_put('[');", "tilemax_put(']');")))
                    .orElse("tilemax_number(%s); tilemax_put(' ');".formatted(value));
        }
        List<Node> inner = shape.subList(1, shape.size());
        String most = inner.isEmpty() && members.isEmpty() ? "tilemax_most_numbers" : "tilemax_most_lists";
        String length;
        if (shape.get(0).child("size").isPresent() && !decayed) {
            length = "sizeof %s / sizeof *%s".formatted(value, value);
        } else if (inner.isEmpty()) {
            length = members.isPresent() ? "1" : value.endsWith("]") ? "tilemax_size" : most;
        } else {
            length = inner.get(0).is("array_declarator") ? "tilemax_size + 1" : "tilemax_size";
        }
        String at = "tilemax_" + level;
        String item = show(value + "[" + at + "]", inner, members, false, level + 1);
        return "tilemax_put('['); for (int %s = 0; %s && %1$s < %s && %1$s < %s; %1$s++) { %s } tilemax_put(']');"
                .formatted(at, value, most, length, item);
    }

    private Optional<Declared> typedef(Node type) {
        return trees().flatMap(root -> root.find("type_definition"))
                .flatMap(Declared::by)
                .filter(alias -> alias.name().equals(type.text()))
                .findFirst();
    }

    /** Returns the body of a struct, which may stand elsewhere under the same tag. */
    private Optional<Node> members(Node type) {
        if (!type.is("struct_specifier")) {
            return Optional.empty();
        }
        Optional<String> tag = type.child("name").map(Node::text);
        return Stream.concat(Stream.of(type), trees().flatMap(root -> root.find("struct_specifier")))
                .filter(struct -> struct.child("name").map(Node::text).equals(tag))
                .flatMap(struct -> struct.child("body").stream())
                .findFirst();
    }
}
