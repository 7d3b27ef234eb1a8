package flywood.internal.render.trees;

import static org.lwjgl.opengl.GL33C.*;

import flywood.gl.GlObject;
import flywood.gl.Gpu;
import flywood.gl.Program;
import flywood.internal.render.impostor.ImpostorAtlas;
import flywood.internal.render.model.ModelStore;
import flywood.internal.render.shader.Programs;
import flywood.internal.render.shader.Shader;
import flywood.visibility.DetailLevels;
import flywood.visibility.Instances;
import flywood.visibility.View;
import flywood.world.Proportions;
import flywood.world.TreeModel;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Draws a view's instances: a batch for each part of each model at each level, and one for all the impostors. */
public final class TreePass implements GlObject {
    private final Programs programs;
    private final ModelStore store;
    private final InstanceStream stream;
    private @Nullable Shader shader;
    private @Nullable Program program;

    public TreePass(Gpu gpu, Programs programs, ModelStore store) {
        this.programs = programs;
        this.store = store;
        this.stream = new InstanceStream(gpu);
    }

    /** Draws finer levels first: they are nearer, and the depth test then spares what is behind them. */
    public void drawMeshes(
            View view, Instances instances, List<TreeModel> models, boolean fullLook, boolean instanced) {
        stream.load(instances, 0, instances.first(0, DetailLevels.IMPOSTOR), instanced);
        shader = null;
        for (int level = 0; level < DetailLevels.IMPOSTOR; level++) {
            for (int model = 0; model < models.size(); model++) {
                if (instances.count(model, level) > 0) {
                    drawBatch(
                            view,
                            fullLook,
                            models.get(model),
                            level,
                            instances.first(model, level),
                            instances.count(model, level));
                }
            }
        }
    }

    /** Returns whether there were any. */
    public boolean drawImpostors(
            View view, Instances instances, @Nullable ImpostorAtlas atlas, boolean fullLook, boolean instanced) {
        int count = instances.count(0, DetailLevels.IMPOSTOR);
        if (atlas == null || count == 0) {
            return false;
        }
        stream.load(instances, instances.first(0, DetailLevels.IMPOSTOR), count, instanced);
        shader = null;
        Program cards = use(
                view, view.isSun() ? Shader.IMPOSTOR_SHADOW : fullLook ? Shader.IMPOSTOR_FULL : Shader.IMPOSTOR_PLAIN);
        // Finer mipmaps than the texels ask for keep the gaps that light comes through.
        cards.set("shadowPixelsPerMeter", 2.5f * view.pixelsPerMeter(1));
        stream.draw(atlas.bind(cards), 0, count);
        return true;
    }

    private void drawBatch(View view, boolean fullLook, TreeModel model, int level, int first, int count) {
        Proportions own = model.proportions();
        List<ModelStore.Part> parts = store.parts(model, level);
        for (int i = 0; i < parts.size(); i++) {
            ModelStore.Part part = parts.get(i);
            Program meshes = use(view, meshShader(view, fullLook, level == 0 && part.normals() != null));
            meshes.set(
                    "modelSize",
                    own.heightMeters(),
                    own.crownBaseMeters(),
                    own.crownWidthMeters() / 2,
                    own.dbhMeters());
            meshes.set("modelFootReach", model.footReachMeters());
            meshes.set("modelBottom", own.bottomMeters());
            meshes.setInt("level", level);
            part.bind(meshes);
            // A solid face that the sun grazes would shade itself in stripes.
            if (view.isSun() && part.material().alphaCutoff() == 0) {
                glEnable(GL_POLYGON_OFFSET_FILL);
                glPolygonOffset(1.5f, 0);
            }
            stream.draw(part.geometry(), first, count);
            glDisable(GL_POLYGON_OFFSET_FILL);
        }
    }

    private static Shader meshShader(View view, boolean fullLook, boolean bumped) {
        if (view.isSun()) {
            return Shader.TREE_SHADOW;
        }
        return !fullLook ? Shader.TREE_PLAIN : bumped ? Shader.TREE_BUMPED : Shader.TREE_FULL;
    }

    /** Switches programs only when the shader changes. */
    private Program use(View view, Shader wanted) {
        if (program == null || shader != wanted) {
            shader = wanted;
            program = programs.use(wanted);
            program.set("targetFromWorld", view.clipFromWorld());
        }
        return program;
    }

    @Override
    public void close() {
        stream.close();
    }
}
