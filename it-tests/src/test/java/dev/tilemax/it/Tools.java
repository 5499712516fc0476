package dev.tilemax.it;

import static org.junit.jupiter.api.Assumptions.abort;

import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.regex.Pattern;

/** Programs that some tests need and that a developer may lack. */
public final class Tools {
    private Tools() {}

    /** Finds a program on PATH. Without it the test is skipped, and says so; in CI it fails. */
    public static Path require(String program) {
        return Pattern.compile(File.pathSeparator)
                .splitAsStream(System.getenv("PATH"))
                .map(folder -> Path.of(folder, program))
                .filter(Files::isExecutable)
                .findFirst()
                .orElseGet(() -> {
                    String reason = program + " is not on PATH";
                    if (Boolean.getBoolean("tilemax.requireTools")) {
                        throw new AssertionError(reason);
                    }
                    System.err.println("Skipping a test: " + reason);
                    return abort(reason);
                });
    }
}
