package flywood.io;

/**
 * Facts about an elevation file as it was read, before any resampling or cropping. The height figures ignore cells that
 * have no height.
 *
 * @param extent the outer edges of the cells, in the file's own coordinates
 * @param voids the number of cells that had no height
 * @param crs the name of its coordinate system, or empty if that is not known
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
