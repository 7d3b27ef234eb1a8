package flywood.io.trees;

import flywood.io.Crs;
import flywood.io.Extent;
import flywood.world.CoordinateSystem;

/**
 * The values of one pair of position columns.
 *
 * @param crs that of the columns, or the one that their values suggest
 */
record Coordinates(PositionColumns columns, Points points, Crs crs) {
    /** Separate trees are never all within this many metres, so such a spread must be in degrees. */
    private static final double SMALLEST_STAND = 0.25;
    /** A plot's own grid never counts this far, and a national one nearly always does. */
    private static final double LARGEST_PLOT = 20_000;

    Coordinates inDegrees() {
        return new Coordinates(columns, points, Crs.LON_LAT);
    }

    boolean mayBeDegrees() {
        return !crs.isKnown() && columns.unit().isEmpty() && points.extent().fitsGlobe();
    }

    boolean isLocal() {
        Extent extent = points.extent();
        return !crs.isKnown() && Math.max(Math.abs(extent.west()), Math.abs(extent.south())) < LARGEST_PLOT;
    }

    Points toMap(CoordinateSystem map) {
        double scale = crs.isKnown()
                ? 1
                : columns.unit().map(unit -> unit.meters() / map.metersPerX()).orElse(1.0);
        return points.toMap(crs, scale, map);
    }

    /** What they are taken for where no terrain can tell. */
    Coordinates asTheyLook() {
        Points kept = withoutStrayOrigins(points);
        Coordinates tidy = new Coordinates(columns, kept, crs);
        return looksLikeDegrees(kept) && tidy.mayBeDegrees() ? tidy.inDegrees() : tidy;
    }

    /** As metres they would be impossibly close together, and far from an origin that no plot would choose. */
    private static boolean looksLikeDegrees(Points points) {
        Extent box = points.extent();
        double spread = Math.max(box.width(), box.depth());
        boolean farOut = Math.hypot(box.west(), box.south()) > 5 * spread;
        return spread > 0
                && box.fitsGlobe()
                && (spread < SMALLEST_STAND || (farOut && spread < 3 && points.size() > 4 * spread * spread));
    }

    /** Registers write 0, 0 for a position that is not known. */
    private static Points withoutStrayOrigins(Points points) {
        int zeros = points.countWithin(new Extent(0, 0, 0, 0));
        if (zeros == 0 || points.size() - zeros < 10) {
            return points;
        }
        Points rest = new Points();
        for (int row = 0; row < points.size(); row++) {
            rest.add(points.x(row) == 0 && points.y(row) == 0 ? Double.NaN : points.x(row), points.y(row));
        }
        Extent box = rest.extent();
        return Math.hypot(box.west(), box.south()) > LARGEST_PLOT || looksLikeDegrees(rest) ? rest : points;
    }
}
