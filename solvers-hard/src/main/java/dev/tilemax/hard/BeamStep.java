package dev.tilemax.hard;

import dev.tilemax.hard.BeamNode.MoveChain;
import dev.tilemax.spi.Search;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import org.jspecify.annotations.Nullable;

/** One move of a {@link BeamSearch}, on all threads: finds the successors of a beam that the prunings allow. */
final class BeamStep implements Runnable {
    private static final int NODES_PER_BATCH = 128;

    /** With fewer, a thread would cost more than it saves. */
    private static final int NODES_PER_THREAD = 512;

    private final Search search;
    private final Prunings prunings;
    private final Repeats repeats;
    private final List<BeamNode> beam;
    private final long target;
    private final int movesMade;
    private final int movesLeft;
    private final HelperThreads threads = new HelperThreads(this);
    private final AtomicInteger taken = new AtomicInteger();
    private final List<BeamNode> successors = new ArrayList<>();

    /** {@code movesMade} counts this move too. Move 1 starts from the board, and ignores the beam. */
    BeamStep(Search search, Goal goal, Repeats repeats, List<BeamNode> beam, int movesMade) {
        this.search = search;
        this.prunings = Prunings.of(search);
        this.repeats = repeats;
        this.beam = beam;
        this.target = goal.target(search);
        this.movesMade = movesMade;
        this.movesLeft = goal.moves(search) - movesMade;
    }

    /** Offers every improvement, and returns the successors; or null, if the search was stopped. */
    @Nullable
    List<BeamNode> successors() {
        if (movesMade == 1) {
            new Expander().start();
        } else {
            threads.run(Math.min(search.threads(), 1 + beam.size() / NODES_PER_THREAD));
        }
        return threads.cancelled() ? null : successors;
    }

    /** One thread's share: it takes batches from the beam until none is left. */
    @Override
    public void run() {
        Expander expander = new Expander();
        int from;
        while ((from = taken.getAndAdd(NODES_PER_BATCH)) < beam.size()) {
            if (threads.cancelled() || search.shouldStop()) {
                threads.cancel();
                return;
            }
            for (BeamNode node : beam.subList(from, Math.min(from + NODES_PER_BATCH, beam.size()))) {
                expander.expand(node);
            }
            expander.flush();
        }
    }

    /** One thread's buffers, and what it has found. */
    private final class Expander {
        private final int size = search.board().size();
        private final PackedLines lines = new PackedLines(size);
        private final PackedLines crossed = new PackedLines(size);
        private final Slide slide = new Slide(size);
        private final Slide nextSlide = new Slide(size);
        private final StockBound bound = new StockBound(size);
        private final Counters counters = new Counters();
        private final List<BeamNode> found = new ArrayList<>();
        private final @Nullable CutReporter reporter = CutReporter.of(search);

        void start() {
            consider(PackedLines.of(search.board(), false), null, 0);
            consider(PackedLines.of(search.board(), true), null, 0);
            flush();
        }

        void expand(BeamNode node) {
            lines.restore(node.cells(), node.vertical());
            slide.play(lines);
            for (Wall wall : Wall.values()) {
                MoveChain path = new MoveChain(node.path(), wall.direction(node.vertical()));
                crossed.transpose(slide.toward(wall), wall);
                consider(crossed, path, node.points());
                if (prunings.repeats() && Repeats.sameAxisRepeats(slide, wall)) {
                    counters.axesCutAsRepeats++;
                    if (reporter != null) {
                        reporter.sameAxis(MoveChain.toList(path), node.vertical(), slide);
                    }
                } else {
                    consider(slide.toward(wall), path, node.points());
                }
            }
        }

        void flush() {
            synchronized (successors) {
                successors.addAll(found);
            }
            found.clear();
            counters.flushTo(search);
        }

        /** Plays the lines, offers an improvement, and keeps them as a successor unless they are pruned. */
        private void consider(PackedLines reached, @Nullable MoveChain path, long points) {
            // In breadth-first order every earlier visit had at least as many moves left, so all are recorded with 1.
            if (prunings.repeats() && repeats.visitedBefore(reached, 1)) {
                counters.axesCutAsRepeats++;
                if (reporter != null) {
                    reporter.transposition(MoveChain.toList(path), reached.vertical);
                }
                return;
            }
            nextSlide.play(reached);
            counters.boards += 2;
            if (search.improves(nextSlide.largestMade(), movesMade)) {
                search.offer(MoveChain.toList(new MoveChain(path, Wall.START.direction(reached.vertical))));
            }
            if (movesLeft == 0) {
                return;
            }
            if (prunings.bound() && bound.cutsAllAfter(nextSlide, target, movesLeft)) {
                counters.axesCutByBound++;
                if (reporter != null) {
                    reporter.boundAhead(MoveChain.toList(path), reached.vertical, bound.largestStock(), target);
                }
                return;
            }
            found.add(new BeamNode(reached.save(), reached.vertical, path, points + nextSlide.points()));
        }
    }
}
