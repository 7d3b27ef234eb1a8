package flywood.internal.source;

import org.joml.Vector3dc;

/** An axis-aligned bounding box, relative to a view's origin. It is mutable, so that a frame allocates none. */
public final class Box {
    public float minX;
    public float minY;
    public float minZ;
    public float maxX;
    public float maxY;
    public float maxZ;

    /** Sets the footprint from map coordinates. */
    public Box across(Vector3dc origin, double west, double south, double east, double north) {
        minX = (float) (west - origin.x());
        minY = (float) (south - origin.y());
        maxX = (float) (east - origin.x());
        maxY = (float) (north - origin.y());
        return this;
    }

    /** Sets the bottom and top from elevations. */
    public Box between(Vector3dc origin, float low, float high) {
        minZ = (float) (low - origin.z());
        maxZ = (float) (high - origin.z());
        return this;
    }

    public Box widen(float meters) {
        minX -= meters;
        minY -= meters;
        maxX += meters;
        maxY += meters;
        return this;
    }

    public float distanceTo(float x, float y, float z) {
        return length(gap(x, minX, maxX), gap(y, minY, maxY), gap(z, minZ, maxZ));
    }

    /** Returns how far the furthest corner is from the origin. */
    public float farthest() {
        return length(Math.max(-minX, maxX), Math.max(-minY, maxY), Math.max(-minZ, maxZ));
    }

    public static float gap(float value, float low, float high) {
        return value < low ? low - value : value > high ? value - high : 0;
    }

    public static float length(float x, float y, float z) {
        return (float) Math.sqrt(x * x + y * y + z * z);
    }
}
