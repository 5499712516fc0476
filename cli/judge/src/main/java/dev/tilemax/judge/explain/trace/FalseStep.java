package dev.tilemax.judge.explain.trace;

import dev.tilemax.board.Board;
import dev.tilemax.board.Direction;
import dev.tilemax.board.MoveEngine;
import dev.tilemax.judge.explain.place.CodeRange;
import dev.tilemax.judge.explain.probe.Function;
import dev.tilemax.message.Message;
import dev.tilemax.message.Messages;
import java.util.Locale;
import java.util.Optional;

/**
 * The step at which a program goes wrong.
 *
 * @param after what the program made of {@code before}
 * @param move is empty if the run does not tell which was meant
 * @param culprit the code that made the step, if a run has shown which
 */
public record FalseStep(
        StepKind kind,
        Board before,
        Optional<Direction> move,
        Optional<RawBoard> after,
        Message explanation,
        Optional<Culprit> culprit)
        implements TraceReading {
    /** @param key names the sentence that says how {@code move} is known, if it is */
    static FalseStep illegal(RawBoard before, Optional<Direction> move, Visit after, String key) {
        Message seen = move.map(known -> Messages.get(key, after.moves(), Messages.nameOf(known)))
                .orElse(Messages.get("trace.illegal.unknown", after.moves()));
        return new FalseStep(
                StepKind.ILLEGAL_MOVE,
                before.toBoard().orElseThrow(),
                move,
                Optional.of(after.board()),
                Messages.get("trace.sentences", seen, Messages.get("trace.illegal.look")),
                Optional.empty());
    }

    static FalseStep missing(Board before, Direction move, Message explanation) {
        return new FalseStep(
                StepKind.MISSING_MOVE, before, Optional.of(move), Optional.empty(), explanation, Optional.empty());
    }

    static FalseStep ofMaximum(Board board, String key, long answer) {
        Message explanation = Messages.get(key, board.maxTile(), answer);
        return new FalseStep(
                StepKind.WRONG_MAXIMUM, board, Optional.empty(), Optional.empty(), explanation, Optional.empty());
    }

    /** Returns what {@code move} makes of {@code before}. */
    public Optional<Board> expected() {
        return move.map(direction -> MoveEngine.standard().move(before, direction));
    }

    FalseStep in(Optional<Culprit> code) {
        return new FalseStep(kind, before, move, after, explanation, code);
    }

    /**
     * The code that made a step.
     *
     * @param function the one in which the fault is, or in one that it calls; empty if there is a doubt, or it has no name
     * @param lines those that may hold the fault
     */
    public record Culprit(Optional<Function> function, CodeRange lines) {
        Culprit(Function function, CodeRange lines) {
            this(Optional.of(function).filter(known -> !known.name().isEmpty()), lines);
        }

        static Culprit among(CodeRange suspects) {
            return new Culprit(Optional.empty(), suspects);
        }

        static Culprit whole(Function function) {
            return new Culprit(function, function.lines());
        }
    }

    /** The ways in which a step can be false. */
    public enum StepKind {
        /** The program turned {@code before} into {@code after}, which no move does. */
        ILLEGAL_MOVE,
        /** The program never reached {@code expected}, which is on a winning way, with enough moves left. */
        MISSING_MOVE,
        /** The program reached {@code before}, but printed something other than its largest tile. */
        WRONG_MAXIMUM;

        /** Returns the name in JSON, such as "illegal-move". */
        public String id() {
            return name().toLowerCase(Locale.ROOT).replace('_', '-');
        }
    }
}
