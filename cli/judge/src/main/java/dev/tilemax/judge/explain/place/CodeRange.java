package dev.tilemax.judge.explain.place;

import java.util.Optional;
import java.util.stream.Stream;

/**
 * Lines of a solution, counted from 1 and including the last.
 *
 * @param file the name among the solution's sources
 */
public record CodeRange(String file, int first, int last) {
    /** Returns the lines that hold all these parts, of those in the file of the first. */
    public static Optional<CodeRange> around(Stream<Node> parts) {
        return parts.map(Node::lines).reduce(CodeRange::and);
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
