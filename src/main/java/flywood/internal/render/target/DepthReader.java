package flywood.internal.render.target;

import static org.lwjgl.opengl.GL33C.*;

import flywood.internal.gl.Framebuffer;
import flywood.internal.gl.GlObject;
import flywood.internal.gl.Gpu;
import flywood.internal.gl.Scope;
import flywood.internal.gl.Texture;
import flywood.internal.render.shader.Programs;
import flywood.internal.render.shader.Sampler;
import flywood.internal.render.shader.Shader;
import flywood.internal.visibility.OcclusionBuffer;
import flywood.internal.visibility.View;

/** Reduces the depth buffer to blocks and reads them back for occlusion culling. This waits for the GPU. */
final class DepthReader implements GlObject {
    private final Scope scope = new Scope();

    private final Framebuffer target;
    private final float[] depths;
    private final OcclusionBuffer grid;

    DepthReader(Gpu gpu, int widthPixels, int heightPixels) {

        int columns = OcclusionBuffer.blocks(widthPixels);
        int rows = OcclusionBuffer.blocks(heightPixels);
        Texture farthest = scope.own(Texture.of2d(gpu, Texture.Format.R32F, columns, rows, 1));
        target = scope.own(new Framebuffer(gpu, columns, rows)).withColor(farthest);
        depths = new float[columns * rows];
        grid = new OcclusionBuffer(widthPixels, heightPixels, depths);
    }

    /** Reads the depths bound to {@link Sampler#DEPTHS}, and leaves another framebuffer bound. */
    OcclusionBuffer read(Programs programs, View camera) {
        target.bind();
        programs.use(Shader.BLOCK_DEPTH);
        programs.drawFullScreen();
        glReadPixels(0, 0, target.width(), target.height(), GL_RED, GL_FLOAT, depths);
        return grid.seenBy(camera);
    }

    @Override
    public void close() {
        scope.close();
    }
}
