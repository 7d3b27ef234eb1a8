package flywood.internal.gl;

/** A colour framebuffer for drawing without a window. */
public final class Offscreen implements GlObject {
    private final Framebuffer framebuffer;

    public Offscreen(int width, int height) {
        framebuffer = new Framebuffer(new Gpu(), width, height).withColor();
    }

    public void bind() {
        framebuffer.bind();
    }

    /** Reads the picture back, as {@link Pixels#read} does. */
    public byte[] readRgba() {
        bind();
        return Pixels.read(framebuffer.width(), framebuffer.height());
    }

    @Override
    public void close() {
        framebuffer.close();
    }
}
