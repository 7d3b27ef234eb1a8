package flywood.internal.render.impostor;

import static java.util.Objects.requireNonNull;
import static org.lwjgl.opengl.GL33C.*;

import flywood.internal.gl.GlObject;
import flywood.internal.gl.Gpu;
import flywood.internal.gl.Program;
import flywood.internal.gl.Texture;
import flywood.internal.render.impostor.ImpostorLayout.Plane;
import flywood.internal.render.shader.Sampler;
import flywood.world.TreeModel;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.Map;

/** The impostors of consecutive models with one layout, in texture arrays with a layer each. One call draws them all. */
public final class ImpostorAtlas implements GlObject {
    public final int firstModel;

    final ImpostorLayout layout;
    /** The model whose impostor each layer holds. */
    final Map<Integer, TreeModel> held = new HashMap<>();

    private final Map<Plane, Texture> planes = new EnumMap<>(Plane.class);
    private Texture outlines;

    ImpostorAtlas(Gpu gpu, ImpostorLayout layout, int firstModel, int layers) {
        this.layout = layout;
        this.firstModel = firstModel;
        for (Plane plane : Plane.values()) {
            planes.put(
                    plane,
                    Texture.array(gpu, plane.format, layout.width(0), layout.height(0), layers, layout.levels()));
        }
        int corners = layout.azimuths() * Outlines.CORNERS;
        outlines = Texture.array(gpu, Texture.Format.RGBA32F, corners, ImpostorLayout.ELEVATIONS, layers, 1);
    }

    /** Makes room for this many layers, and uploads one. */
    void write(int layer, int layers, Impostor impostor) {
        outlines = outlines.withLayers(layers);
        planes.replaceAll((plane, texture) -> texture.withLayers(layers).with(GL_TEXTURE_WRAP_T, GL_CLAMP_TO_EDGE));
        planes.forEach((plane, texture) -> {
            for (int level = 0; level < layout.levels(); level++) {
                texture.write(level, layer, impostor.texels, layout.offset(level, plane));
            }
        });
        held.put(layer, impostor.model);
    }

    /** Uploads a layer's {@link Outlines#table}. */
    void writeOutlines(int layer, float[] table) {
        ByteBuffer bytes = ByteBuffer.allocate(Float.BYTES * table.length).order(ByteOrder.nativeOrder());
        bytes.asFloatBuffer().put(table);
        outlines.write(0, layer, bytes.array());
    }

    public void bind(Program program) {
        Sampler.IMPOSTOR_ALBEDOS.bind(requireNonNull(planes.get(Plane.ALBEDO)));
        Sampler.IMPOSTOR_NORMALS.bind(requireNonNull(planes.get(Plane.NORMAL)));
        Sampler.IMPOSTOR_DEPTHS.bind(requireNonNull(planes.get(Plane.DEPTH)));
        Sampler.OUTLINES.bind(outlines);
        program.set("atlas", layout.azimuths(), ImpostorLayout.ELEVATIONS, layout.framePixels(), layout.levels() - 1);
        program.setInt("firstModel", firstModel);
    }

    @Override
    public void close() {
        planes.values().forEach(Texture::close);
        outlines.close();
    }
}
