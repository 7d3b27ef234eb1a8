package flywood.internal.io.terrain;

import flywood.io.Extent;
import flywood.world.Heightmap;
import java.util.Optional;

/**
 * The part of a raster that becomes land, in the file's own columns and rows.
 *
 * @param row a multiple of {@code step}
 * @param step how many cells along each side are averaged into one
 */
record RasterWindow(int column, int row, int columns, int rows, int step) {
    /** The least land kept around the trees, so that they do not stand at the edge of the world. */
    private static final double MARGIN_METERS = 100;
    /** This leaves room for the last cell, and for the scale being measured again at the middle of the kept part. */
    private static final double LONGEST_METERS = 0.8 * Heightmap.MAX_SIDE_METERS;

    /**
     * Chooses the whole raster, as fine as {@code maxCells} allows, or only the surroundings of the trees if those can
     * then be kept finer.
     *
     * @param trees the extent of the trees, with x in columns and y in rows
     */
    static RasterWindow choose(Grid grid, double columnMeters, double rowMeters, Optional<Extent> trees, int maxCells) {
        boolean fits =
                Math.max(grid.columns() * columnMeters, grid.rows() * rowMeters) < 0.99 * Heightmap.MAX_SIDE_METERS;
        int maxColumns = fits ? grid.columns() : (int) Math.min(grid.columns(), LONGEST_METERS / columnMeters);
        int maxRows = fits ? grid.rows() : (int) Math.min(grid.rows(), LONGEST_METERS / rowMeters);
        int step = step(maxColumns, maxRows, maxCells);
        Extent focus = trees.map(box -> box.within(new Extent(0, 0, grid.columns(), grid.rows())))
                .filter(box -> box.width() >= 0 && box.depth() >= 0)
                .orElse(new Extent(0, 0, grid.columns(), grid.rows()));
        int columns = (int) Math.min(maxColumns, focus.width() + 2 * (MARGIN_METERS / columnMeters + step));
        int rows = (int) Math.min(maxRows, focus.depth() + 2 * (MARGIN_METERS / rowMeters + step));
        int finer = step(columns, rows, maxCells);
        if (finer < step) {
            step = finer;
            // Any cells that the trees do not need are spent on more of the surrounding land.
            for (int more = 1 << 14; more > 0; more /= 2) {
                int wider = Math.min(maxColumns, columns + more);
                int deeper = Math.min(maxRows, rows + more);
                if (step(wider, deeper, maxCells) <= step) {
                    columns = wider;
                    rows = deeper;
                }
            }
        } else {
            columns = maxColumns;
            rows = maxRows;
        }
        return new RasterWindow(
                start(focus.west() + focus.width() / 2, columns, grid.columns(), step),
                start(focus.south() + focus.depth() / 2, rows, grid.rows(), step),
                columns,
                rows,
                step);
    }

    private static int start(double middle, int length, int whole, int step) {
        return (int) Math.max(0, Math.min(middle - length / 2.0, whole - length)) / step * step;
    }

    private static int step(int columns, int rows, int maxCells) {
        int step = 1;
        while (Math.max(kept(columns, step), kept(rows, step)) > Heightmap.MAX_SIDE
                || (long) kept(columns, step) * kept(rows, step) > maxCells) {
            step++;
        }
        return step;
    }

    private static int kept(int cells, int step) {
        return (cells + step - 1) / step;
    }

    int keptColumns() {
        return kept(columns, step);
    }

    int keptRows() {
        return kept(rows, step);
    }

    /** Returns the window's extent, with x in columns and y in rows. */
    Extent cells() {
        return new Extent(column, row, column + columns, row + rows);
    }
}
