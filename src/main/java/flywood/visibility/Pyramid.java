package flywood.visibility;

import java.util.stream.IntStream;

/** A grid with ever coarser copies above it, down to one value: a quadtree without pointers. Each holds a maximum. */
final class Pyramid {
    @FunctionalInterface
    interface Values {
        float at(int column, int row);
    }

    static final float NOTHING = Float.NEGATIVE_INFINITY;

    private final int columns;
    private final int rows;
    private final float[][] levels;

    /** Fills the finest level, on all cores, and leaves the others for {@link #fill} or {@link #gather}. */
    Pyramid(int columns, int rows, Values finest) {
        this.columns = columns;
        this.rows = rows;
        levels = new float[33 - Integer.numberOfLeadingZeros(Math.max(columns, rows) - 1)][];
        fill(0, finest);
    }

    void fill(int level, Values values) {
        int width = columns(level);
        float[] filled = new float[width * rows(level)];
        IntStream.range(0, rows(level)).parallel().forEach(row -> {
            for (int column = 0; column < width; column++) {
                filled[row * width + column] = values.at(column, row);
            }
        });
        levels[level] = filled;
    }

    /** Fills every coarser level with the greatest of the four values below. */
    Pyramid gather() {
        for (int level = 1; level <= top(); level++) {
            int below = level - 1;
            fill(level, (column, row) -> max(below, 2 * column, 2 * row, 2 * column + 1, 2 * row + 1));
        }
        return this;
    }

    /** The greatest value in a block, ends included. */
    float max(int level, int firstColumn, int firstRow, int lastColumn, int lastRow) {
        float max = NOTHING;
        for (int row = firstRow; row <= lastRow; row++) {
            for (int column = firstColumn; column <= lastColumn; column++) {
                max = Math.max(max, get(level, column, row));
            }
        }
        return max;
    }

    /** The value, or {@link #NOTHING} off the grid. A level below 0 subdivides the finest one. */
    float get(int level, int column, int row) {
        if (level < 0) {
            return get(0, column >> -level, row >> -level);
        }
        return contains(level, column, row) ? levels[level][row * columns(level) + column] : NOTHING;
    }

    private boolean contains(int level, int column, int row) {
        return column >= 0 && row >= 0 && column < columns(level) && row < rows(level);
    }

    /** The level with a single value. */
    int top() {
        return levels.length - 1;
    }

    private int columns(int level) {
        return ((columns - 1) >> level) + 1;
    }

    private int rows(int level) {
        return ((rows - 1) >> level) + 1;
    }
}
