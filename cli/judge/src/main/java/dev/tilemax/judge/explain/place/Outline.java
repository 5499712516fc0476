package dev.tilemax.judge.explain.place;

import com.google.common.collect.Streams;
import com.google.common.graph.Traverser;
import dev.tilemax.judge.program.Sources;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The functions and loops in the trees of a solution's files. In a language that cannot be parsed, there are none. */
public record Outline(List<Node> roots) {
    private static final String[] TABLES = {"list", "tuple", "dictionary", "array", "object", "initializer_list"};

    /** An expression that may make one tile of two: {@code x *= 2}, {@code 2 * x}, {@code x << 1}, {@code a[i] += x}. */
    private static final Pattern MERGE =
            Pattern.compile("(?s).*(?:\\*=?\\s*2|<<=?\\s*1)|2\\s*\\*.*|.*]\\s*\\+=?\\s*[^\\d\\s].*");

    public Outline(Sources sources) {
        this(sources.texts().keySet().stream()
                .flatMap(file -> Grammar.of(file).flatMap(grammar -> grammar.parse(file, sources.text(file))).stream())
                .toList());
    }

    /** Returns the expressions in some code that look as if they merge two tiles. */
    public static Stream<Node> merges(Node code) {
        return code.walk()
                .filter(node -> node.child("operator").isPresent()
                        && MERGE.matcher(node.text()).matches());
    }

    public static boolean mayMerge(Node code) {
        return merges(code).findAny().isPresent();
    }

    /** Returns the lines of all functions that call themselves, and hold one of these places. */
    public Optional<CodeRange> recursionsAround(List<CodeRange> places) {
        return CodeRange.around(recursions().filter(function -> places.stream().anyMatch(function.lines()::holds)));
    }

    /** Returns the lines of all functions that merge tiles, and of the loops that do so outside any function. */
    public Optional<CodeRange> mergingFunctions() {
        return CodeRange.around(functionsAndLoops().filter(Outline::mayMerge));
    }

    /** Returns the loops that merge tiles within some lines: of each nest, all but the one that goes through the rows. */
    public Optional<CodeRange> mergingLoops(CodeRange within) {
        return roots.stream()
                .flatMap(Outline::merges)
                .filter(merge -> within.holds(merge.lines()))
                .map(merge -> merge.ancestors()
                        .filter(Node::isLoop)
                        .map(Node::lines)
                        .filter(within::holds)
                        .toList())
                .map(loops -> loops.isEmpty() ? within : loops.get(Math.max(0, loops.size() - 2)))
                .reduce(CodeRange::and);
    }

    /**
     * Widens a search to hold the functions that it calls, however indirectly, of those that pass a test. A loop with no
     * other inside it only hands on the work, so what it calls itself is held in any case.
     */
    public CodeRange withHelpers(CodeRange lines, Predicate<Node> wanted) {
        Stream<Node> doingTheWork = all(Node::isLoop)
                .filter(loop -> loop.loops().count() == 1 && loop.lines().equals(lines))
                .flatMap(loop -> calledBy(loop).stream());
        Stream<Node> passing = functionsAndLoops()
                .filter(code -> lines.holds(code.lines()))
                .flatMap(this::reachedFrom)
                .filter(wanted);
        return Stream.concat(doingTheWork, passing)
                .filter(Node::isFunction)
                .map(Node::lines)
                .reduce(lines, CodeRange::and);
    }

    /**
     * Returns the search: the function that calls itself, or in a program without one the loop that does the most work.
     * A recursive function that does less than half of that loop's work is only a helper.
     */
    public Optional<CodeRange> search() {
        Comparator<Node> byWork = Comparator.comparingLong(this::work);
        Optional<Node> loop = all(Node::isLoop).max(byWork);
        return recursions()
                .max(byWork)
                .filter(function -> 2 * work(function) >= loop.map(this::work).orElse(0L))
                .or(() -> loop)
                .map(Node::lines);
    }

    /** Returns the last loop outside all functions that calls this one, however indirectly. */
    public static Optional<Node> scriptLoopThatCalls(Node function) {
        Outline script = new Outline(List.of(function.root()));
        return Streams.findLast(script.all(Node::isLoop)
                .filter(loop -> isOutermost(loop) && script.reachedFrom(loop).anyMatch(function::equals)));
    }

    private static boolean isOutermost(Node code) {
        return code.ancestors().noneMatch(outer -> outer.isLoop() || outer.isFunction());
    }

    private Stream<Node> functionsAndLoops() {
        return Stream.concat(all(Node::isFunction), all(Node::isLoop));
    }

    private Stream<Node> recursions() {
        return all(Node::isFunction).filter(function -> calledBy(function).contains(function));
    }

    /** Counts the loops in some code, and in the functions that it calls, however indirectly. */
    private long work(Node code) {
        return reachedFrom(code)
                .flatMap(part -> Stream.concat(part.loops(), part.find("for_in_clause")))
                .distinct()
                .count();
    }

    private Stream<Node> reachedFrom(Node code) {
        return Streams.stream(Traverser.<Node>forGraph(this::calledBy).breadthFirst(code));
    }

    /** Returns the functions that some code names, and the global tables that it names, as those may hold functions. */
    private List<Node> calledBy(Node code) {
        Set<String> mentioned = namesIn(code.child("body").orElse(code)).collect(Collectors.toSet());
        return all(node -> node.isFunction()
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
                .flatMap(Outline::namesIn)
                .findFirst();
    }

    private static Stream<String> namesIn(Node code) {
        return code.find("identifier", "field_identifier", "property_identifier")
                .map(Node::text);
    }

    private Stream<Node> all(Predicate<Node> wanted) {
        return roots.stream().flatMap(Node::walk).filter(wanted);
    }
}
