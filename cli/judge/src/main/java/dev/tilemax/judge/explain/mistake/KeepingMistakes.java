package dev.tilemax.judge.explain.mistake;

import static dev.tilemax.judge.explain.mistake.MistakeVariant.EVERY_DIRECTION;
import static dev.tilemax.judge.explain.mistake.MistakeVariant.HORIZONTAL;
import static dev.tilemax.judge.explain.mistake.MistakeVariant.VERTICAL;
import static dev.tilemax.judge.explain.mistake.MistakeVariant.ofKeeping;

import dev.tilemax.board.Direction;
import dev.tilemax.judge.explain.mistake.Mistake.Context;
import dev.tilemax.judge.explain.model.Grid;
import dev.tilemax.judge.explain.model.Keeping;
import dev.tilemax.judge.explain.model.Merging;
import dev.tilemax.judge.explain.model.MoveRule;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Mistakes in how a search keeps its board, and what belongs to it, while it tries one direction after another. */
final class KeepingMistakes {
    static final List<Mistake> ALL = List.of(
            Mistake.of("stale-merge-flags", KeepingMistakes::staleMergeFlags),
            Mistake.of("board-not-restored", KeepingMistakes::boardNotRestored, "rows-shared", "shared-backup"),
            Mistake.of("rows-shared", KeepingMistakes::rowsShared, "shared-backup"),
            Mistake.of("shared-backup", KeepingMistakes::sharedBackup));

    /** Copies of one level, in Python, Java and JavaScript. The group is the name of what is copied. */
    private static final List<Pattern> SHALLOW_COPIES = List.of(
            Pattern.compile("\\b(\\w+)(?:\\[::?]|\\.(?:copy|clone|slice)\\(\\))"),
            Pattern.compile("(?:\\b(?:copy|list|copyOf|arraycopy)\\(|\\[\\.\\.\\.|\\[\\*)(\\w+)\\s*[,)\\]]"));

    private static final Pattern ROW_NAME = Pattern.compile("(?i)(?:\\w+_)?(?:row|line|col|column)");

    private KeepingMistakes() {}

    /** A table of "already merged" flags is not cleared before every move. */
    private static List<MistakeVariant> staleMergeFlags() {
        Merging flagged = KeepingMistakes::moveWithFlags;
        UnaryOperator<MoveRule> withFlags = rule -> rule.withoutSlides().withMerging(flagged);
        Keeping global = attempt -> attempt.own().withFlagsOf(attempt.leftBehind());
        ClearedOnEntry perCall = attempt -> attempt.own().withFlagsOf(attempt.moved());
        ClearedOnEntry globalButCleared = global::after;
        Keeping clearedOnReturn = attempt -> attempt.own().withoutFlags();
        return Stream.of(Keeping.COPIES, global, perCall, globalButCleared, clearedOnReturn)
                .map(keeping -> new MistakeVariant(
                        EVERY_DIRECTION,
                        model -> model.withRules(EVERY_DIRECTION, withFlags).withKeeping(keeping),
                        /* exposesOrder= */ keeping != Keeping.COPIES,
                        /* exposesBound= */ false))
                .toList();
    }

    /** Each call clears the flags of the board that it is handed. */
    private interface ClearedOnEntry extends Keeping {
        @Override
        default Grid onEntry(Grid grid) {
            return grid.withoutFlags();
        }
    }

    /** Makes the whole move. A flag stays in its cell when the tile moves on, and no tile merges into such a cell. */
    private static void moveWithFlags(byte[] line, int limit) {
        int top = -1;
        for (int i = 0; i < line.length; i++) {
            int tile = line[i] & Grid.EXPONENT;
            line[i] = (byte) (line[i] & Grid.FLAG);
            if (tile == 0) {
                continue;
            }
            if (top >= 0 && (line[top] & Grid.FLAG) == 0 && line[top] == tile && tile <= limit) {
                line[top] = (byte) ((tile + 1) | Grid.FLAG);
            } else {
                top++;
                line[top] = (byte) (line[top] | tile);
            }
        }
    }

    /** A move changes the very board that the next direction needs. */
    private static List<MistakeVariant> boardNotRestored(Context context) {
        List<MistakeVariant> variants = new ArrayList<>();
        for (Set<Direction> directions : MistakeVariant.DIRECTION_SETS) {
            variants.add(ofKeeping(directions, Keeping.Attempt::moved)); // Only the deeper call gets a copy.
        }
        if (!copiesOuterList(context.source())) {
            variants.addAll(withoutCopies());
        }
        return variants;
    }

    /**
     * A copy of the board shares its rows with the original.
     *
     * <p>If every move writes into the rows, the program answers just like one that copies nothing, and only its source
     * tells the two apart. If the moves along one axis build new rows, only those along the other do harm.
     */
    private static List<MistakeVariant> rowsShared(Context context) {
        List<MistakeVariant> variants =
                new ArrayList<>(copiesOuterList(context.source()) ? withoutCopies() : List.of());
        variants.add(ofKeeping(VERTICAL, Keeping.Attempt::leftBehind));
        variants.add(ofKeeping(HORIZONTAL, Keeping.Attempt::leftBehind));
        return variants;
    }

    /** Returns the programs that never copy anything: one that recurses, and one that loops over sequences. */
    private static List<MistakeVariant> withoutCopies() {
        return List.of(
                ofKeeping(EVERY_DIRECTION, Keeping.Attempt::leftBehind),
                MistakeVariant.of(model -> model.withKeeping(Keeping.ACROSS_SEQUENCES))
                        .exposingOrder());
    }

    static boolean copiesOuterList(String source) {
        return SHALLOW_COPIES.stream()
                .flatMap(copy -> copy.matcher(source).results())
                .anyMatch(copy -> isBoard(copy.group(1), source));
    }

    /** Takes a name for a board if it has two indices or is a parameter, unless it stands for a row. */
    private static boolean isBoard(String name, String source) {
        boolean row = ROW_NAME.matcher(name).matches() || occurs("\\bfor " + name + " in\\b", source);
        return !row
                && occurs(
                        "\\[]\\s*\\[]\\s*" + name + "\\b|\\b" + name + "\\[[^\\]\\n]*]\\s*\\[|\\bdef \\w+\\([^)]*\\b"
                                + name + "\\b",
                        source);
    }

    private static boolean occurs(String pattern, String source) {
        return Pattern.compile(pattern).matcher(source).find();
    }

    /** The search is recursive, but its spare board is global. */
    private static List<MistakeVariant> sharedBackup() {
        Keeping backup = attempt -> attempt.deeper() == null ? attempt.own() : attempt.deeper();
        // Each move is written into the global board, which is then the deeper call's own. Only the input stays whole.
        Keeping scratch = attempt -> attempt.outermost() ? attempt.own() : attempt.leftBehind();
        return List.of(ofKeeping(EVERY_DIRECTION, backup), ofKeeping(EVERY_DIRECTION, scratch));
    }
}
