package flywood.internal.render.terrain;

import flywood.internal.gl.Geometry;
import flywood.internal.gl.Gpu;
import java.nio.FloatBuffer;
import java.nio.IntBuffer;

/**
 * Builds the mesh of the scenery around the land. It is rings about the unit square, which shaders/apron.vert spreads
 * and raises.
 */
final class Apron {
    private static final int SIDE_STEPS = 64;
    private static final int AROUND = 4 * SIDE_STEPS;
    private static final int RINGS = 34;

    private Apron() {}

    static Geometry geometry(Gpu gpu) {
        FloatBuffer corners = FloatBuffer.allocate(3 * AROUND * RINGS);
        IntBuffer indices = IntBuffer.allocate(6 * AROUND * (RINGS - 1));
        for (int ring = 0; ring < RINGS; ring++) {
            for (int step = 0; step < AROUND; step++) {
                corners.put(rim(step)).put(rim(step + 3 * SIDE_STEPS)).put(ring);
                int here = ring * AROUND + step;
                int next = ring * AROUND + (step + 1) % AROUND;
                if (ring < RINGS - 1) {
                    indices.put(new int[] {here, here + AROUND, next + AROUND, here, next + AROUND, next});
                }
            }
        }
        return new Geometry(gpu, corners.flip(), indices.flip(), 3);
    }

    /** Returns the x after some steps around the square, counter-clockwise from its south-west corner. */
    private static float rim(int step) {
        float sides = (float) (step % AROUND) / SIDE_STEPS;
        return Math.max(0, Math.min(Math.min(sides, 3 - sides), 1));
    }
}
