package dev.tilemax.judge.program;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.base.Splitter;
import com.google.common.base.Throwables;
import dev.tilemax.host.failure.Background;
import dev.tilemax.host.failure.Interrupted;
import dev.tilemax.judge.program.process.Execution;
import dev.tilemax.judge.program.process.Execution.Termination;
import dev.tilemax.judge.program.process.Program;
import java.io.File;
import java.io.IOException;
import java.io.StringWriter;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.Future;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.function.UnaryOperator;
import javax.tools.JavaCompiler;
import javax.tools.StandardJavaFileManager;
import javax.tools.StandardLocation;
import javax.tools.ToolProvider;

/**
 * The javac of the JDK that runs the judge, called inside this JVM. Starting is most of a small build's time, and this
 * way it is paid once for all editions, the traced copy and a whole class.
 *
 * <p>It is outside the sandbox, which is safe because it runs no annotation processor and is given only the folder of
 * the copies, which holds nothing but Java sources.
 *
 * @param flags with spaces between them
 * @param sources the names of the copies to start from
 */
record OwnJavac(String flags, List<String> sources) implements Recipe.Build {
    @Override
    public Execution run(Path folder, UnaryOperator<Program> confine) {
        StringWriter said = new StringWriter();
        Future<Boolean> compiled = Background.call("tilemax-javac", () -> compile(folder, said));
        try {
            int exitCode = compiled.get(Recipe.BUILD_LIMIT.toNanos(), TimeUnit.NANOSECONDS) ? 0 : 1;
            return Execution.of(Termination.EXITED, exitCode, said.toString().replace(folder + File.separator, ""));
        } catch (ExecutionException e) {
            return Execution.of(Termination.EXITED, 1, "javac: " + Throwables.getRootCause(e));
        } catch (InterruptedException e) {
            throw new Interrupted();
        } catch (TimeoutException e) {
            return Execution.of(Termination.TIME_LIMIT, 1, "");
        }
    }

    private boolean compile(Path folder, StringWriter said) throws IOException {
        JavaCompiler javac = ToolProvider.getSystemJavaCompiler();
        try (StandardJavaFileManager files = javac.getStandardFileManager(null, Locale.ROOT, UTF_8)) {
            files.setLocationFromPaths(StandardLocation.CLASS_PATH, List.of(folder));
            files.setLocationFromPaths(StandardLocation.CLASS_OUTPUT, List.of(folder));
            Iterable<String> options = Splitter.on(' ').omitEmptyStrings().split(flags);
            Path[] paths = sources.stream().map(folder::resolve).toArray(Path[]::new);
            JavaCompiler.CompilationTask task =
                    javac.getTask(said, files, null, options, null, files.getJavaFileObjects(paths));
            task.setLocale(Locale.ROOT);
            return task.call();
        }
    }
}
