package dev.tilemax.judge.explain.place;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class GrammarTest {
    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "CPP        | function_definition  | /* 판 😀 */~int 밀기() {~return 5; }~ | return 5;",
                "JAVA       | method_declaration   | class A { /* 판 😀 */~int 밀기() {~return 5; } } | return 5;",
                "JAVASCRIPT | function_declaration | /* 판 😀 */~function 밀기() {~return 5; } | return 5;",
                "PYTHON     | function_definition  | x = 1 # 판 😀~def 밀기():~  return 5~~ | return 5"
            })
    void placesAreThoseOfTheTextWhateverItsAlphabet(Grammar grammar, String type, String lines, String statement) {
        Node root = grammar.parse("a", lines.replace("~", "\r\n")).orElseThrow();

        Node function = root.find(type).findFirst().orElseThrow();
        assertThat(function.line()).isEqualTo(2);
        assertThat(function.lines()).isEqualTo(new CodeRange("a", 2, 3));
        assertThat(function.find("identifier").map(Node::text)).containsExactly("밀기");
        Node first = function.child("body").orElseThrow().children().findFirst().orElseThrow();
        assertThat(first.text()).isEqualTo(statement);
        assertThat(first.ancestors()).contains(function).endsWith(root);
    }

    @Test
    void aVeryDeepTreeIsCutOff() {
        Node root =
                Grammar.PYTHON.parse("a.py", "x = 1" + " + 1".repeat(20_000)).orElseThrow();

        assertThat(root.find("integer").count()).isBetween(100L, 1000L);
    }

    @Test
    void theNativeCodeLeavesNoFile() {
        assertThat(Grammar.JAVA.parse("A.java", "class A {}")).isPresent();

        assertThat(Path.of(System.getProperty("tree-sitter-lib"))).doesNotExist();
    }
}
