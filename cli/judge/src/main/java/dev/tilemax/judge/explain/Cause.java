package dev.tilemax.judge.explain;

import dev.tilemax.board.Direction;
import dev.tilemax.judge.explain.diagnosis.NamedMistake;
import dev.tilemax.judge.explain.place.SourceLine;
import dev.tilemax.judge.explain.trace.FalseStep;
import dev.tilemax.judge.explain.trace.TraceReading;
import dev.tilemax.message.Message;
import dev.tilemax.message.Messages;
import java.util.Optional;

/** One thing that is wrong with a solution, or a step toward finding it. */
public sealed interface Cause {
    /** Names it in a few words for a table, if it is a fault that has been found. */
    default Optional<Message> label() {
        return Optional.empty();
    }

    /** The causes after this one were found in a {@link LoweredCopy}, which fails on a board of its own. */
    record AtLowerDepth(int depth, SourceLine constant, Finding finding) implements Cause {}

    /** The causes after this one were found by taking the last number that the program prints for its answer. */
    record ByLastNumber(Finding finding) implements Cause {}

    /** The program uses a file on its author's machine. */
    record LocalFile(String id, SourceLine line) implements Cause {
        @Override
        public Optional<Message> label() {
            return Optional.of(Messages.get("label." + id));
        }
    }

    /** The program answers as one with a known mistake does. */
    record KnownMistake(NamedMistake mistake) implements Cause {
        @Override
        public Optional<Message> label() {
            Message name = Messages.get("label." + mistake.id());
            boolean everywhere = mistake.letters().length() == Direction.values().length;
            return Optional.of(everywhere ? name : Messages.get("label.directions", name, mistake.letters()));
        }
    }

    /** What the output shows about a failure that no known mistake explains. */
    record Clue(Message text) implements Cause {}

    /**
     * A line that a run has shown to be wrong.
     *
     * @param fault how, as its messages are named: crash, memory, warning, limit or output
     */
    record FaultyLine(String fault, SourceLine line) implements Cause {
        @Override
        public Optional<Message> label() {
            return Optional.of(line.describe("mark." + fault));
        }
    }

    /** What the boards that the program went through show. */
    record Traced(TraceReading reading) implements Cause {
        @Override
        public Optional<Message> label() {
            return reading instanceof FalseStep step
                    ? Optional.of(Messages.get("label." + step.kind().id()))
                    : Optional.empty();
        }
    }

    /** Nothing explains a wrong number, so the author should add this line to the program. */
    record TraceWanted(String traceLine) implements Cause {}

    /** Time fails the solution, here or on the online judge. A solver gets no advice. */
    record Slow(Optional<Advice> advice, boolean nearTheLimit) implements Cause {
        @Override
        public Optional<Message> label() {
            if (nearTheLimit) {
                return Optional.of(Messages.get("mark.near"));
            }
            return Optional.of(advice.stream()
                    .flatMap(given -> given.missing().stream())
                    .map(pruning -> Messages.get("label." + pruning.id()))
                    .reduce((first, second) -> Messages.get("label.both", first, second))
                    .map(missing -> Messages.get("mark.slow.lacks", missing))
                    .orElse(Messages.get("mark.slow")));
        }
    }
}
