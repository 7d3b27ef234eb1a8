package flywood.ui;

import static org.lwjgl.nanovg.NanoVG.*;
import static org.lwjgl.nanovg.NanoVGGL3.NVG_ANTIALIAS;
import static org.lwjgl.nanovg.NanoVGGL3.nvgCreate;
import static org.lwjgl.nanovg.NanoVGGL3.nvgDelete;
import static org.lwjgl.opengl.GL11C.*;
import static org.lwjgl.system.MemoryUtil.NULL;
import static org.lwjgl.system.MemoryUtil.memAlloc;

import com.formdev.flatlaf.fonts.inter.FlatInterFont;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.lwjgl.nanovg.NVGColor;

/**
 * Text and shapes, in points from the top left. Colours are 0xAARRGGBB. Every filled shape is convex, which NanoVG
 * draws in one pass and with no stencil buffer.
 */
final class Canvas implements AutoCloseable {
    static final int INK = 0xfff2f5f0;
    static final int MUTED = 0xffa9b5a8;
    static final int FAINT = 0x30ffffff;
    static final int GREEN = 0xff8fdc8a;
    static final int AMBER = 0xffffc266;
    static final int RED = 0xffff9a8a;
    static final int PANEL = 0xff18211b;

    /** Between a panel and the window's edge. */
    static final float MARGIN = 12;
    /** Between a panel's edge and what it holds. */
    static final float PADDING = 14;

    static final float LINE_HEIGHT = 19;

    record Panel(float left, float top, float right, float bottom) {}

    enum Font {
        BODY("Regular", 13),
        STRONG("SemiBold", 13),
        TITLE("SemiBold", 22);

        private final String weight;
        private final float points;

        Font(String weight, float points) {
            this.weight = weight;
            this.points = points;
        }
    }

    private final long vg = nvgCreate(NVG_ANTIALIAS);
    private final NVGColor color = NVGColor.create();
    private final List<Panel> panels = new ArrayList<>();

    Canvas() {
        if (vg == NULL) {
            throw new IllegalStateException("the graphics driver cannot draw the overlay");
        }
        load(Font.BODY.weight);
        load(Font.STRONG.weight);
    }

    private void load(String weight) {
        try (InputStream in = FlatInterFont.class.getResourceAsStream("Inter-" + weight + ".otf")) {
            byte[] font = Objects.requireNonNull(in).readAllBytes();
            nvgCreateFontMem(vg, weight, memAlloc(font.length).put(font).flip(), true);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    void begin(Screen screen) {
        panels.clear();
        nvgBeginFrame(vg, screen.width(), screen.height(), screen.pixelsPerPoint());
    }

    void end() {
        nvgEndFrame(vg);
    }

    /** Marks an area for {@link PanelSheet} to show, on a canvas that {@link #clear} has given the panels' colour. */
    void panel(float x, float y, float width, float height) {
        panels.add(new Panel(x, y, x + width, y + height));
    }

    /** Those marked since {@link #begin}. */
    List<Panel> panels() {
        return List.copyOf(panels);
    }

    /** Fills the framebuffer with the panels' colour at once, under whatever is drawn before {@link #end}. */
    void clear() {
        NVGColor fill = color(PANEL);
        glClearColor(fill.r(), fill.g(), fill.b(), 1);
        glClear(GL_COLOR_BUFFER_BIT);
    }

    void box(float x, float y, float width, float height, float radius, int argb) {
        nvgBeginPath(vg);
        nvgRoundedRect(vg, x, y, width, height, radius);
        nvgFillColor(vg, color(argb));
        nvgFill(vg);
    }

    /** A line through {@code count} values at even steps, each as a height above {@code bottom}. */
    void plot(float x, float bottom, float step, float[] heights, int count, int argb) {
        nvgBeginPath(vg);
        nvgMoveTo(vg, x, bottom - heights[0]);
        for (int i = 1; i < count; i++) {
            nvgLineTo(vg, x + i * step, bottom - heights[i]);
        }
        nvgLineJoin(vg, NVG_BEVEL);
        nvgStrokeWidth(vg, 1.5f);
        nvgStrokeColor(vg, color(argb));
        nvgStroke(vg);
    }

    /** One line of text that starts at {@code x} and is centred on {@code y}. */
    void left(float x, float y, Font font, int argb, String text) {
        style(font, argb, NVG_ALIGN_LEFT | NVG_ALIGN_MIDDLE);
        nvgText(vg, x, y, text);
    }

    void centered(float x, float y, Font font, int argb, String text) {
        left(x - width(font, text) / 2, y, font, argb, text);
    }

    void right(float x, float y, Font font, int argb, String text) {
        left(x - width(font, text), y, font, argb, text);
    }

    float width(Font font, String text) {
        style(font, INK, NVG_ALIGN_LEFT);
        return nvgTextBounds(vg, 0, 0, text, (float[]) null);
    }

    /** Wrapped text on a panel that fits it, centred on {@code centerX}. Returns the y of the panel's top. */
    float callout(float centerX, float bottom, float maxWidth, int argb, String text) {
        float[] bounds = new float[4];
        float wrap = maxWidth - 2 * PADDING;
        style(Font.BODY, argb, NVG_ALIGN_LEFT | NVG_ALIGN_TOP);
        nvgTextBoxBounds(vg, 0, 0, wrap, text, bounds);
        float left = centerX - bounds[2] / 2;
        float top = bottom - bounds[3] - PADDING - 4;
        panel(left - PADDING, top, bounds[2] + 2 * PADDING, bottom - top);
        nvgFillColor(vg, color(argb));
        nvgTextBox(vg, left, top + PADDING / 2 + 3, wrap, text);
        return top;
    }

    private void style(Font font, int argb, int align) {
        nvgFontFace(vg, font.weight);
        nvgFontSize(vg, font.points);
        nvgTextAlign(vg, align);
        nvgFillColor(vg, color(argb));
    }

    private NVGColor color(int argb) {
        return nvgRGBA((byte) (argb >> 16), (byte) (argb >> 8), (byte) argb, (byte) (argb >> 24), color);
    }

    @Override
    public void close() {
        nvgDelete(vg);
    }
}
