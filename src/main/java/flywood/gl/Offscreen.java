package flywood.gl;

/** Somewhere to draw without a window. */
public final class Offscreen implements GlObject {
    private final Framebuffer framebuffer;

    public Offscreen(int width, int height) {
        framebuffer = new Framebuffer(new Gpu(), width, height).withColor();
    }

    public void bind() {
        framebuffer.bind();
    }

    /** The picture, as {@link Pixels#read} gives it. */
    public byte[] readRgba() {
        bind();
        return Pixels.read(framebuffer.width(), framebuffer.height());
    }

    @Override
    public void close() {
        framebuffer.close();
    }
}
