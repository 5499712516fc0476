package dev.tilemax.judge.explain.probe;

import com.google.common.collect.Lists;
import dev.tilemax.judge.explain.place.Grammar;
import dev.tilemax.judge.explain.place.Node;
import dev.tilemax.judge.program.SavedText;
import dev.tilemax.judge.program.Sources;
import dev.tilemax.judge.program.Sources.Span;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.UnaryOperator;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Puts a probe into every function of one solution, and beside every loop and every statement that prints. It only ever inserts text. */
abstract class Probes {
    /** A statement that writes to standard output, in any of the languages. */
    private static final Pattern PRINT = Pattern.compile(
            "(?s)(?!.*(?:stderr|System\\.err|file\\s*=))"
                    + "(?:(?:std::)?(?:cout|f?printf?|pprint|puts|putchar)|[\\w.]+\\.(?:log|write|p?print|println|printf))\\s*(?:\\(|<<).*");

    /** Text to be put into a source. Of several at one place, that with the lowest rank comes first. */
    private record Insertion(Span span, int rank) {}

    /**
     * The code that writes the log.
     *
     * @param copy its file in the copy, where {@code %s} is the entry point's folder; or empty, if it starts each file
     * @param reached a statement that logs that the statement with the number {@code %s} has been reached
     * @param options what the interpreter is to be started with, if anything
     */
    record Helper(String resource, String copy, String reached, List<String> options) {
        static final Helper OF_C = new Helper("probe.h", "", "tilemax_reached(%s);", List.of());
    }

    final Helper helper;

    /** In the order of their numbers. */
    final List<Function> functions = new ArrayList<>();

    private final Grammar grammar;

    private final List<Node> trees = new ArrayList<>();
    private final List<Insertion> insertions = new ArrayList<>();

    Probes(Grammar grammar, Helper helper) {
        this.grammar = grammar;
        this.helper = helper;
    }

    /** Calls {@link #register} and {@link #insert} for each function of one file. */
    abstract void probe(Node root);

    /** Puts one statement before or after another. Braces keep the two together, as the other may be the body of an if. */
    void putBeside(Node statement, String added, boolean after) {
        Node whole = statement
                .parent()
                .filter(outer -> outer.is("labeled_statement"))
                .orElse(statement);
        // What ends otherwise is cut short by a macro that the parser has misread.
        if (whole.text().endsWith(";") || whole.text().endsWith("}") || grammar == Grammar.JAVASCRIPT) {
            wrap(whole, after ? "{ " : "{ " + added + " ", after ? "; " + added + " }" : " }");
        }
    }

    /** Returns the sources with probes, unless they cannot be parsed or have no function. */
    final Optional<Sources> addTo(Sources sources, UnaryOperator<String> fillInHelper) {
        sources.texts().forEach((name, text) -> grammar.parse(name, text).ifPresent(trees::add));
        for (Node root : trees) {
            probe(root);
            root.walk().filter(Probes::isLoopOrPrint).forEach(this::probeStatement);
        }
        if (functions.isEmpty()) {
            return Optional.empty();
        }
        insertions.sort(Comparator.comparingInt(Insertion::rank));
        Sources edited = sources.with(Lists.transform(insertions, Insertion::span));
        String code = fillInHelper.apply(SavedText.resource(Probes.class, helper.resource));
        if (!helper.copy.isEmpty()) {
            return Optional.of(edited.with(helper.copy.formatted(sources.entryFolder()), code));
        }
        return Optional.of(edited.with(
                trees().map(root -> new Span(root.file(), 0, 0, code)).toList()));
    }

    private static boolean isLoopOrPrint(Node node) {
        boolean prints =
                node.is("expression_statement") && PRINT.matcher(node.text()).matches();
        return (node.isLoop() || prints)
                && around(node)
                        .noneMatch(
                                word -> word.is("type_qualifier") && word.text().startsWith("conste"));
    }

    /** A statement prints only after all that it calls has run, so it is logged at its end. */
    private void probeStatement(Node statement) {
        putBeside(statement, helper.reached.formatted(functions.size()), /* after= */ !statement.isLoop());
        functions.add(Function.unnamed(statement));
    }

    /** Returns the trees of all the files. */
    final Stream<Node> trees() {
        return trees.stream();
    }

    /** Returns the number by which the log will know a function. */
    final int register(Node name, Node function, int parameters) {
        functions.add(new Function(name.text(), name.line(), function, parameters));
        return functions.size() - 1;
    }

    /** Puts text into a node, after this many of its characters. */
    final void insert(Node node, int offset, String text) {
        int at = node.start() + offset;
        insertions.add(new Insertion(new Span(node.file(), at, at, text), 0));
    }

    /** Puts text around a node. Where two such nodes end together, the inner is closed first. */
    final void wrap(Node node, String before, String after) {
        insert(node, 0, before);
        insertions.add(new Insertion(new Span(node.file(), node.end(), node.end(), after), -1 - node.start()));
    }

    /** Returns the children of all the nodes around this one: among them, what declares the variables in its sight. */
    static Stream<Node> around(Node node) {
        return node.ancestors().flatMap(Node::children);
    }

    /** Returns the statements that return from a function itself, and not from another inside it. */
    static Stream<Node> returns(Node function) {
        return function.find("return_statement")
                .filter(statement -> statement.ancestorsWithin(function).noneMatch(Node::isFunction));
    }
}
