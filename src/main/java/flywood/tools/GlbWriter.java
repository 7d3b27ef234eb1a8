package flywood.tools;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import flywood.internal.io.Images;
import flywood.internal.io.OutputFiles;
import flywood.internal.world.Image;
import flywood.internal.world.Material;
import flywood.internal.world.Mesh;
import flywood.internal.world.MeshModel;
import flywood.world.TreeModel;
import java.io.ByteArrayOutputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Path;
import java.util.Arrays;

/** Writes a model's full mesh as binary glTF 2.0 for other programs: positions, normals, and colour textures. */
public final class GlbWriter {
    private static final int UNSIGNED_INT = 5125;
    private static final int FLOAT = 5126;

    private final ObjectNode gltf = JsonNodeFactory.instance.objectNode();
    private final ByteArrayOutputStream binary = new ByteArrayOutputStream();

    private GlbWriter() {}

    public static void write(TreeModel model, Path file) {
        OutputFiles.checkWritable(file);
        OutputFiles.write(file, new GlbWriter().encode(model));
    }

    private byte[] encode(TreeModel model) {
        gltf.putObject("asset").put("version", "2.0").put("generator", "Flywood");
        gltf.put("scene", 0).putArray("scenes").addObject().putArray("nodes").add(0);
        gltf.putArray("nodes").addObject().put("name", model.name()).put("mesh", 0);
        ArrayNode primitives = gltf.putArray("meshes").addObject().putArray("primitives");
        for (MeshModel.Part part : MeshModel.of(model).parts()) {
            Mesh mesh = part.mesh();
            ObjectNode primitive = primitives.addObject().put("material", material(part.material()));
            primitive
                    .putObject("attributes")
                    .put("POSITION", attribute(mesh, Mesh.POSITION, 3))
                    .put("NORMAL", attribute(mesh, Mesh.NORMAL, 3))
                    .put("TEXCOORD_0", attribute(mesh, Mesh.UV, 2));
            byte[] indices = new byte[3 * Integer.BYTES * mesh.triangleCount()];
            littleEndian(indices).asIntBuffer().put(mesh.indices());
            primitive.put("indices", append("accessors", accessor(indices, UNSIGNED_INT, 1)));
        }
        gltf.putArray("buffers").addObject().put("byteLength", binary.size());

        // The padding of the JSON chunk must be spaces.
        byte[] text = (gltf + "   ").getBytes(UTF_8);
        int textBytes = text.length & ~3;
        byte[] glb = new byte[28 + textBytes + binary.size()];
        ByteBuffer file = littleEndian(glb);
        file.put("glTF".getBytes(UTF_8)).putInt(2).putInt(file.capacity());
        file.putInt(textBytes).put("JSON".getBytes(UTF_8)).put(text, 0, textBytes);
        file.putInt(binary.size()).put("BIN\0".getBytes(UTF_8)).put(binary.toByteArray());
        return glb;
    }

    private int material(Material material) {
        String name = switch (material.kind()) {
            case BARK -> "bark";
            case EVERGREEN -> "needles";
            case DECIDUOUS -> "leaves";
        };
        ObjectNode node = gltf.objectNode().put("name", name);
        node.put("doubleSided", material.sides() != Material.Sides.FRONT);
        if (material.alphaCutoff() > 0) {
            node.put("alphaMode", "MASK").put("alphaCutoff", material.alphaCutoff());
        }
        node.putObject("pbrMetallicRoughness")
                .put("metallicFactor", 0)
                .putObject("baseColorTexture")
                .put("index", texture(material.texture()));
        return append("materials", node);
    }

    private int texture(Image image) {
        ObjectNode png = gltf.objectNode().put("mimeType", "image/png");
        png.put("bufferView", bufferView(Images.encode(image, true)));
        return append("textures", gltf.objectNode().put("source", append("images", png)));
    }

    /** Writes one attribute, and returns its accessor. Three-component vectors are rotated from z up to glTF's y up. */
    private int attribute(Mesh mesh, int offset, int size) {
        byte[] data = new byte[Float.BYTES * size * mesh.vertexCount()];
        ByteBuffer out = littleEndian(data);
        float[] min = {Float.MAX_VALUE, Float.MAX_VALUE, Float.MAX_VALUE};
        float[] max = {-Float.MAX_VALUE, -Float.MAX_VALUE, -Float.MAX_VALUE};
        for (int v = 0; v < mesh.vertexCount(); v++) {
            float[] vector = size == 3
                    ? new float[] {mesh.get(v, offset), mesh.get(v, offset + 2), -mesh.get(v, offset + 1)}
                    : new float[] {mesh.get(v, offset), mesh.get(v, offset + 1)};
            for (int axis = 0; axis < size; axis++) {
                out.putFloat(vector[axis]);
                min[axis] = Math.min(min[axis], vector[axis]);
                max[axis] = Math.max(max[axis], vector[axis]);
            }
        }
        ObjectNode accessor = accessor(data, FLOAT, size);
        for (int axis = 0; axis < size; axis++) {
            accessor.withArrayProperty("min").add((double) min[axis]);
            accessor.withArrayProperty("max").add((double) max[axis]);
        }
        return append("accessors", accessor);
    }

    private ObjectNode accessor(byte[] data, int componentType, int size) {
        return gltf.objectNode()
                .put("bufferView", bufferView(data))
                .put("componentType", componentType)
                .put("count", data.length / 4 / size)
                .put("type", size == 1 ? "SCALAR" : "VEC" + size);
    }

    private int bufferView(byte[] data) {
        ObjectNode view = gltf.objectNode().put("buffer", 0).put("byteOffset", binary.size());
        binary.writeBytes(Arrays.copyOf(data, (data.length + 3) & ~3));
        return append("bufferViews", view.put("byteLength", data.length));
    }

    /** Appends a node to one of the document's lists, and returns its index. */
    private int append(String list, ObjectNode node) {
        return gltf.withArrayProperty(list).add(node).size() - 1;
    }

    private static ByteBuffer littleEndian(byte[] bytes) {
        return ByteBuffer.wrap(bytes).order(ByteOrder.LITTLE_ENDIAN);
    }
}
