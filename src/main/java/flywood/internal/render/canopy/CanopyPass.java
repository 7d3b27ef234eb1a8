package flywood.internal.render.canopy;

import flywood.gl.GlObject;
import flywood.gl.Gpu;
import flywood.gl.Program;
import flywood.internal.render.shader.Programs;
import flywood.internal.render.shader.Shader;
import flywood.internal.render.terrain.PatchSurface;
import flywood.visibility.View;
import flywood.visibility.VisiblePatches;
import flywood.visibility.VisiblePatches.Surface;
import flywood.visibility.VisibleTrees;

/** Draws the far forest from the {@link CanopyMap}, through a shell over the land. */
public final class CanopyPass implements GlObject {
    private static final float SHELL_ERROR_PIXELS = 1.5f;
    /** The shell rises from the ground at this fraction of the distance where the canopy starts. */
    public static final float SHELL_RISE = 0.8f;

    private final Programs programs;
    private final PatchSurface shell;

    public CanopyPass(Gpu gpu, Programs programs) {
        this.programs = programs;
        this.shell = new PatchSurface(gpu, true);
    }

    /** Describes the shell of a canopy that is solid from a distance on. */
    public static Surface shell(CanopyMap map, float solidFromMeters) {
        return new Surface(
                SHELL_ERROR_PIXELS,
                map.scale().ceilingMeters(),
                SHELL_RISE * VisibleTrees.SOLID_SHARE * solidFromMeters,
                false);
    }

    /** It needs blending on. */
    public void draw(VisiblePatches patches, float solidFromMeters, View cullView, boolean fullLook) {
        Program program = programs.use(fullLook ? Shader.CANOPY_FULL : Shader.CANOPY_PLAIN);
        program.set("canopyFromMeters", VisibleTrees.SOLID_SHARE * solidFromMeters);
        program.set("canopySolidMeters", solidFromMeters);
        program.set("shellSlack", SHELL_ERROR_PIXELS / cullView.pixelsPerMeter(1));
        shell.draw(patches.words());
    }

    @Override
    public void close() {
        shell.close();
    }
}
