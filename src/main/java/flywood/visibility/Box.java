package flywood.visibility;

import org.joml.Vector3dc;

/** An upright box, relative to a view's origin. Mutable, so that a frame allocates none. */
final class Box {
    float minX;
    float minY;
    float minZ;
    float maxX;
    float maxY;
    float maxZ;

    /** Sets the footprint from map coordinates. */
    Box across(Vector3dc origin, double west, double south, double east, double north) {
        minX = (float) (west - origin.x());
        minY = (float) (south - origin.y());
        maxX = (float) (east - origin.x());
        maxY = (float) (north - origin.y());
        return this;
    }

    /** Sets the bottom and top from elevations. */
    Box between(Vector3dc origin, float low, float high) {
        minZ = (float) (low - origin.z());
        maxZ = (float) (high - origin.z());
        return this;
    }

    Box widen(float meters) {
        minX -= meters;
        minY -= meters;
        maxX += meters;
        maxY += meters;
        return this;
    }

    float distanceTo(float x, float y, float z) {
        return length(gap(x, minX, maxX), gap(y, minY, maxY), gap(z, minZ, maxZ));
    }

    /** How far the furthest corner is from the origin. */
    float farthest() {
        return length(Math.max(-minX, maxX), Math.max(-minY, maxY), Math.max(-minZ, maxZ));
    }

    static float gap(float value, float low, float high) {
        return value < low ? low - value : value > high ? value - high : 0;
    }

    static float length(float x, float y, float z) {
        return (float) Math.sqrt(x * x + y * y + z * z);
    }
}
