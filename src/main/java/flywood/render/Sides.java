package flywood.render;

import flywood.gl.Geometry;
import flywood.gl.Gpu;
import flywood.world.Heightmap;
import java.nio.FloatBuffer;
import java.nio.IntBuffer;

/** The mesh of the four walls that close a land with no scenery, as a block. shaders/sides.vert gives them their height. */
final class Sides {
    private static final int VERTEX_FLOATS = 5;

    private Sides() {}

    static Geometry geometry(Gpu gpu, Heightmap land) {
        int samples = 2 * (land.columns() + land.rows());
        FloatBuffer corners = FloatBuffer.allocate(2 * VERTEX_FLOATS * samples);
        IntBuffer indices = IntBuffer.allocate(6 * (samples - 4));
        int column = 0;
        int row = 0;
        // The walk goes counter-clockwise from the south-west corner, so the outside is on its right.
        for (int[] step : new int[][] {{1, 0}, {0, 1}, {-1, 0}, {0, -1}}) {
            int steps = (step[0] == 0 ? land.rows() : land.columns()) - 1;
            for (int i = 0; i <= steps; i++) {
                int foot = corners.position() / VERTEX_FLOATS;
                for (int top = 0; top < 2; top++) {
                    corners.put(new float[] {column, row, top, step[1], -step[0]});
                }
                if (i < steps) {
                    indices.put(new int[] {foot, foot + 2, foot + 3, foot, foot + 3, foot + 1});
                    column += step[0];
                    row += step[1];
                }
            }
        }
        return new Geometry(gpu, corners.flip(), indices.flip(), 3, 2);
    }
}
