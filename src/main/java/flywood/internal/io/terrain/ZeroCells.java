package flywood.internal.io.terrain;

import java.util.Arrays;
import java.util.stream.IntStream;

/**
 * Decides whether a raster's cells of exactly 0 m are the sea, or padding that was never declared as no-data. Land
 * slopes down to a real sea somewhere. If it does not, the shape of the zeros distinguishes padding from sea under a
 * cliff.
 */
final class ZeroCells {
    enum Meaning {
        SEA_LEVEL,
        DOUBTFUL,
        NO_DATA
    }

    /** Any coast that is not a cliff has some cell lower than this beside the water. */
    private static final float SHORE_METERS = 15;
    /** No cliff is this high along a whole coast. */
    private static final float CLIFF_METERS = 250;
    /** Padding along one side is a strip that covers less than this fraction, whereas a sea covers more. */
    private static final double STRIP_FRACTION = 0.1;

    private final int columns;
    private final int[] inRow;
    private final int[] inColumn;
    private final float[] previous;
    private int row;
    private int inCorners;
    private long shoreCells;
    private double shoreSum;
    private float lowestShore = Float.POSITIVE_INFINITY;

    ZeroCells(int columns, int rows) {
        this.columns = columns;
        inRow = new int[rows];
        inColumn = new int[columns];
        previous = new float[columns];
        Arrays.fill(previous, Float.NaN);
    }

    /** Adds the raster's next rows, in metres. */
    void add(float[] band, int rows) {
        for (int start = 0; start < rows * columns; start += columns, row++) {
            for (int column = 0; column < columns; column++) {
                if (band[start + column] == 0) {
                    inRow[row]++;
                    inColumn[column]++;
                }
            }
            if (inRow[row] > 0 || (row > 0 && inRow[row - 1] > 0)) {
                for (int column = 0; column < columns; column++) {
                    addShore(band[start + column], previous[column]);
                    addShore(band[start + column], band[start + Math.max(0, column - 1)]);
                }
            }
            if (row == 0 || row == inRow.length - 1) {
                inCorners += (band[start] == 0 ? 1 : 0) + (band[start + columns - 1] == 0 ? 1 : 0);
            }
            System.arraycopy(band, start, previous, 0, columns);
        }
    }

    private void addShore(float one, float other) {
        if ((one == 0) != (other == 0) && !Float.isNaN(one + other)) {
            shoreCells++;
            shoreSum += Math.abs(one + other);
            lowestShore = Math.min(lowestShore, Math.abs(one + other));
        }
    }

    long count() {
        return IntStream.of(inRow).asLongStream().sum();
    }

    /** Returns what the zeros mean. Call this after every row has been added. */
    Meaning meaning() {
        if (shoreCells == 0 || (inCorners == 0 && lowestShore < CLIFF_METERS)) {
            return Meaning.SEA_LEVEL;
        }
        int rows = inRow.length;
        long landRows = IntStream.of(inRow).filter(zeros -> zeros < columns).count();
        long landColumns = IntStream.of(inColumn).filter(zeros -> zeros < rows).count();
        double cells = (double) columns * rows;
        // Padding leaves an upright rectangle of land. Warping or clipping leaves a shape that reaches all four sides.
        boolean isFrame =
                count() + landRows * landColumns == cells && (inCorners > 2 || count() < STRIP_FRACTION * cells);
        boolean isCollar = inCorners > 2 && landRows == rows && landColumns == columns;
        if (lowestShore >= (isCollar ? SHORE_METERS : CLIFF_METERS)
                || (isFrame && shoreSum / shoreCells >= SHORE_METERS)) {
            return Meaning.NO_DATA;
        }
        return lowestShore >= SHORE_METERS ? Meaning.DOUBTFUL : Meaning.SEA_LEVEL;
    }
}
