package dev.tilemax.judge.program;

import dev.tilemax.judge.program.process.Program;
import dev.tilemax.judge.program.process.WarmHelper;
import java.io.ByteArrayOutputStream;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.PrintStream;
import java.lang.reflect.Method;
import java.net.URI;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;

/**
 * The main class of a {@link WarmHelper} for Java. It runs in the solution's JVM, not in the judge's, and loads the
 * solution's classes anew for each input, so that no static field survives a run.
 */
final class JavaWarmHelper extends ThreadGroup {
    static final String CLASSES_VARIABLE = "CLASSPATH";

    private final String mainClass;
    private volatile boolean failed;

    private JavaWarmHelper(String mainClass) {
        super("main");
        this.mainClass = mainClass;
    }

    /** Returns the jar or folder that holds this class. */
    static Path classPath() {
        URL jar = JavaWarmHelper.class.getProtectionDomain().getCodeSource().getLocation();
        return new File(URI.create(jar.toString()).getSchemeSpecificPart()).toPath();
    }

    /** Takes the solution's main class, which is in the folder that {@link #CLASSES_VARIABLE} names. */
    public static void main(String[] arguments) throws IOException, InterruptedException {
        InputStream requests = System.in;
        PrintStream replies = System.out;
        while (requests.read() >= 0) {
            // A solution may close any of its streams, so each run gets its own.
            ByteArrayOutputStream out = new ByteArrayOutputStream();
            System.setOut(new PrintStream(out));
            System.setErr(new PrintStream(OutputStream.nullOutputStream()));
            JavaWarmHelper run = new JavaWarmHelper(arguments[0]);
            try (InputStream input = Files.newInputStream(Path.of(System.getenv(WarmHelper.INPUT_VARIABLE)))) {
                System.setIn(input);
                new Thread(run, run::callMain, "main", Program.STACK_BYTES).start();
                run.awaitThreads();
            }
            out.writeTo(replies);
            replies.append(WarmHelper.END).append(run.failed ? '1' : '0').flush();
        }
    }

    private void callMain() {
        try {
            URL[] folder = {new File(System.getenv(CLASSES_VARIABLE)).toURI().toURL()};
            ClassLoader loader = new URLClassLoader(folder, ClassLoader.getPlatformClassLoader());
            Method main = loader.loadClass(mainClass).getMethod("main", String[].class);
            main.setAccessible(true);
            main.invoke(null, (Object) new String[0]);
        } catch (IOException | ReflectiveOperationException e) {
            failed = true;
        }
    }

    /** A solution may leave its work to a thread of its own, for a larger stack. */
    private void awaitThreads() throws InterruptedException {
        Thread[] threads = new Thread[activeCount() + 1];
        for (int i = enumerate(threads) - 1; i >= 0; i--) {
            if (!threads[i].isDaemon()) {
                threads[i].join();
                awaitThreads();
            }
        }
    }

    @Override
    public void uncaughtException(Thread thread, Throwable error) {
        failed = true;
    }
}
