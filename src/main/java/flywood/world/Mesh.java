package flywood.world;

import java.nio.FloatBuffer;
import java.nio.IntBuffer;

/**
 * Immutable indexed triangles, counter-clockwise from the front, in metres with z up and the foot of the tree at the
 * origin. A vertex is {@link #VERTEX_FLOATS} floats, at the offsets named here.
 */
public final class Mesh {
    /** x, y, z. */
    public static final int POSITION = 0;
    /** x, y, z, of length one. */
    public static final int NORMAL = 3;
    /** u, v; v is 0 at the top row of the texture, which repeats. */
    public static final int UV = 6;
    /** Red, green and blue factors on the texture, in linear light. */
    public static final int COLOR = 8;
    /** How much of the sky reaches the vertex, 0 to 1: low inside a crown. */
    public static final int OPENNESS = 11;

    public static final int VERTEX_FLOATS = 12;

    private final float[] vertices;
    private final int[] indices;

    /** Copies both arrays. */
    public Mesh(float[] vertices, int[] indices) {
        if (vertices.length % VERTEX_FLOATS != 0 || indices.length % 3 != 0) {
            throw new IllegalArgumentException("a mesh is made of whole vertices and whole triangles");
        }
        this.vertices = vertices.clone();
        this.indices = indices.clone();
        for (int index : indices) {
            if (index < 0 || index >= vertexCount()) {
                throw new IllegalArgumentException("index " + index + " is not one of " + vertexCount() + " vertices");
            }
        }
    }

    public int vertexCount() {
        return vertices.length / VERTEX_FLOATS;
    }

    public int triangleCount() {
        return indices.length / 3;
    }

    /** One float of a vertex, such as {@code get(v, POSITION + 2)} for its height. */
    public float get(int vertex, int offset) {
        return vertices[vertex * VERTEX_FLOATS + offset];
    }

    /** A read-only view. */
    public FloatBuffer vertices() {
        return FloatBuffer.wrap(vertices).asReadOnlyBuffer();
    }

    /** A read-only view. */
    public IntBuffer indices() {
        return IntBuffer.wrap(indices).asReadOnlyBuffer();
    }

    public long sizeBytes() {
        return 4L * (vertices.length + indices.length);
    }
}
