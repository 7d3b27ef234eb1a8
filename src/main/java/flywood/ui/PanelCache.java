package flywood.ui;

import static org.lwjgl.opengl.GL33C.*;

import java.util.List;

/**
 * Caches the drawn panels in a framebuffer the size of the window. Their text changes only a few times a second, and on
 * a software driver drawing it costs many times more than copying it.
 */
final class PanelCache implements AutoCloseable {
    private static final float CORNER_RADIUS = 9;

    private final Painter painter;
    private final int framebuffer = glGenFramebuffers();
    private final int pixels = glGenRenderbuffers();
    private Screen screen = new Screen(0, 0, 1);
    private List<Painter.Panel> panels = List.of();

    PanelCache(Painter painter) {
        this.painter = painter;
    }

    /** Redraws the cache. The viewport must cover the screen, and {@code drawing} must stay within its panels. */
    void redraw(Screen newScreen, Runnable drawing) {
        int window = glGetInteger(GL_DRAW_FRAMEBUFFER_BINDING);
        glBindFramebuffer(GL_DRAW_FRAMEBUFFER, framebuffer);
        if (!newScreen.equals(screen)) {
            screen = newScreen;
            glBindRenderbuffer(GL_RENDERBUFFER, pixels);
            glRenderbufferStorage(GL_RENDERBUFFER, GL_RGBA8, screen.widthPixels(), screen.heightPixels());
            glFramebufferRenderbuffer(GL_DRAW_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, GL_RENDERBUFFER, pixels);
        }
        painter.begin(screen);
        painter.clear();
        drawing.run();
        painter.end();
        panels = painter.panels();
        glBindFramebuffer(GL_DRAW_FRAMEBUFFER, window);
    }

    /**
     * Copies each panel to the bound framebuffer. The rounded corners are drawn separately, because they need blending.
     */
    void show() {
        float r = CORNER_RADIUS;
        painter.begin(screen);
        for (Painter.Panel panel : panels) {
            for (int corner = 0; corner < 4; corner++) {
                float x = corner % 2 == 0 ? panel.left() : panel.right() - 2 * r;
                float y = corner < 2 ? panel.top() : panel.bottom() - 2 * r;
                painter.box(x, y, 2 * r, 2 * r, r, Painter.PANEL);
            }
        }
        painter.end();
        int window = glGetInteger(GL_READ_FRAMEBUFFER_BINDING);
        glBindFramebuffer(GL_READ_FRAMEBUFFER, framebuffer);
        for (Painter.Panel panel : panels) {
            copy(panel.left(), panel.top() + r, panel.right(), panel.bottom() - r);
            copy(panel.left() + r, panel.top(), panel.right() - r, panel.bottom());
        }
        glBindFramebuffer(GL_READ_FRAMEBUFFER, window);
    }

    private void copy(float left, float top, float right, float bottom) {
        float scale = screen.pixelsPerPoint();
        int x0 = Math.round(left * scale);
        int x1 = Math.round(right * scale);
        int y0 = screen.heightPixels() - Math.round(bottom * scale);
        int y1 = screen.heightPixels() - Math.round(top * scale);
        glBlitFramebuffer(x0, y0, x1, y1, x0, y0, x1, y1, GL_COLOR_BUFFER_BIT, GL_NEAREST);
    }

    @Override
    public void close() {
        glDeleteFramebuffers(framebuffer);
        glDeleteRenderbuffers(pixels);
    }
}
