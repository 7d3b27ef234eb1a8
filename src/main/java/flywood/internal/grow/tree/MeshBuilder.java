package flywood.internal.grow.tree;

import flywood.internal.world.Mesh;
import java.util.Arrays;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/** Collects vertices and triangles, and builds a mesh from them. */
final class MeshBuilder {
    private float[] vertices = new float[1024 * Mesh.VERTEX_FLOATS];
    private int[] indices = new int[3 * 1024];
    private int vertexCount;
    private int indexCount;

    /** Adds a vertex with no ambient occlusion, and returns its index. */
    int vertex(Vector3fc position, Vector3fc normal, float u, float v, Vector3fc color) {
        if (vertexCount * Mesh.VERTEX_FLOATS == vertices.length) {
            vertices = Arrays.copyOf(vertices, 2 * vertices.length);
        }
        set(vertexCount, Mesh.POSITION, position);
        set(vertexCount, Mesh.NORMAL, normal);
        set(vertexCount, Mesh.UV, u);
        set(vertexCount, Mesh.UV + 1, v);
        set(vertexCount, Mesh.COLOR, color);
        set(vertexCount, Mesh.AMBIENT_OCCLUSION, 1);
        return vertexCount++;
    }

    void triangle(int a, int b, int c) {
        if (indexCount == indices.length) {
            indices = Arrays.copyOf(indices, 2 * indices.length);
        }
        indices[indexCount++] = a;
        indices[indexCount++] = b;
        indices[indexCount++] = c;
    }

    /** Adds two triangles that share the edge from a to c. */
    void quad(int a, int b, int c, int d) {
        triangle(a, b, c);
        triangle(a, c, d);
    }

    int vertexCount() {
        return vertexCount;
    }

    Vector3f get(int vertex, int offset) {
        int at = vertex * Mesh.VERTEX_FLOATS + offset;
        return new Vector3f(vertices[at], vertices[at + 1], vertices[at + 2]);
    }

    void set(int vertex, int offset, float value) {
        vertices[vertex * Mesh.VERTEX_FLOATS + offset] = value;
    }

    void set(int vertex, int offset, Vector3fc value) {
        set(vertex, offset, value.x());
        set(vertex, offset + 1, value.y());
        set(vertex, offset + 2, value.z());
    }

    Mesh build() {
        return new Mesh(Arrays.copyOf(vertices, vertexCount * Mesh.VERTEX_FLOATS), Arrays.copyOf(indices, indexCount));
    }
}
