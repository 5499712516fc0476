package dev.tilemax.judge.explain.probe;

import static java.util.stream.Collectors.joining;

import com.google.common.collect.Streams;
import dev.tilemax.judge.explain.place.Grammar;
import dev.tilemax.judge.explain.place.Node;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** Starts each function with an object that logs as it is made and destroyed, and lets each class show its members. */
final class CppProbes extends Probes {
    CppProbes() {
        super(Grammar.CPP, Helper.OF_C);
    }

    @Override
    void probe(Node root) {
        for (Node members : root.find("field_declaration_list").toList()) {
            if (!members.parent().orElseThrow().is("union_specifier")) {
                String names =
                        Declared.in(members.children()).map(Declared::name).collect(joining(", "));
                String show = " public: void tilemax_show() const { tilemax_probe::show_list(%s); } ".formatted(names);
                insert(members, members.text().length() - 1, show);
            }
        }
        for (Declared function : Declared.functionsIn(root).toList()) {
            Stream<String> self = isMethod(function) ? Stream.of("*this") : Stream.empty();
            probe(function.statement(), function.identifier(), self);
        }
        for (Node lambda : root.find("lambda_expression")
                .filter(node -> node.text().startsWith("[&]"))
                .toList()) {
            Optional<Node> name = lambda.parent()
                    .flatMap(variable -> variable.child("declarator"))
                    .filter(node -> node.is("identifier"));
            Stream<String> captured = Declared.before(lambda)
                    .filter(variable ->
                            !variable.isGlobal() && !variable.statement().text().contains(lambda.text()))
                    .map(Declared::name);
            name.ifPresent(known -> probe(lambda, known, captured));
        }
    }

    private void probe(Node function, Node name, Stream<String> more) {
        List<Declared> parameters = Declared.parametersOf(function);
        Node body = function.child("body").orElseThrow();
        Stream<String> globals = Declared.globalsFor(function, trees()).map(variable -> "::" + variable.name());
        String variables = Streams.concat(parameters.stream().map(Declared::name), more, globals)
                .collect(joining(", "));
        String call = " tilemax_probe::call tilemax_call(%s, [&] { tilemax_probe::show_variables(%s); });";
        insert(body, 1, call.formatted(register(name, function, parameters.size()), variables));
        // Only a variable can be looked at twice with no effect.
        for (Node statement : returns(function).toList()) {
            Node result = statement.children().findFirst().orElse(statement);
            if (statement.children().count() == 1 && result.is("identifier")) {
                wrap(statement, "{ tilemax_call.end(%s); ".formatted(result.text()), " }");
            }
        }
    }

    /** A method that is defined outside its class says neither that it is one, nor that it is static. */
    private boolean isMethod(Declared function) {
        boolean qualified = function.identifier().parent().orElseThrow().is("qualified_identifier");
        Stream<Node> declarations = qualified
                ? trees().flatMap(root -> root.find("field_declaration"))
                        .filter(member -> member.find("field_identifier")
                                .anyMatch(name -> name.text().equals(function.name())))
                : Stream.of(function.statement())
                        .filter(node -> node.parent().orElseThrow().is("field_declaration_list"));
        return declarations.anyMatch(
                member -> member.children().noneMatch(child -> child.text().equals("static")));
    }
}
