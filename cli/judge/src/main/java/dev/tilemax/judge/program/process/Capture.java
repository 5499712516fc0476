package dev.tilemax.judge.program.process;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.base.Utf8;
import com.google.common.util.concurrent.Uninterruptibles;
import dev.tilemax.host.failure.Background;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.Charset;
import java.util.function.ObjIntConsumer;

/** Reads one of a child's outputs to its end, on a thread of its own, or the child would block on a full pipe. */
final class Capture {
    /** How long to wait for the end of a pipe that a process beyond our reach may be holding open. */
    private static final int PATIENCE_TICKS = 20;

    private final Thread reader;

    /** Starts to hand the sink a buffer and the number of bytes in it, again and again. */
    Capture(InputStream stream, ObjIntConsumer<byte[]> sink) {
        reader = Background.start("tilemax-capture", () -> drain(stream, sink));
    }

    /** Waits for the end of the stream, in short steps so that being suspended uses up only one. */
    void finish() {
        for (int tick = 0; tick < PATIENCE_TICKS && reader.isAlive(); tick++) {
            Uninterruptibles.joinUninterruptibly(reader, RunningClock.TICK);
        }
    }

    /** Reads output as UTF-8 if it is that, and else in the system's encoding, such as CP949 on Korean Windows. */
    static String decode(byte[] bytes) {
        String system = System.getProperty("native.encoding", UTF_8.name());
        boolean utf8 = Utf8.isWellFormed(bytes) || !Charset.isSupported(system);
        return new String(bytes, utf8 ? UTF_8 : Charset.forName(system));
    }

    private static void drain(InputStream stream, ObjIntConsumer<byte[]> sink) {
        byte[] buffer = new byte[8192];
        try (stream) {
            for (int count = stream.read(buffer); count >= 0; count = stream.read(buffer)) {
                sink.accept(buffer, count);
            }
        } catch (IOException ignored) {
            // A pipe that closes under its reader has ended like any other.
        }
    }
}
