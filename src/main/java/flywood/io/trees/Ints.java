package flywood.io.trees;

import java.util.Arrays;

/** A column of ints or floats that grows a block at a time, so that ten million rows are never copied or doubled. */
final class Ints {
    private static final int SHIFT = 13;
    private static final int MASK = (1 << SHIFT) - 1;

    private int[][] blocks = new int[4][];
    private int size;

    void add(int value) {
        if ((size & MASK) == 0) {
            blocks = size >> SHIFT == blocks.length ? Arrays.copyOf(blocks, 2 * blocks.length) : blocks;
            blocks[size >> SHIFT] = new int[MASK + 1];
        }
        set(size++, value);
    }

    void addFloat(double value) {
        add(Float.floatToRawIntBits((float) value));
    }

    int get(int row) {
        return blocks[row >> SHIFT][row & MASK];
    }

    float getFloat(int row) {
        return Float.intBitsToFloat(get(row));
    }

    void clearFloat(int row) {
        set(row, Float.floatToRawIntBits(Float.NaN));
    }

    private void set(int row, int value) {
        blocks[row >> SHIFT][row & MASK] = value;
    }

    int size() {
        return size;
    }
}
