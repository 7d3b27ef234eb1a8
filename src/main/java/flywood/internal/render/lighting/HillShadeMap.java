package flywood.internal.render.lighting;

import flywood.internal.gl.GlObject;
import flywood.internal.gl.Gpu;
import flywood.internal.gl.Texture;
import flywood.internal.render.shader.Sampler;
import flywood.world.Block;
import flywood.world.Heightmap;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/** The {@link HillShade} on the GPU. It is worked out again when the sun or the ground moves. */
public final class HillShadeMap implements GlObject {
    private final HillShade shade;
    private final Texture texture;
    private final Vector3f shadedFor = new Vector3f();

    public HillShadeMap(Gpu gpu, Heightmap land) {
        shade = new HillShade(land);
        texture = Texture.of2d(gpu, Texture.Format.RG32F, HillShade.TEXELS, HillShade.TEXELS, 1)
                .clamped();
    }

    /** Reads the heights of some samples again. */
    public void refresh(Block samples) {
        if (shade.refresh(samples)) {
            shadedFor.zero();
        }
    }

    public void setSun(Vector3fc toSun) {
        if (!shadedFor.equals(toSun, 0)) {
            texture.write(0, 0, shade.texels(toSun));
            shadedFor.set(toSun);
        }
    }

    public void bind() {
        Sampler.HILL_SHADE.bind(texture);
    }

    @Override
    public void close() {
        texture.close();
    }
}
