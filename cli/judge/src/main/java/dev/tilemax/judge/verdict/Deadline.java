package dev.tilemax.judge.verdict;

import com.google.common.base.Stopwatch;
import com.google.common.collect.Streams;
import java.time.Duration;
import java.util.Iterator;

/** A time, counted from the making of this object, after which no further board is started. */
public final class Deadline {
    private final Stopwatch watch = Stopwatch.createStarted();
    private final Duration allowance;
    private volatile boolean missed;

    public Deadline(Duration allowance) {
        this.allowance = allowance;
    }

    /** Returns the items that are asked for in time. */
    public <T> Iterator<T> limit(Iterator<T> items) {
        return Streams.stream(items).takeWhile(item -> allowsMore()).iterator();
    }

    /** Tells whether there is time for a further item. If not, that item counts as held back. */
    public boolean allowsMore() {
        if (watch.elapsed().compareTo(allowance) >= 0) {
            missed = true;
        }
        return !missed;
    }

    /** Tells whether an item has been held back. */
    public boolean missed() {
        return missed;
    }
}
