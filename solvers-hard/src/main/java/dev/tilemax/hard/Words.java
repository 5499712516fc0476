package dev.tilemax.hard;

import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import java.nio.ByteOrder;

/** Compares eight cells at once, as the bytes of one {@code long} (SIMD within a register). Every cell is below 128. */
final class Words {
    private static final VarHandle VIEW = MethodHandles.byteArrayViewVarHandle(long[].class, ByteOrder.LITTLE_ENDIAN);
    private static final long ONES = 0x0101010101010101L;
    private static final long TOPS = 0x8080808080808080L;

    /** Multiplying by this moves the top bit of each byte into the highest byte. */
    private static final long GATHER_TOPS = 0x0002040810204081L;

    private Words() {}

    /** Returns the eight cells from an index on, the first in the lowest byte. */
    static long get(byte[] cells, int index) {
        return (long) VIEW.get(cells, index);
    }

    /** Returns a bit for each of the 64 cells from an index on: does it hold the value? */
    static long holding(byte[] cells, int index, int value) {
        long bits = 0;
        for (int i = 0; i < 64; i += 8) {
            bits |= zeros(get(cells, index + i) ^ (value * ONES)) << i;
        }
        return bits;
    }

    /** Returns a bit for each of the 64 cells from an index on: does it equal the next cell? */
    static long equalToNext(byte[] cells, int index) {
        long bits = 0;
        for (int i = 0; i < 64; i += 8) {
            bits |= zeros(get(cells, index + i) ^ get(cells, index + i + 1)) << i;
        }
        return bits;
    }

    /** Copies cells, but at least 64, so it may overwrite cells past the end. A steady length keeps branches predictable. */
    static void copy(byte[] from, int read, byte[] to, int write, int count) {
        System.arraycopy(from, read, to, write, Math.max(count, 64));
    }

    /** Returns a bit for each byte: is it 0? Only then does subtracting it from 128 leave the top bit standing. */
    private static long zeros(long word) {
        return (((TOPS - word) & TOPS) * GATHER_TOPS) >>> 56;
    }
}
