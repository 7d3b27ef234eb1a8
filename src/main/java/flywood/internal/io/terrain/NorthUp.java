package flywood.internal.io.terrain;

import flywood.io.Extent;
import flywood.world.Heightmap;
import java.util.stream.IntStream;
import org.joml.Matrix3x2d;
import org.joml.Matrix3x2dc;
import org.joml.Vector2d;

/**
 * Heights in the layout that a {@link Heightmap} needs: row by row from the south, each from the west.
 *
 * @param land the outer edges of the cells
 */
@SuppressWarnings("ArrayRecordComponent") // The array is too large to copy, and these records are never compared.
record NorthUp(int columns, int rows, Extent land, float[] heights) {
    /** A rotation below this is ignored. Over 100,000 cells it amounts to a tenth of a cell. */
    private static final double MAX_IGNORED_ROTATION = 1e-6;

    /**
     * Rearranges a raster so that north is up.
     *
     * @param heights in the file's order, with NaN where unknown; the array is reused
     */
    static NorthUp of(float[] heights, int columns, Matrix3x2dc mapFromCell) {
        int rows = heights.length / columns;
        Extent land = covered(new Extent(0, 0, columns, rows), mapFromCell);
        if (isRotated(mapFromCell)) {
            return resampled(heights, columns, mapFromCell, land);
        }
        float[] spare = new float[columns];
        for (int row = 0; row < rows / 2 && mapFromCell.m11() < 0; row++) {
            System.arraycopy(heights, row * columns, spare, 0, columns);
            System.arraycopy(heights, (rows - 1 - row) * columns, heights, row * columns, columns);
            System.arraycopy(spare, 0, heights, (rows - 1 - row) * columns, columns);
        }
        for (int row = 0; row < rows && mapFromCell.m00() < 0; row++) {
            System.arraycopy(heights, row * columns, spare, 0, columns);
            for (int column = 0; column < columns; column++) {
                heights[row * columns + column] = spare[columns - 1 - column];
            }
        }
        return new NorthUp(columns, rows, land, heights);
    }

    static boolean isRotated(Matrix3x2dc m) {
        return Math.abs(m.m01()) > MAX_IGNORED_ROTATION * Math.abs(m.m00())
                || Math.abs(m.m10()) > MAX_IGNORED_ROTATION * Math.abs(m.m11());
    }

    /** Returns the bounding box of a transformed box. */
    static Extent covered(Extent box, Matrix3x2dc transform) {
        return IntStream.range(0, 4)
                .mapToObj(corner -> transform.transformPosition(new Vector2d(
                        corner % 2 == 0 ? box.west() : box.east(), corner < 2 ? box.south() : box.north())))
                .map(point -> new Extent(point.x, point.y, point.x, point.y))
                .reduce(Extent::union)
                .orElseThrow();
    }

    /**
     * Resamples a rotated raster onto a grid with at most twice the cells. Corners that the old grid does not reach are
     * NaN.
     */
    private static NorthUp resampled(float[] heights, int columns, Matrix3x2dc mapFromCell, Extent land) {
        int rows = heights.length / columns;
        double cell = Math.sqrt(
                Math.max(Math.abs(mapFromCell.determinant()), land.width() * land.depth() / (2.0 * heights.length)));
        int across = (int) Math.max(2, Math.min(Math.round(land.width() / cell), Heightmap.MAX_SIDE));
        int along = (int) Math.max(2, Math.min(Math.round(land.depth() / cell), Heightmap.MAX_SIDE));
        Matrix3x2d oldFromNew = mapFromCell
                .invert(new Matrix3x2d())
                .translate(land.west(), land.south())
                .scale(land.width() / across, land.depth() / along);
        float[] resampled = new float[across * along];
        IntStream.range(0, along).parallel().forEach(row -> {
            Vector2d at = new Vector2d();
            for (int column = 0; column < across; column++) {
                oldFromNew.transformPosition(at.set(column + 0.5, row + 0.5));
                boolean inside = at.x >= 0 && at.y >= 0 && at.x <= columns && at.y <= rows;
                resampled[row * across + column] =
                        inside ? bilinear(heights, columns, at.x - 0.5, at.y - 0.5) : Float.NaN;
            }
        });
        return new NorthUp(across, along, land, resampled);
    }

    private static float bilinear(float[] heights, int columns, double x, double y) {
        int column = Math.max(0, Math.min((int) x, columns - 2));
        int row = Math.max(0, Math.min((int) y, heights.length / columns - 2));
        double u = Math.max(0, Math.min(x - column, 1));
        double v = Math.max(0, Math.min(y - row, 1));
        int at = row * columns + column;
        return (float) ((1 - v) * ((1 - u) * heights[at] + u * heights[at + 1])
                + v * ((1 - u) * heights[at + columns] + u * heights[at + columns + 1]));
    }

    /** Returns the heightmap. Every gap must have been filled first. */
    Heightmap toHeightmap() {
        double width = land.width() / columns;
        double depth = land.depth() / rows;
        return new Heightmap(columns, land.west() + width / 2, land.south() + depth / 2, width, depth, heights);
    }
}
