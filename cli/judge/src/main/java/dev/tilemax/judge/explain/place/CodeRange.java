package dev.tilemax.judge.explain.place;

import com.google.common.collect.Streams;

/**
 * Lines of a solution, counted from 1 and including the last.
 *
 * @param file the name among the solution's sources
 */
public record CodeRange(String file, int first, int last) {
    /** Returns the lines of a node, without the closing brackets and comments at its end. */
    public static CodeRange of(String file, Node code) {
        Node end = Streams.findLast(code.walk().filter(node -> node.children().isEmpty() && !node.isComment()))
                .orElse(code);
        return new CodeRange(file, code.line(), end.lastLine());
    }

    /** Returns the lines that hold both ranges, or this one if the other is in another file. */
    public CodeRange and(CodeRange other) {
        return file.equals(other.file)
                ? new CodeRange(file, Math.min(first, other.first), Math.max(last, other.last))
                : this;
    }

    public boolean holds(CodeRange other) {
        return file.equals(other.file) && first <= other.first && other.last <= last;
    }
}
