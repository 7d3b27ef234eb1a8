package flywood.world;

import java.util.Arrays;
import java.util.List;
import org.joml.Vector2dc;

/** A circular or polygonal part of the map. It may extend beyond the land. */
@SuppressWarnings("InvalidBlockTag") // Error Prone does not know the standard tag @hidden.
public abstract sealed class Area {
    private final double west;
    private final double south;
    private final double east;
    private final double north;

    private Area(double west, double south, double east, double north) {
        if (!Double.isFinite(east - west + north - south)) {
            throw new IllegalArgumentException("an area's coordinates must be finite");
        }
        this.west = west;
        this.south = south;
        this.east = east;
        this.north = north;
    }

    /** Returns a circle around a map position. The circle includes its rim, and the radius may be 0. */
    public static Area circle(double x, double y, double radiusMeters) {
        if (!(radiusMeters >= 0)) {
            throw new IllegalArgumentException("a radius must be 0 or more, not " + radiusMeters);
        }
        return new Circle(x, y, radiusMeters);
    }

    /**
     * Returns a polygon whose corners run in either direction. If the outline crosses itself, a part that is enclosed
     * twice counts as outside (the even-odd rule).
     */
    public static Area polygon(List<? extends Vector2dc> corners) {
        if (corners.size() < 3) {
            throw new IllegalArgumentException("a polygon needs 3 corners or more, not " + corners.size());
        }
        return new Polygon(
                corners.stream().mapToDouble(Vector2dc::x).toArray(),
                corners.stream().mapToDouble(Vector2dc::y).toArray());
    }

    /** Returns whether a map position is inside. A tree is inside an area if the base of its trunk is. */
    public abstract boolean contains(double x, double y);

    /**
     * Returns each x at which the west-east line through {@code y} enters or leaves the area, in pairs from west to
     * east.
     *
     * @hidden
     */
    public abstract double[] crossings(double y);

    /** Returns the smallest x in the area. */
    public double west() {
        return west;
    }

    /** Returns the smallest y in the area. */
    public double south() {
        return south;
    }

    /** Returns the largest x in the area. */
    public double east() {
        return east;
    }

    /** Returns the largest y in the area. */
    public double north() {
        return north;
    }

    /** Returns the x halfway between {@link #west()} and {@link #east()}. */
    public double middleX() {
        return (west + east) / 2;
    }

    /** Returns the y halfway between {@link #south()} and {@link #north()}. */
    public double middleY() {
        return (south + north) / 2;
    }

    private static final class Circle extends Area {
        private final double centreX;
        private final double centreY;
        private final double squaredRadius;

        Circle(double x, double y, double radius) {
            super(x - radius, y - radius, x + radius, y + radius);
            centreX = x;
            centreY = y;
            squaredRadius = radius * radius;
        }

        @Override
        public boolean contains(double x, double y) {
            return (x - centreX) * (x - centreX) + (y - centreY) * (y - centreY) <= squaredRadius;
        }

        @Override
        public double[] crossings(double y) {
            double half = Math.sqrt(squaredRadius - (y - centreY) * (y - centreY));
            return half > 0 ? new double[] {centreX - half, centreX + half} : new double[0];
        }
    }

    private static final class Polygon extends Area {
        private final double[] xs;
        private final double[] ys;

        Polygon(double[] xs, double[] ys) {
            super(
                    Arrays.stream(xs).min().orElseThrow(),
                    Arrays.stream(ys).min().orElseThrow(),
                    Arrays.stream(xs).max().orElseThrow(),
                    Arrays.stream(ys).max().orElseThrow());
            this.xs = xs;
            this.ys = ys;
        }

        @Override
        public boolean contains(double x, double y) {
            boolean inside = false;
            for (int side = 0; side < xs.length; side++) {
                inside ^= crossing(side, y) <= x;
            }
            return inside;
        }

        @Override
        public double[] crossings(double y) {
            double[] found = new double[xs.length];
            int count = 0;
            for (int side = 0; side < xs.length; side++) {
                found[count] = crossing(side, y);
                count += Double.isNaN(found[count]) ? 0 : 1;
            }
            Arrays.sort(found, 0, count);
            return Arrays.copyOf(found, count);
        }

        /** Returns the x at which a side crosses {@code y}, or NaN if it does not. */
        private double crossing(int side, double y) {
            int next = side + 1 == xs.length ? 0 : side + 1;
            return (ys[side] <= y) == (ys[next] <= y)
                    ? Double.NaN
                    : xs[side] + (y - ys[side]) / (ys[next] - ys[side]) * (xs[next] - xs[side]);
        }
    }
}
