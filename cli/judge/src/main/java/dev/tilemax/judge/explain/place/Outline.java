package dev.tilemax.judge.explain.place;

import com.google.common.collect.Streams;
import com.google.common.graph.Traverser;
import dev.tilemax.judge.program.Sources;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The functions and loops of a solution. In a language that cannot be parsed, there are none. */
public final class Outline {
    private static final String[] FUNCTIONS = {
        "function_definition",
        "function_declaration",
        "function_expression",
        "arrow_function",
        "method_declaration",
        "method_definition",
        "lambda_expression"
    };

    private static final String[] TABLES = {"list", "tuple", "dictionary", "array", "object", "initializer_list"};

    /** An expression that may make one tile of two: {@code x *= 2}, {@code 2 * x}, {@code x << 1}, {@code a[i] += x}. */
    private static final Pattern MERGE =
            Pattern.compile("(?s).*(?:\\*=?\\s*2|<<=?\\s*1)|2\\s*\\*.*|.*]\\s*\\+=?\\s*[^\\d\\s].*");

    private final Map<Node, String> files = new LinkedHashMap<>();

    public Outline(Sources sources) {
        sources.texts()
                .forEach((name, text) -> Grammar.of(name)
                        .flatMap(grammar -> grammar.parse(text))
                        .ifPresent(root -> files.put(root, name)));
    }

    /** Returns the expressions in some code that look as if they merge two tiles. */
    public static Stream<Node> merges(Node code) {
        return code.walk()
                .filter(node -> node.child("operator").isPresent()
                        && MERGE.matcher(node.text()).matches());
    }

    /** Returns the lines of all functions that call themselves, and hold one of these places. */
    public Optional<CodeRange> recursionsAround(List<CodeRange> places) {
        return recursions()
                .map(this::linesOf)
                .filter(lines -> places.stream().anyMatch(lines::holds))
                .reduce(CodeRange::and);
    }

    /** Returns the lines of all functions that merge tiles, and of the loops that do so outside any function. */
    public Optional<CodeRange> mergingFunctions() {
        return functionsAndLoops()
                .filter(code -> merges(code).findAny().isPresent())
                .map(this::linesOf)
                .reduce(CodeRange::and);
    }

    /** Returns the loops that merge tiles within some lines: of each nest, all but the one that goes through the rows. */
    public Optional<CodeRange> mergingLoops(CodeRange within) {
        return files.keySet().stream()
                .flatMap(Outline::merges)
                .filter(merge -> within.holds(linesOf(merge)))
                .map(merge -> merge.ancestors()
                        .filter(outer -> outer.isLoop() && within.holds(linesOf(outer)))
                        .toList())
                .map(loops -> loops.isEmpty() ? within : linesOf(loops.get(Math.max(0, loops.size() - 2))))
                .reduce(CodeRange::and);
    }

    /**
     * Widens a search to hold the functions that it calls, however indirectly, of those that pass a test. A loop with no
     * other inside it only hands on the work, so what it calls itself is held in any case.
     */
    public CodeRange withHelpers(CodeRange lines, Predicate<Node> wanted) {
        Stream<Node> doingTheWork = functionsAndLoops()
                .filter(code -> code.isLoop()
                        && code.loops().count() == 1
                        && linesOf(code).equals(lines))
                .flatMap(loop -> calledBy(loop, files.keySet()).stream());
        Stream<Node> passing = functionsAndLoops()
                .filter(code -> lines.holds(linesOf(code)))
                .flatMap(code -> reachedFrom(code, files.keySet()))
                .filter(wanted);
        return Stream.concat(doingTheWork, passing)
                .filter(helper -> helper.is(FUNCTIONS))
                .map(this::linesOf)
                .reduce(lines, CodeRange::and);
    }

    /**
     * Returns the search: the function that calls itself, or in a program without one the loop that does the most work.
     * A recursive function that does less than half of that loop's work is only a helper.
     */
    public Optional<CodeRange> search() {
        Comparator<Node> byWork = Comparator.comparingLong(this::work);
        Optional<Node> loop = files.keySet().stream().flatMap(Node::loops).max(byWork);
        return recursions()
                .max(byWork)
                .filter(function -> 2 * work(function) >= loop.map(this::work).orElse(0L))
                .or(() -> loop)
                .map(this::linesOf);
    }

    /** Returns the last loop outside all functions that calls this one, however indirectly. */
    public static Optional<Node> scriptLoopThatCalls(Node function) {
        return Streams.findLast(function.root()
                .loops()
                .filter(Outline::isOutermost)
                .filter(loop -> reachedFrom(loop, Set.of(function.root())).anyMatch(function::equals)));
    }

    private static boolean isOutermost(Node code) {
        return code.ancestors().noneMatch(outer -> outer.isLoop() || outer.is(FUNCTIONS));
    }

    private Stream<Node> functionsAndLoops() {
        return Stream.concat(all(FUNCTIONS), files.keySet().stream().flatMap(Node::loops));
    }

    private Stream<Node> recursions() {
        return all(FUNCTIONS)
                .filter(function -> calledBy(function, files.keySet()).contains(function));
    }

    /** Counts the loops in some code, and in the functions that it calls, however indirectly. */
    private long work(Node code) {
        return reachedFrom(code, files.keySet())
                .flatMap(part -> Stream.concat(part.loops(), part.find("for_in_clause")))
                .distinct()
                .count();
    }

    private static Stream<Node> reachedFrom(Node code, Set<Node> roots) {
        return Streams.stream(
                Traverser.<Node>forGraph(part -> calledBy(part, roots)).breadthFirst(code));
    }

    /** Returns the functions that some code names, and the global tables that it names, as those may hold functions. */
    private static List<Node> calledBy(Node code, Set<Node> roots) {
        Set<String> mentioned = code.child("body")
                .orElse(code)
                .walk()
                .filter(Outline::isName)
                .map(Node::text)
                .collect(Collectors.toSet());
        return roots.stream()
                .flatMap(Node::walk)
                .filter(node -> node.is(FUNCTIONS)
                        || (node.is(TABLES) && node.field().matches("right|value") && isOutermost(node)))
                .filter(function -> nameOf(function).filter(mentioned::contains).isPresent())
                .toList();
    }

    /** A lambda or a table has the name of the variable that holds it. */
    private static Optional<String> nameOf(Node function) {
        Node named = function.is("arrow_function", "function_expression", "lambda_expression") || function.is(TABLES)
                ? function.parent().orElseThrow()
                : function;
        return named.child("name").or(() -> named.child("declarator")).or(() -> named.child("left")).stream()
                .flatMap(Node::walk)
                .filter(Outline::isName)
                .map(Node::text)
                .findFirst();
    }

    private static boolean isName(Node node) {
        return node.is("identifier", "field_identifier", "property_identifier");
    }

    private Stream<Node> all(String... types) {
        return files.keySet().stream().flatMap(root -> root.find(types));
    }

    private CodeRange linesOf(Node code) {
        return CodeRange.of(Objects.requireNonNull(files.get(code.root())), code);
    }
}
