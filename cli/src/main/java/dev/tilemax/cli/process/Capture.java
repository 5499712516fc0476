package dev.tilemax.cli.process;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.util.concurrent.Uninterruptibles;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.time.Duration;

/** Keeps the start of a child's output. It reads the rest as well, or the child would block on a full pipe. */
final class Capture {
    /** How long to wait for the end of a pipe that a process beyond our reach may be holding open. */
    private static final Duration PATIENCE = Duration.ofSeconds(1);

    private final ByteArrayOutputStream kept = new ByteArrayOutputStream();
    private final Thread reader;
    private volatile boolean overflowed;

    private Capture(InputStream stream, int limitBytes, Runnable onOverflow) {
        reader = new Thread(() -> drain(stream, limitBytes, onOverflow), "tilemax-capture");
    }

    static Capture start(InputStream stream, int limitBytes, Runnable onOverflow) {
        Capture capture = new Capture(stream, limitBytes, onOverflow);
        capture.reader.setDaemon(true);
        capture.reader.start();
        return capture;
    }

    /** Waits for the end of the stream, and returns what was kept. */
    String finish() {
        Uninterruptibles.joinUninterruptibly(reader, PATIENCE);
        return kept.toString(UTF_8);
    }

    boolean overflowed() {
        return overflowed;
    }

    private void drain(InputStream stream, int limitBytes, Runnable onOverflow) {
        byte[] buffer = new byte[8192];
        try (stream) {
            for (int count = stream.read(buffer); count >= 0; count = stream.read(buffer)) {
                int room = limitBytes - kept.size();
                kept.write(buffer, 0, Math.min(count, room));
                if (count > room && !overflowed) {
                    overflowed = true;
                    onOverflow.run();
                }
            }
        } catch (IOException ignored) {
            // A pipe that closes under its reader has ended like any other.
        }
    }
}
