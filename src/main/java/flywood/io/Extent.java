package flywood.io;

import flywood.world.CoordinateSystem;
import java.util.Locale;

/** An axis-aligned rectangle, in the coordinates of its source. */
public record Extent(double west, double south, double east, double north) {
    /** Returns the distance from west to east. */
    public double width() {
        return east - west;
    }

    /** Returns the distance from south to north. */
    public double depth() {
        return north - south;
    }

    /** Returns whether a point is inside or on an edge. */
    public boolean contains(double x, double y) {
        return x >= west && x <= east && y >= south && y <= north;
    }

    /** Returns the smallest extent that contains both. */
    public Extent union(Extent other) {
        return new Extent(
                Math.min(west, other.west),
                Math.min(south, other.south),
                Math.max(east, other.east),
                Math.max(north, other.north));
    }

    /** Returns the part that is inside {@code bounds}. Its width or depth is negative if there is none. */
    public Extent within(Extent bounds) {
        return new Extent(
                Math.max(west, bounds.west),
                Math.max(south, bounds.south),
                Math.min(east, bounds.east),
                Math.min(north, bounds.north));
    }

    /** Returns this extent with a margin on each side. */
    public Extent grown(double margin) {
        return new Extent(west - margin, south - margin, east + margin, north + margin);
    }

    /** Returns whether the values could be longitudes, counted from either -180 or 0, and latitudes. */
    public boolean fitsGlobe() {
        return west >= -181 && east <= 361 && south >= -91 && north <= 91;
    }

    /** Converts from a file's own coordinates to a world's map metres. */
    public Extent toMap(CoordinateSystem system) {
        return new Extent(system.mapX(west), system.mapY(south), system.mapX(east), system.mapY(north));
    }

    /** Converts from a world's map metres to a file's own coordinates. */
    public Extent toOwn(CoordinateSystem system) {
        return new Extent(system.ownX(west), system.ownY(south), system.ownX(east), system.ownY(north));
    }

    @Override
    public String toString() {
        String pattern =
                Math.max(width(), depth()) < 5 ? "x %.5f to %.5f, y %.5f to %.5f" : "x %.2f to %.2f, y %.2f to %.2f";
        return String.format(Locale.ROOT, pattern, west, east, south, north);
    }
}
