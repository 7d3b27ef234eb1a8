package flywood.internal.io.model;

import static java.util.Objects.requireNonNull;
import static org.lwjgl.system.MemoryUtil.memFloatBuffer;

import java.nio.FloatBuffer;
import java.util.HashMap;
import java.util.Map;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.lwjgl.assimp.AIMesh;
import org.lwjgl.assimp.AIScene;
import org.lwjgl.system.StructBuffer;

/**
 * Rescales the normalized attributes of Draco meshes. Draco converts their integers to floats, but divides them only if
 * its own stream marks them as normalized, and the usual encoders mark that only in the glTF document.
 */
final class DracoScales {
    /**
     * The stored value that stands for 1, keyed by Assimp's name for the mesh and then by glTF's name for the
     * attribute.
     */
    private final Map<String, Map<String, Float>> largest = new HashMap<>();

    void add(String mesh, String attribute, float storedOne) {
        if (storedOne > 1) {
            largest.computeIfAbsent(mesh, first -> new HashMap<>()).put(attribute, storedOne);
        }
    }

    void applyTo(AIScene scene) {
        for (int i = 0; i < scene.mNumMeshes() && !largest.isEmpty(); i++) {
            AIMesh mesh = AIMesh.create(requireNonNull(scene.mMeshes()).get(i));
            largest.getOrDefault(mesh.mName().dataString(), Map.of()).forEach((attribute, storedOne) -> {
                switch (attribute) {
                    case "POSITION" -> divide(mesh.mVertices(), storedOne, false);
                    case "NORMAL" -> divide(mesh.mNormals(), storedOne, false);
                    case "COLOR_0" -> divide(mesh.mColors(0), storedOne, false);
                    default ->
                        divide(mesh.mTextureCoords(attribute.charAt(attribute.length() - 1) - '0'), storedOne, true);
                }
            });
        }
    }

    /**
     * Divides the vectors if they have not been scaled already.
     *
     * @param flipped whether Assimp has replaced the second component, v, by 1 - v
     */
    private static void divide(@Nullable StructBuffer<?, ?> vectors, float storedOne, boolean flipped) {
        if (vectors == null) {
            return;
        }
        FloatBuffer values = memFloatBuffer(vectors.address(), vectors.remaining() * vectors.sizeof() / Float.BYTES);
        if (IntStream.range(0, values.limit()).anyMatch(i -> Math.abs(values.get(i)) > 2)) {
            for (int i = 0; i < values.limit(); i++) {
                values.put(i, flipped && i % 3 == 1 ? 1 - (1 - values.get(i)) / storedOne : values.get(i) / storedOne);
            }
        }
    }
}
