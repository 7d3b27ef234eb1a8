package flywood.internal.render.impostor;

import static org.lwjgl.opengl.GL33C.*;

import flywood.gl.Geometry;
import flywood.gl.GlObject;
import flywood.gl.Gpu;
import flywood.gl.Program;
import flywood.gl.Scope;
import flywood.gl.Texture;
import flywood.internal.render.impostor.ImpostorLayout.Plane;
import flywood.internal.render.model.ModelStore;
import flywood.internal.render.shader.Programs;
import flywood.internal.render.shader.Sampler;
import flywood.world.TreeModel;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.FloatBuffer;
import java.nio.IntBuffer;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;

/** The impostors of all of a world's models, a layer each, so that one call draws every one of them. */
public final class ImpostorAtlas implements GlObject {
    private record Measured(FloatBuffer outlines, CrownShape shape) {}

    private final Scope scope = new Scope();
    private final ImpostorLayout layout;
    private final List<TreeModel> models;
    private final ImpostorBaker baker;
    private final List<CompletableFuture<Measured>> measurements = new ArrayList<>();
    private final Texture albedos;
    private final Texture normals;
    private final Texture depths;
    private final Texture outlines;
    private final Geometry card;
    private final List<CrownShape> shapes = new ArrayList<>();

    public ImpostorAtlas(Gpu gpu, Programs programs, ModelStore store, List<TreeModel> models) {
        layout = ImpostorLayout.forModels(models.size());
        int layers = Math.max(1, models.size());
        albedos = plane(gpu, Texture.Format.RGBA8, layers);
        normals = plane(gpu, Texture.Format.RGBA8, layers);
        depths = plane(gpu, Texture.Format.RG8, layers);
        int tableWidth = layout.azimuths() * Outlines.CORNERS;
        outlines =
                scope.own(Texture.flat(gpu, Texture.Format.RGBA32F, tableWidth, layers * ImpostorLayout.ELEVATIONS, 1));
        card = scope.own(card(gpu));

        this.models = models;
        baker = new ImpostorBaker(gpu, programs, store, layout);
    }

    /** Loads or bakes one more model, and returns the share that is done. The atlas is of use once that is 1. */
    public double fillNext() {
        int layer = measurements.size();
        if (layer < models.size()) {
            TreeModel model = models.get(layer);
            Impostor impostor = new Impostor(model, layout, baker.cached(model).orElseGet(() -> baker.bake(model)));
            upload(albedos, Plane.ALBEDO, layer, impostor);
            upload(normals, Plane.NORMAL, layer, impostor);
            upload(depths, Plane.DEPTH, layer, impostor);
            measurements.add(CompletableFuture.supplyAsync(
                    () -> new Measured(FloatBuffer.wrap(Outlines.table(impostor)), new CrownShape(impostor))));
            return (layer + 1.0) / (models.size() + 1);
        }
        if (shapes.size() < models.size()) {
            gatherMeasurements();
        }
        return 1;
    }

    private void gatherMeasurements() {
        ByteBuffer table =
                ByteBuffer.allocate(16 * outlines.width(0) * outlines.height(0)).order(ByteOrder.nativeOrder());
        FloatBuffer rows = table.asFloatBuffer();
        for (CompletableFuture<Measured> measured : measurements) {
            rows.put(measured.join().outlines());
            shapes.add(measured.join().shape());
        }
        outlines.write(0, 0, table.array());
    }

    private Texture plane(Gpu gpu, Texture.Format format, int layers) {
        return scope.own(Texture.array(gpu, format, layout.width(0), layout.height(0), layers, layout.levels()))
                .with(GL_TEXTURE_WRAP_T, GL_CLAMP_TO_EDGE);
    }

    private void upload(Texture texture, Plane plane, int layer, Impostor impostor) {
        for (int level = 0; level < layout.levels(); level++) {
            texture.write(level, layer, impostor.texels, layout.offset(level, plane));
        }
    }

    /** A fan whose vertices are just the numbers of an outline's corners. */
    private static Geometry card(Gpu gpu) {
        FloatBuffer corners = FloatBuffer.allocate(Outlines.CORNERS);
        IntBuffer indices = IntBuffer.allocate(3 * (Outlines.CORNERS - 2));
        for (int corner = 0; corner < Outlines.CORNERS; corner++) {
            corners.put(corner);
            if (corner >= 2) {
                indices.put(0).put(corner - 1).put(corner);
            }
        }
        return new Geometry(gpu, corners.flip(), indices.flip(), 1);
    }

    /** Readies the card for drawing, and returns it. */
    public Geometry bind(Program program) {
        Sampler.IMPOSTOR_ALBEDOS.bind(albedos);
        Sampler.IMPOSTOR_NORMALS.bind(normals);
        Sampler.IMPOSTOR_DEPTHS.bind(depths);
        Sampler.OUTLINES.bind(outlines);
        program.set("atlas", layout.azimuths(), ImpostorLayout.ELEVATIONS, layout.framePixels(), layout.levels() - 1);
        glDisable(GL_CULL_FACE);
        card.bind();
        return card;
    }

    /** The greatest size on screen at which an impostor stands in for its mesh. */
    public float sharpUpToPixels() {
        return 1.1f * layout.framePixels();
    }

    /** One for each model. */
    public List<CrownShape> shapes() {
        return shapes;
    }

    @Override
    public void close() {
        scope.close();
    }
}
