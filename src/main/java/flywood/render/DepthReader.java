package flywood.render;

import static org.lwjgl.opengl.GL33C.*;

import flywood.gl.Framebuffer;
import flywood.gl.GlObject;
import flywood.gl.Gpu;
import flywood.gl.Scope;
import flywood.gl.Texture;
import flywood.visibility.DepthGrid;

/** Brings a summary of the depth buffer back to the CPU, which makes it wait for what has been drawn so far. */
final class DepthReader implements GlObject {
    private final Scope scope = new Scope();
    private final Frame frame;
    private final Framebuffer target;
    private final float[] depths;
    private final DepthGrid grid;

    DepthReader(Gpu gpu, Frame frame, int widthPixels, int heightPixels) {
        this.frame = frame;
        int columns = DepthGrid.blocks(widthPixels);
        int rows = DepthGrid.blocks(heightPixels);
        Texture farthest = scope.own(Texture.flat(gpu, Texture.Format.R32F, columns, rows, 1));
        target = scope.own(new Framebuffer(gpu, columns, rows)).withColor(farthest);
        depths = new float[columns * rows];
        grid = new DepthGrid(frame.camera, widthPixels, heightPixels, depths);
    }

    /** Reads {@link Sampler#DEPTHS}, and leaves another framebuffer bound. */
    DepthGrid read() {
        target.bind();
        frame.use(Shader.FARTHEST);
        frame.drawScreen();
        glReadPixels(0, 0, target.width(), target.height(), GL_RED, GL_FLOAT, depths);
        return grid;
    }

    @Override
    public void close() {
        scope.close();
    }
}
