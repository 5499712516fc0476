package dev.tilemax.cli.judge.diagnosis;

import java.util.Locale;

/** The mistakes that the judge can name. {@link MistakeModels} says how each behaves. */
public enum Mistake {
    MERGES_TWICE(
            "A tile made by a merge merges again with the next tile, in the same move.",
            "2 2 4 moved left should give 4 4 0, but gives 8 0 0."),
    CASCADES(
            "A tile made by a merge merges again with the tile nearer the wall, in the same move.",
            "4 2 2 moved left should give 4 4 0, but gives 8 0 0."),
    WRONG_END(
            "Right and down pair tiles from the far end, but the pair nearest the wall merges first.",
            "2 2 2 moved right should give 0 2 4, but gives 0 4 2."),
    GAP_BLOCKS_MERGE(
            "Tiles merge before they slide, so only those that already touch can merge.",
            "2 0 2 moved left should give 4 0 0, but gives 2 2 0."),
    GAP_AFTER_MERGE(
            "Tiles do not slide again after a merge, so the gap that it leaves stays open.",
            "2 2 4 moved left should give 4 4 0, but gives 4 0 4."),
    ONE_MERGE_PER_LINE(
            "A row or column stops at its first merge, but every pair in it should merge.",
            "2 2 4 4 moved left should give 4 8 0 0, but gives 4 4 4 0."),
    BOARD_NOT_RESTORED(
            "Each direction starts from the board that the last one left, as it does after a shallow copy.",
            "Trying left and then right on 2 2 4 should give 4 4 0 and 0 4 4, but the second gives 0 0 8."),
    START_IGNORED(
            "The largest tile is recorded only when tiles merge, so one that is there from the start is missed.",
            "A lone 16 should give 16, but gives 0."),
    LEAF_ONLY(
            "Moves that change nothing are skipped, but the largest tile is recorded only after the last move.",
            "A board that cannot move, such as a 2 on a board of size 1, should give 2, but gives 0."),
    ONE_MOVE_SHORT(
            "The search stops one move early: check where its count starts and how it is compared.",
            "With a limit of two moves, 2 2 4 should give 8, but gives 4."),
    ONE_MOVE_LONG(
            "The search makes one move too many: check where its count starts and how it is compared.",
            "With a limit of one move, 2 2 4 should give 4, but gives 8."),
    GREEDY(
            "Only the move with the most merges is followed, but a move with fewer can lead to a larger tile.",
            "A row 2 2 2 2 offers two merges, and so wins over a column 64 64 that offers one."),
    MERGING_MOVES_ONLY(
            "Moves that merge nothing are dropped, but such a move can line tiles up for the next.",
            "0 0 2 moved left merges nothing, yet it puts the 2 in line with a 2 in the first column."),
    PER_DEPTH_BEST(
            "A branch is cut when its largest tile is below the best seen at that depth, but it can still overtake.",
            "4 4 4 4 trails a lone 8 now, yet makes 16 in two moves.");

    private final String cause;
    private final String example;

    Mistake(String cause, String example) {
        this.cause = cause;
        this.example = example;
    }

    /** Returns the name that scripts rely on, such as {@code merges-twice}. */
    public String id() {
        return name().toLowerCase(Locale.ROOT).replace('_', '-');
    }

    /** Returns one line on what goes wrong. */
    public String cause() {
        return cause;
    }

    /** Returns one line that shows it. */
    public String example() {
        return example;
    }
}
