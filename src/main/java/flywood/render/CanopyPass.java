package flywood.render;

import flywood.gl.GlObject;
import flywood.gl.Gpu;
import flywood.gl.Program;
import flywood.visibility.TerrainTree;
import flywood.visibility.VisiblePatches.Surface;
import flywood.visibility.VisibleTrees;
import org.jspecify.annotations.Nullable;

/** Draws the far forest from the {@link CanopyMap}, through a shell over the land. */
final class CanopyPass implements GlObject {
    private static final float SHELL_ERROR_PIXELS = 1.5f;
    /** The shell rises from the ground at this share of the distance where the canopy starts; shaders/canopy.vert has the same number. */
    private static final float SHELL_RISE = 0.8f;

    private final Frame frame;
    private final PatchSurface shell;
    private float solidFromMeters = Float.MAX_VALUE;

    CanopyPass(Gpu gpu, Frame frame, TerrainTree tree) {
        this.frame = frame;
        this.shell = new PatchSurface(gpu, tree, true);
    }

    /**
     * Chooses the shell's patches.
     *
     * @param map null for no far canopy
     * @return how far out trees must be drawn one by one
     */
    float select(@Nullable CanopyMap map) {
        solidFromMeters = map == null ? Float.MAX_VALUE : map.solidFromMeters(frame.chooser);
        if (map == null || solidFromMeters == Float.MAX_VALUE) {
            return solidFromMeters;
        }
        shell.patches()
                .select(
                        frame.chooser,
                        frame.culling,
                        new Surface(
                                SHELL_ERROR_PIXELS,
                                map.ceilingMeters(),
                                SHELL_RISE * VisibleTrees.SOLID_SHARE * solidFromMeters,
                                false));
        return solidFromMeters;
    }

    boolean isVisible() {
        return solidFromMeters < Float.MAX_VALUE && shell.patches().count() > 0;
    }

    /** Needs blending on. */
    void draw() {
        if (isVisible()) {
            Program program = frame.use(frame.isFull() ? Shader.CANOPY_FULL : Shader.CANOPY_PLAIN);
            program.set("canopyFromMeters", VisibleTrees.SOLID_SHARE * solidFromMeters);
            program.set("canopySolidMeters", solidFromMeters);
            program.set("shellSlack", SHELL_ERROR_PIXELS / frame.chooser.pixelsPerMeter(1));
            shell.draw(shell.patches().words());
        }
    }

    @Override
    public void close() {
        shell.close();
    }
}
