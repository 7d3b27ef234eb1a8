package flywood.render;

import static org.lwjgl.opengl.GL33C.*;

import flywood.gl.Framebuffer;
import flywood.gl.GlObject;
import flywood.gl.Gpu;
import flywood.gl.HostState;
import flywood.gl.Program;
import flywood.gl.Scope;
import flywood.gl.Texture;

/** Sets a finished picture among a host's own objects, by depth in the host's projection. */
final class Composer implements GlObject {
    private static final double NEAR_METERS = 1;
    private static final double FAR_METERS = 1000;

    private final Scope scope = new Scope();
    private final Texture picture;
    private final Framebuffer framebuffer;

    Composer(Gpu gpu, int width, int height) {
        picture = scope.own(Texture.flat(gpu, Texture.Format.RGBA8, width, height, 1))
                .clamped();
        framebuffer = scope.own(new Framebuffer(gpu, width, height)).withColor(picture);
    }

    boolean fits(int width, int height) {
        return framebuffer.width() == width && framebuffer.height() == height;
    }

    void compose(Frame frame, Canvas canvas, HostCamera camera, HostState host, boolean linear) {
        framebuffer.bind();
        canvas.present(frame, framebuffer.width(), framebuffer.height(), true);
        host.bindTarget();
        Sampler.PICTURE.bind(picture);
        canvas.bindDepths();

        // Two projections of one kind give depths that lie on a straight line, so two distances fix it.
        double ours = frame.camera.depthAt(NEAR_METERS);
        double theirs = windowDepth(camera, NEAR_METERS, host);
        double slope = (windowDepth(camera, FAR_METERS, host) - theirs) / (frame.camera.depthAt(FAR_METERS) - ours);
        Program program = frame.use(Shader.COMPOSE);
        program.set("hostDepth", (float) slope, (float) (theirs + slope * (1 - ours)));
        program.set("upward", host.isUpsideDown() != camera.isMirrored() ? -1 : 1);
        program.set("linear", linear ? 1 : 0);
        glEnable(GL_DEPTH_TEST);
        glDepthFunc(slope > 0 ? GL_LEQUAL : GL_GEQUAL);
        frame.drawScreen();
    }

    private static double windowDepth(HostCamera camera, double meters, HostState host) {
        return host.clipsDepthAtZero() ? camera.depthAt(meters) : 0.5 + 0.5 * camera.depthAt(meters);
    }

    @Override
    public void close() {
        scope.close();
    }
}
