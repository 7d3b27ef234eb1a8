package flywood.internal.render.target;

import static org.lwjgl.opengl.GL33C.*;

import flywood.internal.gl.Framebuffer;
import flywood.internal.gl.GlObject;
import flywood.internal.gl.Gpu;
import flywood.internal.gl.HostState;
import flywood.internal.gl.Program;
import flywood.internal.gl.Scope;
import flywood.internal.gl.Texture;
import flywood.internal.render.shader.Programs;
import flywood.internal.render.shader.Sampler;
import flywood.internal.render.shader.Shader;
import flywood.internal.visibility.View;

/** Composites a finished picture with a host's own objects, by writing depth in the host's projection. */
public final class Composer implements GlObject {
    public static final double NEAR_METERS = 1;
    public static final double FAR_METERS = 1000;

    /**
     * How the host wants its picture.
     *
     * @param nearDepth the host's normalised depth at {@link #NEAR_METERS} along the view
     * @param farDepth the same at {@link #FAR_METERS}
     * @param mirrored whether the host's projection flips the picture
     * @param linear whether to write linear light instead of sRGB values
     */
    public record Output(double nearDepth, double farDepth, boolean mirrored, boolean linear) {}

    private final Scope scope = new Scope();
    private final Texture picture;
    private final Framebuffer framebuffer;

    public Composer(Gpu gpu, int width, int height) {
        picture = scope.own(Texture.of2d(gpu, Texture.Format.RGBA8, width, height, 1))
                .clamped();
        framebuffer = scope.own(new Framebuffer(gpu, width, height)).withColor(picture);
    }

    public void compose(
            Programs programs, GBuffer source, boolean fullLook, View camera, HostState host, Output output) {
        framebuffer.bind();
        source.present(programs, fullLook, framebuffer.width(), framebuffer.height(), true);
        host.bindTarget();
        Sampler.PICTURE.bind(picture);
        source.bindDepths();

        // The depths of two projections of one kind are linearly related, so two distances fix the mapping.
        double ours = camera.depthAt(NEAR_METERS);
        double theirs = windowDepth(output.nearDepth(), host);
        double slope = (windowDepth(output.farDepth(), host) - theirs) / (camera.depthAt(FAR_METERS) - ours);
        Program program = programs.use(Shader.COMPOSE);
        program.set("hostDepth", (float) slope, (float) (theirs + slope * (1 - ours)));
        program.set("upward", host.isUpsideDown() != output.mirrored() ? -1 : 1);
        program.set("linear", output.linear() ? 1 : 0);
        glEnable(GL_DEPTH_TEST);
        glDepthFunc(slope > 0 ? GL_LEQUAL : GL_GEQUAL);
        programs.drawFullScreen();
    }

    private static double windowDepth(double depth, HostState host) {
        return host.clipsDepthAtZero() ? depth : 0.5 + 0.5 * depth;
    }

    @Override
    public void close() {
        scope.close();
    }
}
