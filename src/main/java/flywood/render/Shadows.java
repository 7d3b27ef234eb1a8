package flywood.render;

import static org.lwjgl.opengl.GL33C.*;

import flywood.gl.Framebuffer;
import flywood.gl.GlObject;
import flywood.gl.Gpu;
import flywood.gl.Program;
import flywood.gl.Scope;
import flywood.gl.Texture;
import flywood.visibility.Cascades;
import flywood.visibility.View;
import flywood.world.Block;
import flywood.world.Heightmap;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/** The full look's shadow maps: cascades for the trees nearby, and the shade of the hills. */
final class Shadows implements GlObject {
    private final Scope scope = new Scope();
    private final Heightmap land;
    private final Cascades cascades;
    private final int texels;
    private final Texture depths;
    private final Framebuffer[] targets = new Framebuffer[Cascades.COUNT];
    private final HillShade hills;
    private final Texture hillTexture;
    private final Vector3f hillsShadedFor = new Vector3f();
    private final Vector3d anchor = new Vector3d();

    Shadows(Gpu gpu, Heightmap land, Cascades cascades, int texels) {
        this.texels = texels;
        this.land = land;
        this.cascades = cascades;
        depths = scope.own(Texture.array(gpu, Texture.Format.DEPTH16, texels, texels, Cascades.COUNT, 1))
                .clamped()
                .with(GL_TEXTURE_COMPARE_MODE, GL_COMPARE_REF_TO_TEXTURE);
        for (int i = 0; i < targets.length; i++) {
            targets[i] = scope.own(new Framebuffer(gpu, texels, texels).withDepth(depths, i));
        }
        hills = new HillShade(land);
        hillTexture = scope.own(Texture.flat(gpu, Texture.Format.RG32F, HillShade.TEXELS, HillShade.TEXELS, 1))
                .clamped();
    }

    /** The side of a cascade that suits a picture's height. */
    static int texelsFor(int heightPixels, boolean wholePicture) {
        return Math.max(512, Math.min(Integer.highestOneBit(2 * heightPixels), 2048)) * (wholePicture ? 2 : 1);
    }

    int texels() {
        return texels;
    }

    /** Takes in the heights of some samples as they are now. */
    void refresh(Block samples) {
        if (hills.refresh(samples)) {
            hillsShadedFor.zero();
        }
    }

    void follow(View camera, Vector3fc toSun, boolean wholePicture) {
        Vector3dc origin = camera.origin();
        float above = (float) origin.z() - land.heightAt(origin.x(), origin.y());
        cascades.update(camera, origin.sub(land.west(), land.south(), 0, anchor), above, toSun, texels, wholePicture);
        if (!hillsShadedFor.equals(toSun, 0)) {
            hillTexture.write(0, 0, hills.texels(toSun));
            hillsShadedFor.set(toSun);
        }
    }

    /** Makes a cascade's map the target of drawing, and empties it. */
    void beginCascade(int cascade) {
        targets[cascade].bind();
        glClear(GL_DEPTH_BUFFER_BIT);
    }

    void bind() {
        Sampler.SHADOW_MAPS.bind(depths);
        Sampler.HILL_SHADE.bind(hillTexture);
    }

    void setUniforms(Program program) {
        program.set("lightFromWorld", cascades.lightFromWorld());
        program.set("cascadeWindows", cascades.windows());
        program.set("cascadeTexels", texels);
        program.set("casterRangeMeters", Cascades.casterRangeMeters());
    }

    @Override
    public void close() {
        scope.close();
    }
}
