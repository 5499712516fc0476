package dev.tilemax.judge.explain.place;

import com.google.common.base.CharMatcher;
import com.google.common.collect.Streams;
import com.google.common.graph.Traverser;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.treesitter.TSNode;

/**
 * A part of a source. Types and fields have the names that tree-sitter's grammar gives them, and {@link #toString}
 * shows them. Keywords and punctuation have no node unless they fill a field, as an operator does.
 */
public final class Node {
    private static final String[] LOOPS = {
        "for_statement",
        "for_in_statement",
        "enhanced_for_statement",
        "for_range_loop",
        "while_statement",
        "do_statement"
    };

    private static final String[] FUNCTIONS = {
        "function_definition",
        "function_declaration",
        "function_expression",
        "arrow_function",
        "method_declaration",
        "method_definition",
        "lambda_expression"
    };

    /** What lies deeper, such as the first terms of a sum of thousands, is left out so that no walk overflows. */
    private static final int DEEPEST = 300;

    private final String type;
    private final String field;
    private final @Nullable Node parent;
    private final String file;
    private final String source;
    private final int start;
    private final int end;

    private final List<Node> children = new ArrayList<>();

    /** Copies the parser's node and those below it, so that they outlive its native memory. */
    Node(TSNode from, String field, @Nullable Node parent, String file, String source, int depth) {
        this.type = from.getType();
        this.field = field;
        this.parent = parent;
        this.file = file;
        this.source = source;
        this.start = from.getStartByte();
        this.end = from.getEndByte();
        for (int at = 0; depth < DEEPEST && at < from.getChildCount(); at++) {
            TSNode child = from.getChild(at);
            String name = from.getFieldNameForChild(at);
            if (child.isNamed() || name != null) {
                children.add(new Node(child, name == null ? "" : name, this, file, source, depth + 1));
            }
        }
    }

    /** Returns what this is, such as "function_definition". */
    public String type() {
        return type;
    }

    /** Tells whether the type is one of these. */
    public boolean is(String... types) {
        return List.of(types).contains(type);
    }

    public boolean isLoop() {
        return is(LOOPS);
    }

    public boolean isFunction() {
        return is(FUNCTIONS);
    }

    /** Returns what this is to its parent, such as "body", or "". */
    public String field() {
        return field;
    }

    /** Returns the name among the solution's sources. */
    public String file() {
        return file;
    }

    public String text() {
        return source.substring(start, end);
    }

    /** Returns the index in the source of the first character. */
    public int start() {
        return start;
    }

    /** Returns the index in the source after the last character. */
    public int end() {
        return end;
    }

    /** Returns the line of the first character, counted from 1. */
    public int line() {
        return lineAt(start);
    }

    /** Returns its lines, without the closing brackets and comments at its end. */
    public CodeRange lines() {
        Node last = Streams.findLast(walk().filter(node -> node.children.isEmpty() && !node.type.endsWith("comment")))
                .orElse(this);
        return new CodeRange(
                file, line(), lineAt(last.start + last.text().stripTrailing().length()));
    }

    private int lineAt(int index) {
        return 1 + CharMatcher.is('\n').countIn(source.substring(0, index));
    }

    public Stream<Node> children() {
        return children.stream();
    }

    /** Returns the first child that fills a field. */
    public Optional<Node> child(String field) {
        return children().filter(child -> child.field.equals(field)).findFirst();
    }

    public Optional<Node> parent() {
        return Optional.ofNullable(parent);
    }

    /** Returns the parent, its parent, and so on up to the root. */
    public Stream<Node> ancestors() {
        return Stream.iterate(parent, Objects::nonNull, node -> node.parent);
    }

    /** Returns the {@link #ancestors} that lie inside one of them. */
    public Stream<Node> ancestorsWithin(Node outer) {
        return ancestors().takeWhile(node -> !node.equals(outer));
    }

    public Node root() {
        return parent == null ? this : parent.root();
    }

    /** Returns this node and all below it, in the order of the source. */
    public Stream<Node> walk() {
        return Streams.stream(Traverser.<Node>forTree(node -> node.children).depthFirstPreOrder(this));
    }

    /** Returns the nodes of {@link #walk} that have one of these types. */
    public Stream<Node> find(String... types) {
        return walk().filter(node -> node.is(types));
    }

    public Stream<Node> loops() {
        return find(LOOPS);
    }

    @Override
    public String toString() {
        return (field.isEmpty() ? "" : field + ": ") + type + (children.isEmpty() ? " '" + text() + "'" : children);
    }
}
