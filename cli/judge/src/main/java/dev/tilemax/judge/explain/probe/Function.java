package dev.tilemax.judge.explain.probe;

import dev.tilemax.judge.explain.place.CodeRange;
import dev.tilemax.judge.explain.place.Node;

/**
 * A function of the solution that has a probe. A loop or a statement that prints is described in the same way.
 *
 * @param name is empty for a loop or a statement
 * @param line the line that holds its name
 * @param code the function, the loop or the statement
 * @param parameters how many of its variables are parameters, which come first
 */
public record Function(String name, int line, Node code, int parameters) {
    static Function unnamed(Node code) {
        return new Function("", 0, code, 0);
    }

    public String file() {
        return code.file();
    }

    public CodeRange lines() {
        return code.lines();
    }
}
