package dev.tilemax.hard;

/**
 * Remembers, for keys of 128 bits, the most moves left at any visit. It grows with need up to a ceiling, and then forgets
 * the visits that had the fewest moves left, which are the cheapest to repeat.
 *
 * <p>It is a hash table with linear probing, divided into segments with a lock each, so that no thread sees half an entry
 * and threads seldom wait. An entry has two words: the key, with the moves left in place of its ten lowest bits. Eight of
 * those bits choose the segment, so 126 bits of the key are compared.
 */
final class TranspositionTable {
    private static final int SEGMENTS = 256;
    private static final int ENTRY_BYTES = 16;
    private static final long MOVES_MASK = 0x3FF;

    /**
     * How many slots are probed for a key in a full table, and how many a segment starts with. Sizes of 7 × 2^k stay
     * just under a power of two, so that an array does not spill into a second region of the garbage collector.
     */
    private static final int WINDOW = 7;

    private final Segment[] segments = new Segment[SEGMENTS];
    private final int mostSlots;
    private volatile boolean full;

    /** Whatever the ceiling, the empty table takes 28 KiB. */
    TranspositionTable(long memoryBytes) {
        mostSlots = (int) Math.min(1 << 26, memoryBytes / SEGMENTS / ENTRY_BYTES);
        for (int i = 0; i < SEGMENTS; i++) {
            segments[i] = new Segment();
        }
    }

    /** Records a visit with 1 to 1023 moves left, and tells whether an earlier one had at least as many. */
    boolean visit(long high, long low, int movesLeft) {
        return segments[(int) (low & (SEGMENTS - 1))].visit(high, low & ~MOVES_MASK, movesLeft);
    }

    /** Tells whether a segment has reached its ceiling. Until then, nothing is forgotten. */
    boolean isFull() {
        return full;
    }

    private final class Segment {
        /** Per slot, the high word, then the low word with the moves left in its last ten bits. Empty slots have 0 moves. */
        private long[] words = new long[2 * WINDOW];

        private int used;

        synchronized boolean visit(long high, long low, int movesLeft) {
            int slot = find(high, low);
            long moves = words[slot + 1] & MOVES_MASK;
            if (moves >= movesLeft && holds(slot, high, low)) {
                return true;
            }
            words[slot] = high;
            words[slot + 1] = low | movesLeft;
            if (moves == 0) {
                used++;
                makeRoom();
            }
            return false;
        }

        /** Returns the key's slot, or else an empty one, or else the one least worth keeping. */
        private int find(long high, long low) {
            int weakest = -1;
            long weakestMoves = Long.MAX_VALUE;
            int home = 2 * Math.floorMod(high, words.length / 2);
            int window = full ? WINDOW : words.length / 2;
            for (int i = 0; i < window; i++) {
                int slot = home + 2 * i < words.length ? home + 2 * i : home + 2 * i - words.length;
                long moves = words[slot + 1] & MOVES_MASK;
                if (moves == 0 || holds(slot, high, low)) {
                    return slot;
                }
                if (moves < weakestMoves) {
                    weakest = slot;
                    weakestMoves = moves;
                }
            }
            return weakest;
        }

        private boolean holds(int slot, long high, long low) {
            return words[slot] == high && (words[slot + 1] & ~MOVES_MASK) == low;
        }

        private void makeRoom() {
            int slots = words.length / 2;
            if (2 * slots <= mostSlots && used > slots / 2) {
                grow();
            } else if (used == slots * 3 / 4) {
                full = true;
            }
        }

        private void grow() {
            long[] old = words;
            words = new long[2 * old.length];
            used = 0;
            for (int slot = 0; slot < old.length; slot += 2) {
                if (old[slot + 1] != 0) {
                    visit(old[slot], old[slot + 1] & ~MOVES_MASK, (int) (old[slot + 1] & MOVES_MASK));
                }
            }
        }
    }
}
