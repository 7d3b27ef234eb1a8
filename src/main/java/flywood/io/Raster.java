package flywood.io;

import flywood.world.CoordinateSystem;
import flywood.world.Heightmap;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;

/** A grid of heights as a file gives it, in the file's own units. What follows decoding is the same for any format. */
final class Raster {
    /** No land is this low or high, in metres or in feet: such values are markers like -9999 and 32767. */
    private static final float LOWEST_HEIGHT = -9_998;

    private static final float HIGHEST_HEIGHT = 30_000;
    /** As metres this is finer than any survey of a landscape; as degrees it is about 2 km. */
    private static final double LARGEST_CELL_DEGREES = 0.02;
    /** No land is this many times higher than it is wide. */
    private static final double STEEPEST_RELIEF = 5;

    private final int columns;
    private final int rows;
    private final double west;
    private final double south;
    private final double cellX;
    private final double cellY;
    private final float[] heights;
    private final java.util.DoubleSummaryStatistics known = new java.util.DoubleSummaryStatistics();

    /**
     * @param west the x of the samples in column 0
     * @param south the y of the samples in row 0
     * @param heights row by row from the south, NaN where unknown; taken over without a copy
     */
    Raster(int columns, double west, double south, double cellX, double cellY, float[] heights) {
        this.columns = columns;
        this.rows = heights.length / columns;
        this.west = west;
        this.south = south;
        this.cellX = cellX;
        this.cellY = cellY;
        this.heights = heights;
    }

    TerrainFile toTerrain(Path file) {
        List<String> notes = new ArrayList<>();
        float relief = fillVoids(file, notes);
        CoordinateSystem units = CoordinateSystem.UNKNOWN;
        Extent extent = new Extent(
                west - cellX / 2, south - cellY / 2, west + (columns - 0.5) * cellX, south + (rows - 0.5) * cellY);
        if (isInDegrees(relief)) {
            units = Crs.LON_LAT.mapAround(extent);
            notes.add(String.format(
                    Locale.ROOT,
                    "%s: positions look like degrees, so cells are taken as %.2f x %.2f m and heights as metres;"
                            + " map coordinates are metres from its south-west corner",
                    file.getFileName(),
                    cellX * units.metersPerX(),
                    cellY * units.metersPerY()));
        } else {
            notes.add(file.getFileName() + ": positions and heights are taken as metres");
        }
        double widthMeters = cellX * units.metersPerX();
        double depthMeters = cellY * units.metersPerY();
        double sideMeters = Math.max((columns - 1) * widthMeters, (rows - 1) * depthMeters);
        if (Math.max(columns * widthMeters, rows * depthMeters) > Heightmap.MAX_SIDE_METERS) {
            throw new BadFileException(
                    file,
                    String.format(
                            Locale.ROOT,
                            "the terrain is %.0f km across and the limit is %.0f km; crop it",
                            sideMeters / 1000,
                            Heightmap.MAX_SIDE_METERS / 1000));
        }
        if (Math.max(Math.abs(west), Math.abs(south)) > Column.FARTHEST_METERS) {
            throw new BadFileException(file, "its origin is too far out to be a position in metres");
        }
        Heightmap heightmap =
                new Heightmap(columns, units.mapX(west), units.mapY(south), widthMeters, depthMeters, heights);
        return new TerrainFile(
                heightmap,
                units,
                new TerrainFacts(
                        columns,
                        rows,
                        widthMeters,
                        depthMeters,
                        extent,
                        heightmap.minMeters(),
                        heightmap.maxMeters(),
                        known.getAverage(),
                        heights.length - known.getCount(),
                        ""),
                notes);
    }

    /** Returns the difference between the highest and lowest known height. */
    private float fillVoids(Path file, List<String> notes) {
        int voids = 0;
        float low = HIGHEST_HEIGHT;
        float high = LOWEST_HEIGHT;
        for (int i = 0; i < heights.length; i++) {
            if (heights[i] >= LOWEST_HEIGHT && heights[i] <= HIGHEST_HEIGHT) {
                known.accept(heights[i]);
                low = Math.min(low, heights[i]);
                high = Math.max(high, heights[i]);
            } else {
                heights[i] = Float.NaN;
                voids++;
            }
        }
        if (voids == heights.length) {
            throw new BadFileException(file, "no cell holds a height in metres: all are no-data or out of range");
        }
        if (voids > 0) {
            Voids.fill(heights, columns);
            notes.add(String.format(
                    Locale.ROOT,
                    "%s: %,d of %,d cells had no usable height and were filled from those around them",
                    file.getFileName(),
                    voids,
                    heights.length));
        }
        return high - low;
    }

    private boolean isInDegrees(float relief) {
        double width = (columns - 1) * cellX;
        double depth = (rows - 1) * cellY;
        double cell = Math.max(cellX, cellY);
        return new Extent(west, south, west + width, south + depth).fitsGlobe()
                && (cell <= LARGEST_CELL_DEGREES || (cell < 0.5 && relief > STEEPEST_RELIEF * Math.max(width, depth)));
    }
}
