package dev.tilemax.judge.program.process;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.io.Files;
import com.google.common.util.concurrent.ThreadFactoryBuilder;
import com.google.common.util.concurrent.Uninterruptibles;
import dev.tilemax.host.failure.Background;
import dev.tilemax.host.failure.Interrupted;
import java.io.EOFException;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.function.Function;

/**
 * An interpreter that stays alive, and runs a solution anew for each input. One thread at a time may use it.
 *
 * <p>For each byte on its standard input, the helper runs the solution on the file that {@link #INPUT_VARIABLE} names.
 * After the solution's output it writes {@link #END}, and then 0 if the solution ended well, or else 1.
 */
public final class WarmHelper implements AutoCloseable {
    public static final String INPUT_VARIABLE = "TILEMAX_INPUT";
    public static final String END = "\0end of run ";

    /** An answer is a number, so anything much longer is left to a fresh process. */
    private static final int LONGEST_OUTPUT = 4096;

    /** About what a new helper costs: for so long, a run that is no longer wanted is worth waiting for. */
    private static final Duration GRACE = Duration.ofMillis(200);

    /** A sandbox ends with the thread that started it, so one thread that never ends starts all helpers. */
    private static final ExecutorService STARTER = Executors.newSingleThreadExecutor(new ThreadFactoryBuilder()
            .setNameFormat("tilemax-starter")
            .setDaemon(true)
            .build());

    private final ProcessTree tree;
    private final File inputFile;
    private final OptionalLong memoryLimit;
    private boolean closed;

    /** Takes the command for a helper that can read a given file. */
    WarmHelper(Function<Path, ProcessBuilder> command, boolean inSandbox, OptionalLong memoryLimit) throws IOException {
        this.inputFile = File.createTempFile("tilemax-", ".in");
        this.memoryLimit = memoryLimit;
        ProcessBuilder builder = command.apply(inputFile.toPath()).redirectError(ProcessBuilder.Redirect.DISCARD);
        builder.environment().put(INPUT_VARIABLE, inputFile.getPath());
        try {
            this.tree = Objects.requireNonNull(
                    Uninterruptibles.getUninterruptibly(STARTER.submit(() -> new ProcessTree(builder, inSandbox))));
        } catch (ExecutionException e) {
            inputFile.delete();
            throw new IOException(e.getCause());
        }
    }

    /**
     * Returns what the solution prints, if it ends well. If it passes a limit or takes the helper down with it, the
     * helper is closed.
     */
    public Optional<String> run(String input, Duration timeLimit) {
        Future<Optional<String>> reply = Background.call("tilemax-helper", () -> exchange(input));
        ResourceWatch memory = new ResourceWatch(tree, memoryLimit);
        try {
            try {
                return reply.get(timeLimit.toNanos(), TimeUnit.NANOSECONDS);
            } catch (InterruptedException e) {
                Thread.currentThread().interrupt();
                Uninterruptibles.getUninterruptibly(reply, GRACE);
            }
        } catch (ExecutionException | TimeoutException e) {
            close();
        } finally {
            memory.stop();
        }
        Interrupted.check();
        return Optional.empty();
    }

    private Optional<String> exchange(String input) throws IOException {
        Files.asCharSink(inputFile, UTF_8).write(input);
        Process process = tree.root;
        process.getOutputStream().write('\n');
        process.getOutputStream().flush();
        InputStream replies = process.getInputStream();
        StringBuilder out = new StringBuilder();
        while (out.indexOf(END, out.length() - END.length()) < 0) {
            int next = replies.read();
            if (next < 0 || out.length() > LONGEST_OUTPUT) {
                throw new EOFException();
            }
            out.append((char) next);
        }
        return replies.read() == '0' ? Optional.of(out.substring(0, out.length() - END.length())) : Optional.empty();
    }

    public boolean isClosed() {
        return closed;
    }

    @Override
    public void close() {
        closed = true;
        tree.kill();
        inputFile.delete();
    }
}
