package flywood.internal.render.target;

import static org.lwjgl.opengl.GL33C.*;

import flywood.gl.Framebuffer;
import flywood.gl.GlObject;
import flywood.gl.Gpu;
import flywood.gl.Program;
import flywood.gl.Scope;
import flywood.gl.Texture;
import flywood.gl.Texture.Format;
import flywood.internal.render.shader.Programs;
import flywood.internal.render.shader.Sampler;
import flywood.internal.render.shader.Shader;
import flywood.visibility.OcclusionBuffer;
import flywood.visibility.View;
import org.jspecify.annotations.Nullable;

/** The buffers that a frame is drawn in, and the way from them to the host's framebuffer. */
public final class GBuffer implements GlObject {
    private final Scope scope = new Scope();
    private final Texture depth;
    private final Texture surfaces;
    private final Texture picture;
    private final Framebuffer forSurfaces;
    private final Framebuffer forPicture;
    private final Gpu gpu;
    private @Nullable Texture copy;
    private @Nullable DepthReader reader;

    public GBuffer(Gpu gpu, int width, int height) {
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

    /** Starts a frame. Trees record their surfaces and their depth. */
    public void beginGeometry() {
        forSurfaces.bind();
        glClear(GL_DEPTH_BUFFER_BIT);
    }

    /** Sums up the depth of the surfaces so far, after which more may be recorded. */
    public OcclusionBuffer readOcclusion(Programs programs, View camera) {
        if (reader == null) {
            reader = scope.own(new DepthReader(gpu, forPicture.width(), forPicture.height()));
        }
        bindDepths();
        OcclusionBuffer grid = reader.read(programs, camera);
        forSurfaces.bind();
        return grid;
    }

    void bindDepths() {
        Sampler.DEPTHS.bind(depth);
    }

    /** Goes on to colours, over a background of 0xRRGGBB, with the trees' depth in place and their surfaces readable. */
    public void beginColor(int background) {
        forPicture.bind();
        glClearColor((background >> 16) / 255f, (background >> 8 & 0xff) / 255f, (background & 0xff) / 255f, 1);
        glClear(GL_COLOR_BUFFER_BIT);
        Sampler.SURFACES.bind(surfaces);
    }

    /** Binds what water reflects: the overview of a tiled picture, or else a copy of this picture as it is now. */
    public void bindReflection(@Nullable GBuffer overview) {
        if (overview != null) {
            Sampler.PICTURE.bind(overview.picture);
            return;
        }
        if (copy == null) {
            copy = scope.own(Texture.flat(gpu, Format.RGBA8, forPicture.width(), forPicture.height(), 1))
                    .clamped();
        }
        Sampler.PICTURE.bind(copy);
        glCopyTexSubImage2D(GL_TEXTURE_2D, 0, 0, 0, 0, 0, forPicture.width(), forPicture.height());
    }

    /** Fills the bound framebuffer's first {@code width} by {@code height} pixels with the picture. */
    public void present(Programs programs, boolean fullLook, int width, int height, boolean mayBlit) {
        glViewport(0, 0, width, height);
        glDisable(GL_DEPTH_TEST);
        glDisable(GL_CULL_FACE);
        Sampler.PICTURE.bind(picture);
        if (fullLook && forPicture.height() == height) {
            programs.use(Shader.SMOOTH).set("pixelSize", 1f / width, 1f / height);
            programs.drawFullScreen();
        } else if (forPicture.height() <= height && mayBlit) {
            forPicture.blit(width, height);
        } else {
            Program shrink = programs.use(Shader.SHRINK);
            shrink.set("pixelSize", 1f / width, 1f / height);
            shrink.setInt("taps", (forPicture.height() + height - 1) / height);
            programs.drawFullScreen();
        }
    }

    @Override
    public void close() {
        scope.close();
    }
}
