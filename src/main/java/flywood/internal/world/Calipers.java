package flywood.internal.world;

import java.util.Arrays;

/** Measures the width of a set of points in a plane, in many directions. */
final class Calipers {
    private static final int DIRECTIONS = 18;
    private static final float[] COSINES = new float[DIRECTIONS];
    private static final float[] SINES = new float[DIRECTIONS];

    static {
        for (int i = 0; i < DIRECTIONS; i++) {
            COSINES[i] = (float) StrictMath.cos(Math.PI * i / DIRECTIONS);
            SINES[i] = (float) StrictMath.sin(Math.PI * i / DIRECTIONS);
        }
    }

    private final float[] low = new float[DIRECTIONS];
    private final float[] high = new float[DIRECTIONS];

    Calipers() {
        Arrays.fill(low, Float.POSITIVE_INFINITY);
        Arrays.fill(high, Float.NEGATIVE_INFINITY);
    }

    void add(float x, float y) {
        for (int i = 0; i < DIRECTIONS; i++) {
            float along = x * COSINES[i] + y * SINES[i];
            low[i] = Math.min(low[i], along);
            high[i] = Math.max(high[i], along);
        }
    }

    /**
     * Returns the mean width. By Cauchy's formula this is the girth divided by pi, which is what a diameter tape reads.
     */
    float mean() {
        float sum = 0;
        for (int i = 0; i < DIRECTIONS; i++) {
            sum += high[i] - low[i];
        }
        return sum / DIRECTIONS;
    }

    /** Returns whether the points are long and narrow, like those of a log. */
    boolean isNarrow() {
        return least() <= 0.5f * mean();
    }

    /** Returns the greatest distance of a point from the origin, within half a percent. */
    float reach() {
        float reach = 0;
        for (int i = 0; i < DIRECTIONS; i++) {
            reach = Math.max(reach, Math.max(high[i], -low[i]));
        }
        return reach;
    }

    float least() {
        float least = Float.POSITIVE_INFINITY;
        for (int i = 0; i < DIRECTIONS; i++) {
            least = Math.min(least, high[i] - low[i]);
        }
        return least;
    }
}
