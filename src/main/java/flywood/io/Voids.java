package flywood.io;

import java.util.stream.IntStream;

/**
 * Fills the gaps in a grid of heights with a smooth sheet. The grid is halved until no gap is left; on the way back each
 * gap starts from the coarser grid and is relaxed towards its neighbours (cascadic multigrid). Every new height is an
 * average of known ones, so there can be no pit or spike.
 */
final class Voids {
    private static final int SWEEPS = 24;

    private Voids() {}

    /** Replaces every NaN. At least one height must be known. */
    static void fill(float[] heights, int columns) {
        int rows = heights.length / columns;
        int[] gaps = gaps(heights);
        if (gaps.length == 0) {
            return;
        }
        int coarseColumns = (columns + 1) / 2;
        float[] coarse = halve(heights, columns, rows);
        fill(coarse, coarseColumns);
        for (int at : gaps) {
            heights[at] = coarse[at / columns / 2 * coarseColumns + at % columns / 2];
        }
        for (int sweep = 0; sweep < SWEEPS; sweep++) {
            for (int at : gaps) {
                int column = at % columns;
                heights[at] = 0.25f
                        * (heights[column > 0 ? at - 1 : at]
                                + heights[column < columns - 1 ? at + 1 : at]
                                + heights[at >= columns ? at - columns : at]
                                + heights[at + columns < heights.length ? at + columns : at]);
            }
        }
    }

    private static int[] gaps(float[] heights) {
        return IntStream.range(0, heights.length)
                .filter(at -> Float.isNaN(heights[at]))
                .toArray();
    }

    /** The mean of what is known in each block of two by two; NaN where nothing is. */
    private static float[] halve(float[] heights, int columns, int rows) {
        int coarseColumns = (columns + 1) / 2;
        float[] sums = new float[coarseColumns * ((rows + 1) / 2)];
        byte[] counts = new byte[sums.length];
        for (int row = 0; row < rows; row++) {
            for (int column = 0; column < columns; column++) {
                float height = heights[row * columns + column];
                if (!Float.isNaN(height)) {
                    sums[row / 2 * coarseColumns + column / 2] += height;
                    counts[row / 2 * coarseColumns + column / 2]++;
                }
            }
        }
        for (int at = 0; at < sums.length; at++) {
            sums[at] /= counts[at];
        }
        return sums;
    }
}
