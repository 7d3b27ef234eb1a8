package flywood.io.trees;

import flywood.io.Crs;
import flywood.io.Extent;
import flywood.world.CoordinateSystem;
import java.util.Arrays;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** A position for each row, in blocks like {@link Ints}; NaN where a row has none. */
final class Points {
    private static final int SHIFT = 14;
    private static final int BLOCK = 1 << SHIFT;

    private double[][] xs = new double[4][];
    private double[][] ys = new double[4][];
    private int size;
    private int placed;
    private @Nullable Extent extent;

    void add(double x, double y) {
        int block = size >> SHIFT;
        if (size % BLOCK == 0) {
            xs = block == xs.length ? Arrays.copyOf(xs, 2 * block) : xs;
            ys = block == ys.length ? Arrays.copyOf(ys, 2 * block) : ys;
            xs[block] = new double[BLOCK];
            ys[block] = new double[BLOCK];
        }
        set(size++, x, y);
    }

    void set(int row, double x, double y) {
        extent = null;
        boolean whole = !Double.isNaN(x + y);
        xs[row >> SHIFT][row & (BLOCK - 1)] = whole ? x : Double.NaN;
        ys[row >> SHIFT][row & (BLOCK - 1)] = whole ? y : Double.NaN;
    }

    double x(int row) {
        return xs[row >> SHIFT][row & (BLOCK - 1)];
    }

    double y(int row) {
        return ys[row >> SHIFT][row & (BLOCK - 1)];
    }

    int size() {
        return size;
    }

    /** How many rows have a position. */
    int placed() {
        extent();
        return placed;
    }

    int countWithin(Extent box) {
        Extent shared = extent().within(box);
        if (shared.width() < 0 || shared.depth() < 0) {
            return 0;
        }
        if (shared.equals(extent())) {
            return placed;
        }
        int count = 0;
        for (int row = 0; row < size; row++) {
            count += box.contains(x(row), y(row)) ? 1 : 0;
        }
        return count;
    }

    /** All zero where there is no position. */
    Extent extent() {
        if (extent == null) {
            extent = measure();
        }
        return extent;
    }

    private Extent measure() {
        placed = 0;
        double west = Double.POSITIVE_INFINITY;
        double south = Double.POSITIVE_INFINITY;
        double east = Double.NEGATIVE_INFINITY;
        double north = Double.NEGATIVE_INFINITY;
        for (int row = 0; row < size; row++) {
            if (!Double.isNaN(x(row) + y(row))) {
                placed++;
                west = Math.min(west, x(row));
                east = Math.max(east, x(row));
                south = Math.min(south, y(row));
                north = Math.max(north, y(row));
            }
        }
        return west > east ? new Extent(0, 0, 0, 0) : new Extent(west, south, east, north);
    }

    Points swapped() {
        Points swapped = new Points();
        swapped.xs = ys;
        swapped.ys = xs;
        swapped.size = size;
        return swapped;
    }

    /**
     * The points in map metres: these very ones, where that changes nothing.
     *
     * @param scale takes them to the unit of {@code crs} first
     */
    Points toMap(Crs crs, double scale, CoordinateSystem map) {
        boolean sameSystem = !crs.isKnown() || crs.definition().equals(map.definition());
        if (sameSystem && scale == 1 && map.mapX(1) == 1 && map.mapY(1) == 1) {
            return this;
        }
        Points mapped = new Points();
        for (int row = 0; row < size; row++) {
            mapped.add(scale * x(row), scale * y(row));
        }
        IntStream.range(0, (size + BLOCK - 1) / BLOCK)
                .parallel()
                .forEach(block ->
                        crs.toMap(mapped.xs[block], mapped.ys[block], Math.min(BLOCK, size - block * BLOCK), map));
        return mapped;
    }

    /** The same for rows within a decimetre or so of each other, given metres. */
    long key(int row) {
        return Math.round(10 * x(row)) * 0x9e3779b97f4a7c15L + Math.round(10 * y(row));
    }
}
