package dev.tilemax.cli.command.solve;

import com.google.common.util.concurrent.Uninterruptibles;
import dev.tilemax.cli.io.BoardFiles;
import dev.tilemax.cli.io.PlacedBoard;
import dev.tilemax.host.failure.Background;
import dev.tilemax.host.failure.Interrupted;
import dev.tilemax.host.run.SearchJob;
import dev.tilemax.host.run.SearchScheduler;
import java.util.concurrent.ArrayBlockingQueue;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import org.jspecify.annotations.Nullable;

/**
 * Reads boards on a thread of its own and starts their searches, so that waiting for input never holds back an answer.
 * It stays a bounded number of boards ahead, which keeps the memory constant.
 */
final class ReadAhead implements BoardFiles.Receiver, AutoCloseable {
    /** Enough that the other threads do not run dry behind one slow board. */
    private static final int BOARDS_AHEAD_PER_THREAD = 32;

    sealed interface InputEvent {}

    /** A board whose search is queued or under way. The cuts are null without {@code --cuts}. */
    record Task(PlacedBoard input, SearchJob job, @Nullable CutRecorder cuts) implements InputEvent {}

    /** The answer that the input notes for the previous board. It is sent apart, so no search waits for more input. */
    record NotedAnswer(long tile) implements InputEvent {}

    private record EndOfInput() implements InputEvent {}

    private final SolveCommand options;
    private final SearchScheduler searches;
    private final BlockingQueue<InputEvent> events;
    private final Future<?> reading;

    /** Starts to read. */
    ReadAhead(BoardFiles files, SolveCommand options, SearchScheduler searches, int threads) {
        this.options = options;
        this.searches = searches;
        this.events = new ArrayBlockingQueue<>(BOARDS_AHEAD_PER_THREAD * threads);
        this.reading = Background.call("tilemax-input", Executors.callable(() -> {
            try {
                files.read(options.files(), this);
            } finally {
                Uninterruptibles.putUninterruptibly(events, new EndOfInput());
            }
        }));
    }

    /** Returns the next task or noted answer, or null after the last. A fault in the input is thrown when its turn comes. */
    @Nullable
    InputEvent take() {
        InputEvent event;
        try {
            event = events.take();
        } catch (InterruptedException e) {
            throw new Interrupted();
        }
        if (event instanceof EndOfInput) {
            Background.await(reading);
            return null;
        }
        return event;
    }

    @Override
    public void close() {
        reading.cancel(true);
        events.clear(); // so that a reader that waits for room gets on, and ends at its next board
    }

    @Override
    public void accept(PlacedBoard input) {
        CutRecorder cuts = options.cuts ? new CutRecorder() : null;
        Uninterruptibles.putUninterruptibly(events, new Task(input, searches.submit(input.board(), cuts), cuts));
    }

    @Override
    public void acceptNotedAnswer(long answer) {
        Uninterruptibles.putUninterruptibly(events, new NotedAnswer(answer));
    }
}
