package flywood.io;

import static java.util.Objects.requireNonNull;
import static org.lwjgl.assimp.Assimp.aiPrimitiveType_TRIANGLE;
import static org.lwjgl.system.MemoryUtil.memFloatBuffer;

import flywood.world.Mesh;
import java.nio.FloatBuffer;
import java.nio.IntBuffer;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import org.joml.Matrix3f;
import org.joml.Matrix3x2fc;
import org.joml.Matrix4f;
import org.joml.Vector2f;
import org.joml.Vector3f;
import org.joml.Vector3fc;
import org.lwjgl.assimp.AIColor4D;
import org.lwjgl.assimp.AIFace;
import org.lwjgl.assimp.AIMesh;
import org.lwjgl.assimp.AINode;
import org.lwjgl.assimp.AIScene;
import org.lwjgl.assimp.AIVector3D;

/** The triangles of an imported scene that share one material, wherever its nodes put them. */
final class ModelGeometry {
    private static final int MAX_TRIANGLES = 2_000_000;

    private record Placed<T>(T item, Matrix4f treeFromItem) {}

    /**
     * What a material does to the vertices.
     *
     * @param color multiplies their own
     * @param textureFromUv takes the coordinates in set {@code uvSet}, as Assimp gives them, to those of a {@link Mesh}
     */
    record Paint(Vector3fc color, int uvSet, Matrix3x2fc textureFromUv) {}

    private final int material;
    private final List<Placed<AIMesh>> meshes = new ArrayList<>();

    private ModelGeometry(int material) {
        this.material = material;
    }

    /** The results point into {@code scene} and last as long as it does. */
    static List<ModelGeometry> byMaterial(AIScene scene, Path file) {
        Map<Integer, ModelGeometry> byMaterial = new TreeMap<>();
        Matrix4f zUpFromYUp = new Matrix4f(1, 0, 0, 0, 0, 0, 1, 0, 0, -1, 0, 0, 0, 0, 0, 1);
        Deque<Placed<AINode>> pending = new ArrayDeque<>();
        pending.add(new Placed<>(requireNonNull(scene.mRootNode()), zUpFromYUp));
        long triangles = 0;
        while (!pending.isEmpty()) {
            Placed<AINode> next = pending.remove();
            AINode node = next.item;
            // Assimp stores a matrix by rows and JOML by columns.
            Matrix4f treeFromNode = new Matrix4f()
                    .set(memFloatBuffer(node.mTransformation().address(), 16))
                    .transpose()
                    .mulLocal(next.treeFromItem);
            for (int i = 0; i < node.mNumMeshes(); i++) {
                AIMesh mesh = AIMesh.create(requireNonNull(scene.mMeshes())
                        .get(requireNonNull(node.mMeshes()).get(i)));
                if ((mesh.mPrimitiveTypes() & aiPrimitiveType_TRIANGLE) != 0) {
                    byMaterial
                            .computeIfAbsent(mesh.mMaterialIndex(), ModelGeometry::new)
                            .meshes
                            .add(new Placed<>(mesh, treeFromNode));
                    triangles += mesh.mNumFaces();
                }
            }
            for (int i = 0; i < node.mNumChildren(); i++) {
                pending.add(new Placed<>(
                        AINode.create(requireNonNull(node.mChildren()).get(i)), treeFromNode));
            }
        }
        if (triangles > MAX_TRIANGLES) {
            throw new BadFileException(
                    file,
                    String.format(Locale.ROOT, "it has %,d triangles and the limit is %,d", triangles, MAX_TRIANGLES));
        }
        return List.copyOf(byMaterial.values());
    }

    int material() {
        return material;
    }

    /** The height of the highest vertex. */
    float top() {
        float top = Float.NEGATIVE_INFINITY;
        Vector3f position = new Vector3f();
        for (Placed<AIMesh> placed : meshes) {
            for (AIVector3D vertex : placed.item.mVertices()) {
                top = Math.max(top, placed.treeFromItem.transformPosition(read(vertex, position)).z);
            }
        }
        return top;
    }

    /** One mesh of all the triangles. */
    Mesh toMesh(float scale, Paint paint) {
        int vertexCount =
                meshes.stream().mapToInt(placed -> placed.item.mNumVertices()).sum();
        int triangleCount =
                meshes.stream().mapToInt(placed -> placed.item.mNumFaces()).sum();
        FloatBuffer vertices = FloatBuffer.allocate(vertexCount * Mesh.VERTEX_FLOATS);
        IntBuffer indices = IntBuffer.allocate(3 * triangleCount);
        for (Placed<AIMesh> placed : meshes) {
            int first = vertices.position() / Mesh.VERTEX_FLOATS;
            boolean mirrored = placed.treeFromItem.determinant3x3() < 0;
            for (AIFace face : placed.item.mFaces()) {
                IntBuffer corners = face.mIndices();
                indices.put(first + corners.get(0));
                indices.put(first + corners.get(mirrored ? 2 : 1));
                indices.put(first + corners.get(mirrored ? 1 : 2));
            }
            putVertices(placed, scale, paint, vertices);
        }
        return new Mesh(vertices.array(), indices.array());
    }

    private static void putVertices(Placed<AIMesh> placed, float scale, Paint paint, FloatBuffer out) {
        AIMesh mesh = placed.item;
        Matrix3f normalMatrix = placed.treeFromItem.normal(new Matrix3f());
        AIVector3D.Buffer positions = mesh.mVertices();
        AIVector3D.Buffer normals = mesh.mNormals();
        AIVector3D.Buffer uvs = mesh.mTextureCoords(paint.uvSet);
        AIColor4D.Buffer colors = mesh.mColors(0);
        Vector3f v = new Vector3f();
        Vector2f uv = new Vector2f();
        for (int i = 0; i < mesh.mNumVertices(); i++) {
            placed.treeFromItem.transformPosition(read(positions.get(i), v)).mul(scale);
            out.put(v.x).put(v.y).put(v.z);
            // A triangle with no area has no normal, but it must not put NaN into a shader.
            if (normals == null
                    || !read(normals.get(i), v).mul(normalMatrix).normalize().isFinite()) {
                v.set(0, 0, 1);
            }
            out.put(v.x).put(v.y).put(v.z);
            if (uvs == null || !read(uvs.get(i), v).isFinite()) {
                v.zero();
            }
            paint.textureFromUv.transformPosition(v.x, v.y, uv);
            out.put(uv.x).put(uv.y);
            v.set(paint.color);
            if (colors != null) {
                v.mul(colors.get(i).r(), colors.get(i).g(), colors.get(i).b());
            }
            out.put(v.x).put(v.y).put(v.z).put(1);
        }
    }

    private static Vector3f read(AIVector3D vector, Vector3f dest) {
        return dest.set(vector.x(), vector.y(), vector.z());
    }
}
