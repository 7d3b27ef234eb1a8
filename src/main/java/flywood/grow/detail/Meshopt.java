package flywood.grow.detail;

import static org.lwjgl.system.MemoryUtil.memAllocFloat;
import static org.lwjgl.system.MemoryUtil.memAllocInt;
import static org.lwjgl.system.MemoryUtil.memFree;
import static org.lwjgl.util.meshoptimizer.MeshOptimizer.meshopt_SimplifyErrorAbsolute;
import static org.lwjgl.util.meshoptimizer.MeshOptimizer.meshopt_optimizeVertexCache;
import static org.lwjgl.util.meshoptimizer.MeshOptimizer.meshopt_simplify;

import flywood.world.Mesh;
import java.nio.FloatBuffer;
import java.nio.IntBuffer;
import java.util.function.ToLongFunction;

/** The two calls into meshoptimizer, over plain arrays. Both only choose among the vertices, so UVs are kept. */
final class Meshopt {
    private Meshopt() {}

    /** Collapses edges until {@code triangles} are left, or the surface would move by more than the error. */
    static int[] simplify(float[] vertices, int[] indices, int triangles, float errorMeters) {
        if (3 * triangles >= indices.length) {
            return indices;
        }
        FloatBuffer positions = memAllocFloat(vertices.length).put(vertices).flip();
        try {
            return inPlace(
                    indices,
                    buffer -> meshopt_simplify(
                            buffer,
                            buffer,
                            positions,
                            vertices.length / Mesh.VERTEX_FLOATS,
                            Float.BYTES * Mesh.VERTEX_FLOATS,
                            3L * triangles,
                            errorMeters,
                            meshopt_SimplifyErrorAbsolute,
                            null));
        } finally {
            memFree(positions);
        }
    }

    static int[] inCacheOrder(int[] indices, int vertexCount) {
        if (indices.length == 0) {
            return indices;
        }
        return inPlace(indices, buffer -> {
            meshopt_optimizeVertexCache(buffer, buffer, vertexCount);
            return indices.length;
        });
    }

    /** Lends a native copy of the indices to a call that returns how many it left there. */
    private static int[] inPlace(int[] indices, ToLongFunction<IntBuffer> call) {
        IntBuffer buffer = memAllocInt(indices.length).put(indices).flip();
        try {
            int[] result = new int[(int) call.applyAsLong(buffer)];
            buffer.get(0, result);
            return result;
        } finally {
            memFree(buffer);
        }
    }
}
