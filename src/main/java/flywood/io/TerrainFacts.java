package flywood.io;

/**
 * An elevation file as it was read, before any resampling or cropping. Heights leave out the cells that have none.
 *
 * @param extent to the outer edges of the cells, in the file's own coordinates
 * @param voids how many cells had no height
 * @param crs the name of its coordinate system; empty where it is not known
 */
public record TerrainFacts(
        int columns,
        int rows,
        double cellWidthMeters,
        double cellDepthMeters,
        Extent extent,
        double minMeters,
        double maxMeters,
        double meanMeters,
        long voids,
        String crs) {}
