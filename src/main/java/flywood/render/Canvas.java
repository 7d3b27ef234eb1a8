package flywood.render;

import static org.lwjgl.opengl.GL33C.*;

import flywood.gl.Framebuffer;
import flywood.gl.GlObject;
import flywood.gl.Gpu;
import flywood.gl.Program;
import flywood.gl.Scope;
import flywood.gl.Texture;
import flywood.gl.Texture.Format;
import flywood.visibility.DepthGrid;
import org.jspecify.annotations.Nullable;

/** The buffers that a frame is drawn in, and the way from them to the host's framebuffer. */
final class Canvas implements GlObject {
    private final Scope scope = new Scope();
    private final Texture depth;
    private final Texture surfaces;
    private final Texture picture;
    private final Framebuffer forSurfaces;
    private final Framebuffer forPicture;
    private final Gpu gpu;
    private @Nullable Texture copy;
    private @Nullable DepthReader reader;

    Canvas(Gpu gpu, int width, int height) {
        this.gpu = gpu;
        try {
            forSurfaces = scope.own(new Framebuffer(gpu, width, height));
            depth = scope.own(Texture.flat(gpu, Format.DEPTH24, width, height, 1));
            surfaces = scope.own(Texture.flat(gpu, Format.RG32UI, width, height, 1))
                    .unfiltered();
            picture =
                    scope.own(Texture.flat(gpu, Format.RGBA8, width, height, 1)).clamped();
            forSurfaces.withColor(surfaces).withDepth(depth, 0);
            forPicture = scope.own(new Framebuffer(gpu, width, height))
                    .withColor(picture)
                    .withDepth(depth, 0);
        } catch (RuntimeException e) {
            scope.close();
            throw e;
        }
    }

    int width() {
        return forPicture.width();
    }

    int height() {
        return forPicture.height();
    }

    boolean fits(int width, int height) {
        return forPicture.width() == width && forPicture.height() == height;
    }

    /** Starts a frame. Trees record their surfaces and their depth. */
    void beginSurfaces() {
        forSurfaces.bind();
        glClear(GL_DEPTH_BUFFER_BIT);
    }

    /** Sums up the depth of the surfaces so far, after which more may be recorded. */
    DepthGrid readDepths(Frame frame) {
        if (reader == null) {
            reader = scope.own(new DepthReader(gpu, frame, width(), height()));
        }
        bindDepths();
        DepthGrid grid = reader.read();
        forSurfaces.bind();
        return grid;
    }

    void bindDepths() {
        Sampler.DEPTHS.bind(depth);
    }

    /** Goes on to colours, over a background of 0xRRGGBB, with the trees' depth in place and their surfaces readable. */
    void beginPicture(int background) {
        forPicture.bind();
        glClearColor((background >> 16) / 255f, (background >> 8 & 0xff) / 255f, (background & 0xff) / 255f, 1);
        glClear(GL_COLOR_BUFFER_BIT);
        Sampler.SURFACES.bind(surfaces);
    }

    /** Lets shaders read the finished picture while they draw on another canvas. */
    void bindForReading() {
        Sampler.PICTURE.bind(picture);
    }

    /** Lets shaders read the picture as it is now, while they go on drawing it. */
    void copyForReading() {
        if (copy == null) {
            copy = scope.own(Texture.flat(gpu, Format.RGBA8, forPicture.width(), forPicture.height(), 1))
                    .clamped();
        }
        Sampler.PICTURE.bind(copy);
        glCopyTexSubImage2D(GL_TEXTURE_2D, 0, 0, 0, 0, 0, forPicture.width(), forPicture.height());
    }

    /** Fills the bound framebuffer's first {@code width} by {@code height} pixels with the picture. */
    void present(Frame frame, int width, int height, boolean mayBlit) {
        glViewport(0, 0, width, height);
        glDisable(GL_DEPTH_TEST);
        glDisable(GL_CULL_FACE);
        Sampler.PICTURE.bind(picture);
        if (frame.isFull() && height() == height) {
            frame.use(Shader.SMOOTH).set("pixelSize", 1f / width, 1f / height);
            frame.drawScreen();
        } else if (height() <= height && mayBlit) {
            forPicture.blit(width, height);
        } else {
            Program shrink = frame.use(Shader.SHRINK);
            shrink.set("pixelSize", 1f / width, 1f / height);
            shrink.setInt("taps", (height() + height - 1) / height);
            frame.drawScreen();
        }
    }

    @Override
    public void close() {
        scope.close();
    }
}
