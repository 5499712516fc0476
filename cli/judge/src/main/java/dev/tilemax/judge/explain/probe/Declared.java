package dev.tilemax.judge.explain.probe;

import dev.tilemax.judge.explain.place.Node;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * A name that a source in C or C++ declares.
 *
 * @param statement what declares it, and holds its type
 */
record Declared(Node statement, Node identifier) {
    private static final String FUNCTION = "function_definition";

    /** Returns the variables, members, parameters and types that some of these statements declare. */
    static Stream<Declared> in(Stream<Node> statements) {
        return statements
                .filter(node -> node.is(
                        "declaration", "field_declaration", "parameter_declaration", "optional_parameter_declaration"))
                .filter(node -> node.find("ERROR").findAny().isEmpty())
                .flatMap(Declared::by)
                .filter(declared -> declared.declarators().noneMatch(Declared::isPrototype));
    }

    static Stream<Declared> by(Node statement) {
        return statement
                .children()
                .filter(child -> child.field().equals("declarator"))
                .flatMap(declarator -> identifierOf(declarator).stream())
                .map(identifier -> new Declared(statement, identifier));
    }

    /** Leaves out constructors, and what only looks like a function: a loop that is written as a macro. */
    static Stream<Declared> functionsIn(Node root) {
        return root.find(FUNCTION)
                .filter(node -> node.child("body").stream().anyMatch(body -> body.is("compound_statement")))
                .filter(node -> node.child("type").isPresent()
                        || node.parent().orElseThrow().equals(root))
                .filter(node -> node.ancestors().noneMatch(outer -> outer.is(FUNCTION)))
                .filter(node -> node.children().noneMatch(child -> child.text().startsWith("conste")))
                .flatMap(Declared::by)
                .filter(function -> function.statement.child("type").isPresent()
                        || function.declarators().noneMatch(node -> node.is("qualified_identifier")));
    }

    /** Returns the variables that are declared before a node, in the scopes around it. */
    static Stream<Declared> before(Node node) {
        return in(Probes.around(node).filter(statement -> statement.end() <= node.start()));
    }

    /** Returns the globals before a function, and those of other files that it mentions: they come from a header. */
    static Stream<Declared> globalsFor(Node function, Stream<Node> files) {
        List<String> mentioned = function.find("identifier").map(Node::text).toList();
        List<String> locals = in(function.walk()).map(Declared::name).toList();
        Stream<Declared> included = in(files.filter(root -> !root.equals(function.root()))
                        .flatMap(Node::walk))
                .filter(variable -> mentioned.contains(variable.name()) && !locals.contains(variable.name()));
        return Stream.concat(before(function), included).filter(Declared::isGlobal);
    }

    static List<Declared> parametersOf(Node function) {
        return in(function.child("declarator").stream()
                        .flatMap(declarator -> declarator.find("parameter_list"))
                        .limit(1)
                        .flatMap(Node::children))
                .toList();
    }

    String name() {
        return identifier.text();
    }

    /** What lies under {@code #ifndef} is taken to lie in a header's guard. Under other conditions it may not exist. */
    boolean isGlobal() {
        return statement
                .ancestors()
                .allMatch(node -> node.parent().isEmpty() || node.text().startsWith("#ifndef"));
    }

    /** Returns what lies around the name, from the inside out, such as the brackets of an array. */
    Stream<Node> declarators() {
        return identifier.ancestorsWithin(statement);
    }

    private static boolean isPrototype(Node declarator) {
        return declarator.is("function_declarator", "qualified_identifier");
    }

    private static Optional<Node> identifierOf(Node declarator) {
        if (declarator.is("identifier", "field_identifier", "type_identifier")) {
            return Optional.of(declarator);
        }
        return declarator.is("reference_declarator", "parenthesized_declarator")
                ? declarator.children().findFirst().flatMap(Declared::identifierOf)
                : declarator
                        .child("declarator")
                        .or(() -> declarator.child("name"))
                        .flatMap(Declared::identifierOf);
    }
}
