package flywood.io;

import flywood.world.CoordinateSystem;
import java.util.Locale;

/** A rectangle along the axes, in whatever coordinates its source has. */
public record Extent(double west, double south, double east, double north) {
    /** From west to east. */
    public double width() {
        return east - west;
    }

    /** From south to north. */
    public double depth() {
        return north - south;
    }

    /** A point on an edge is inside. */
    public boolean contains(double x, double y) {
        return x >= west && x <= east && y >= south && y <= north;
    }

    /** The smallest that holds both. */
    public Extent union(Extent other) {
        return new Extent(
                Math.min(west, other.west),
                Math.min(south, other.south),
                Math.max(east, other.east),
                Math.max(north, other.north));
    }

    /** The part that is in {@code bounds}; its width or depth is negative if there is none. */
    public Extent within(Extent bounds) {
        return new Extent(
                Math.max(west, bounds.west),
                Math.max(south, bounds.south),
                Math.min(east, bounds.east),
                Math.min(north, bounds.north));
    }

    /** With a margin on each of the four sides. */
    public Extent grown(double margin) {
        return new Extent(west - margin, south - margin, east + margin, north + margin);
    }

    /** Whether it could be one of longitudes, from either -180 or 0, and latitudes. */
    public boolean fitsGlobe() {
        return west >= -181 && east <= 361 && south >= -91 && north <= 91;
    }

    /** From a file's own coordinates to a world's map metres. */
    public Extent toMap(CoordinateSystem system) {
        return new Extent(system.mapX(west), system.mapY(south), system.mapX(east), system.mapY(north));
    }

    /** The reverse of {@link #toMap}. */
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
