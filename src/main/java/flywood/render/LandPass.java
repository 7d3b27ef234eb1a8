package flywood.render;

import static org.lwjgl.opengl.GL33C.*;

import flywood.gl.Geometry;
import flywood.gl.GlObject;
import flywood.gl.Gpu;
import flywood.gl.Scope;
import flywood.visibility.Cascades;
import flywood.visibility.TerrainTree;
import flywood.visibility.VisiblePatches.Surface;
import flywood.world.World;
import java.nio.IntBuffer;
import org.jspecify.annotations.Nullable;

/** Draws the ground and, in the full look, its sides or the scenery around it, and what its water reflects. */
final class LandPass implements GlObject {
    private static final Surface GROUND = new Surface(1.5f, 0, 0, false);
    private static final Surface WATER = new Surface(GROUND.errorPixels(), 0, 0, true);
    /** Where a pixel is this wide, the ground's textures show nothing but their mean colours. */
    private static final float TEXTURED_METERS_A_PIXEL = 0.6f;

    private final Scope scope = new Scope();
    private final Gpu gpu;
    private final Frame frame;
    private final PatchSurface plainGround;
    private final PatchSurface skirtedGround;
    private final PatchSurface water;
    private final Geometry apron;
    private final Geometry sides;

    LandPass(Gpu gpu, Frame frame, TerrainTree tree, World world) {
        this.gpu = gpu;
        this.frame = frame;
        plainGround = scope.own(new PatchSurface(gpu, tree, false));
        skirtedGround = scope.own(new PatchSurface(gpu, tree, true));
        water = scope.own(new PatchSurface(gpu, tree, false));
        apron = scope.own(Apron.geometry(gpu));
        sides = scope.own(Sides.geometry(gpu, world));
    }

    void select() {
        ground().patches().select(frame.chooser, frame.culling, GROUND, texturedToMeters());
        if (frame.isFull()) {
            water.patches().select(frame.chooser, frame.culling, WATER);
        }
    }

    private PatchSurface ground() {
        return frame.isFull() && frame.hasScenery() ? skirtedGround : plainGround;
    }

    private float texturedToMeters() {
        if (frame.chooser.isOrthographic()) {
            return frame.chooser.orthographicRangeMeters();
        }
        // The distant shader reads no cascades either.
        return Math.max(Cascades.rangeMeters(), frame.chooser.pixelsPerMeter(1) * TEXTURED_METERS_A_PIXEL);
    }

    void drawGround() {
        draw(
                frame.isFull() ? Shader.TERRAIN_FULL : Shader.TERRAIN_PLAIN,
                ground().patches().words());
        draw(
                frame.isFull() ? Shader.DISTANT_FULL : Shader.DISTANT_PLAIN,
                ground().patches().distantWords());
        if (frame.isFull()) {
            frame.use(frame.hasScenery() ? Shader.APRON : Shader.SIDES);
            Geometry edge = frame.hasScenery() ? apron : sides;
            edge.bind();
            glEnable(GL_CULL_FACE);
            gpu.drawElements(edge.indexCount());
        }
    }

    /** Covers what an orthographic view would see from inside the land. */
    void drawSection() {
        if (frame.camera.isOrthographic()) {
            glDisable(GL_DEPTH_TEST);
            frame.use(Shader.SECTION);
            frame.drawScreen();
        }
    }

    private void draw(Shader shader, IntBuffer patches) {
        // Used even when empty, so that it is compiled in the first frame and not in flight.
        frame.use(shader).set("texturedToMeters", texturedToMeters());
        if (patches.hasRemaining()) {
            ground().draw(patches);
        }
    }

    /** Needs blending on. The water mirrors what has been drawn so far or, in one tile of a picture, its overview. */
    void drawWater(Canvas canvas, @Nullable Canvas overview) {
        if (frame.isFull() && water.patches().count() > 0) {
            if (overview == null) {
                canvas.copyForReading();
            } else {
                overview.bindForReading();
            }
            frame.use(Shader.WATER).set("pictureFromWorld", frame.camera.wholeFromWorld());
            water.draw(water.patches().words());
        }
    }

    @Override
    public void close() {
        scope.close();
    }
}
