package flywood.render;

import flywood.gl.Geometry;
import flywood.gl.GlObject;
import flywood.gl.Gpu;
import flywood.gl.Scope;
import flywood.visibility.TerrainTree;
import flywood.visibility.VisiblePatches.Surface;

/** Draws the ground and, in the full look, the scenery around it and what its water reflects. */
final class LandPass implements GlObject {
    private static final Surface GROUND = new Surface(1, 0, 0, false);
    private static final Surface WATER = new Surface(GROUND.errorPixels(), 0, 0, true);

    private final Scope scope = new Scope();
    private final Gpu gpu;
    private final Frame frame;
    private final PatchSurface plainGround;
    private final PatchSurface skirtedGround;
    private final PatchSurface water;
    private final Geometry apron;

    LandPass(Gpu gpu, Frame frame, TerrainTree tree) {
        this.gpu = gpu;
        this.frame = frame;
        plainGround = scope.own(new PatchSurface(gpu, tree, false));
        skirtedGround = scope.own(new PatchSurface(gpu, tree, true));
        water = scope.own(new PatchSurface(gpu, tree, false));
        apron = scope.own(Apron.geometry(gpu));
    }

    void select() {
        ground().select(frame.chooser, frame.culling, GROUND);
        if (frame.isFull()) {
            water.select(frame.chooser, frame.culling, WATER);
        }
    }

    private PatchSurface ground() {
        return frame.isFull() ? skirtedGround : plainGround;
    }

    void drawGround() {
        frame.use(frame.isFull() ? Shader.TERRAIN_FULL : Shader.TERRAIN_PLAIN);
        ground().draw();
        if (frame.isFull()) {
            frame.use(Shader.APRON);
            apron.bind();
            gpu.drawElements(apron.indexCount());
        }
    }

    /** Needs blending on. */
    void drawWater() {
        if (frame.isFull() && water.isVisible()) {
            frame.use(Shader.WATER);
            water.draw();
        }
    }

    @Override
    public void close() {
        scope.close();
    }
}
