package dev.tilemax.judge.explain.diagnosis;

import static dev.tilemax.judge.explain.mistake.MistakeVariant.EVERY_DIRECTION;

import com.google.common.collect.Sets;
import dev.tilemax.board.Direction;
import dev.tilemax.message.Message;
import dev.tilemax.message.Messages;
import java.util.List;
import java.util.Set;

/**
 * A mistake that a program has. The bundle has its texts under {@code mistake.ID}.
 *
 * @param directions those in which it is known to occur; all four for a mistake that is not tied to directions
 * @param cause what goes wrong, and in which directions
 */
public record NamedMistake(String id, Set<Direction> directions, Message cause) {
    public static NamedMistake inEveryDirection(String id) {
        return new NamedMistake(id, EVERY_DIRECTION, text(id, "cause"));
    }

    /**
     * @param possible the sets of directions that fit the answers
     * @param whole whether the mistakes that are named explain every answer
     */
    static NamedMistake of(SuspectedMistake suspected, List<Set<Direction>> possible, boolean whole) {
        // No answer shows whether the board is restored after the last direction, but programs treat all four alike.
        Set<Direction> certain = suspected.variant().exposesOrder() && possible.contains(EVERY_DIRECTION)
                ? EVERY_DIRECTION
                : Sets.immutableEnumSet(possible.stream().reduce(EVERY_DIRECTION, Sets::intersection));
        String id = suspected.mistake().id();
        Message cause = text(id, "cause");
        if (!certain.isEmpty() && !certain.equals(EVERY_DIRECTION)) {
            Message directions = certain.stream()
                    .map(Messages::nameOf)
                    .reduce((first, second) -> Messages.get("diagnosis.or", first, second))
                    .orElseThrow();
            String key = possible.stream().allMatch(certain::equals) ? "diagnosis.only" : "diagnosis.atLeast";
            cause = Messages.get(key, cause, directions);
        }
        return new NamedMistake(id, certain, whole ? cause : Messages.get("diagnosis.partial", cause));
    }

    /** Returns a sentence that shows the wrong result beside the right one. */
    public Message example() {
        return text(id, "example");
    }

    /** Returns what to look for in the code. */
    public Message lookFor() {
        return text(id, "lookFor");
    }

    /** Returns the directions as letters, such as {@code RD}. */
    public String letters() {
        return Direction.letters(directions.stream().sorted().toList());
    }

    private static Message text(String id, String part) {
        return Messages.get("mistake." + id + "." + part);
    }
}
