package dev.tilemax.cli.judge.model;

import java.util.Arrays;

/** The steps that right and wrong moves are made of. */
public final class LineRules {
    /** Closes every gap. */
    public static final LineRule SLIDE = LineRules::slide;

    /** Merges touching pairs, which leaves a gap behind each. */
    public static final LineRule MERGE = mergeAtMost(Integer.MAX_VALUE);

    /** The move as the problem defines it. */
    public static final LineRule CORRECT = betweenSlides(MERGE);

    /** Merges pairs, and lets a new tile take the next one too. */
    public static final LineRule MERGE_ONWARD = line -> remerge(line, true, false);

    /** Merges pairs, and lets a new tile join those nearer the wall too. */
    public static final LineRule MERGE_BACKWARD = line -> remerge(line, false, true);

    /** Merges pairs, and lets a new tile merge again on either side. */
    public static final LineRule MERGE_BOTH_WAYS = line -> remerge(line, true, true);

    private LineRules() {}

    /** Makes a whole move out of a way to merge. */
    public static LineRule betweenSlides(LineRule merge) {
        return SLIDE.then(merge).then(SLIDE);
    }

    /** Merges only the first few touching pairs. */
    public static LineRule mergeAtMost(int pairs) {
        return line -> {
            int merged = 0;
            for (int i = 0; i + 1 < line.length && merged < pairs; i++) {
                if (line[i] != 0 && line[i] == line[i + 1]) {
                    line[i]++;
                    line[i + 1] = 0;
                    merged++;
                }
            }
        };
    }

    /** Repeats a rule until the line stays as it is. */
    public static LineRule untilSettled(LineRule rule) {
        return line -> {
            byte[] before;
            do {
                before = line.clone();
                rule.apply(line);
            } while (!Arrays.equals(before, line));
        };
    }

    private static void slide(byte[] line) {
        int free = 0;
        for (int i = 0; i < line.length; i++) {
            byte tile = line[i];
            if (tile != 0) {
                line[i] = 0;
                line[free++] = tile;
            }
        }
    }

    /** Piles the tiles up against the wall, one by one. */
    private static void remerge(byte[] line, boolean onward, boolean backward) {
        int top = -1;
        boolean topMayMerge = false;
        for (int i = 0; i < line.length; i++) {
            byte tile = line[i];
            line[i] = 0;
            if (topMayMerge && line[top] == tile) {
                line[top]++;
                topMayMerge = onward;
                while (backward && top > 0 && line[top - 1] == line[top]) {
                    line[top--] = 0;
                    line[top]++;
                }
            } else if (tile != 0) {
                line[++top] = tile;
                topMayMerge = true;
            }
        }
    }
}
