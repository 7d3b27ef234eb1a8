package flywood.render;

import static org.lwjgl.opengl.GL33C.*;

import flywood.gl.Framebuffer;
import flywood.gl.Geometry;
import flywood.gl.GlObject;
import flywood.gl.Gpu;
import flywood.gl.Program;
import flywood.gl.Scope;
import flywood.gl.Texture;
import org.jspecify.annotations.Nullable;

/** The buffers that a frame is drawn in, and the way from them to the host's framebuffer. */
final class Canvas implements GlObject {
    private final Scope scope = new Scope();
    private final Gpu gpu;
    private final int samples;
    private final Texture picture;
    private final Framebuffer resolved;
    private final @Nullable Framebuffer multisampled;

    /** With {@code samples} of 0, there is no multisampling. */
    Canvas(Gpu gpu, int width, int height, int samples) {
        this.gpu = gpu;
        this.samples = samples;
        try {
            resolved = scope.own(new Framebuffer(gpu, width, height));
            picture = scope.own(Texture.flat(gpu, Texture.Format.RGBA8, width, height, 1))
                    .clamped();
            resolved.withColor(picture);
            multisampled = samples == 0
                    ? null
                    : scope.own(new Framebuffer(gpu, width, height)).withColors(1, samples);
            (multisampled == null ? resolved : multisampled).withDepth(samples);
        } catch (RuntimeException e) {
            scope.close();
            throw e;
        }
    }

    boolean fits(int width, int height, int samples) {
        return resolved.width() == width && resolved.height() == height && this.samples == samples;
    }

    void bind() {
        (multisampled == null ? resolved : multisampled).bind();
    }

    /** Fills a framebuffer's first {@code width} by {@code height} pixels with the picture. */
    void present(int framebuffer, int width, int height, Programs programs, Geometry screen) {
        if (multisampled != null) {
            resolved.bind();
            multisampled.blit(resolved.width(), resolved.height());
        }
        glBindFramebuffer(GL_DRAW_FRAMEBUFFER, framebuffer);
        glViewport(0, 0, width, height);
        if (resolved.height() <= height) {
            resolved.blit(width, height);
            return;
        }
        Program program = programs.use(Shader.SHRINK);
        program.set("pixelSize", 1f / width, 1f / height);
        program.setInt("taps", (resolved.height() + height - 1) / height);
        Sampler.PICTURE.bind(picture);
        screen.bind();
        gpu.drawElements(screen.indexCount());
    }

    @Override
    public void close() {
        scope.close();
    }
}
