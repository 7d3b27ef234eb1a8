package flywood.ui;

import flywood.ui.Painter.Font;
import java.util.Arrays;

/** A graph of the latest frame times, with the newest on the right. */
final class FrameGraph {
    static final float HEIGHT = 46;

    private static final int FRAMES = 120;
    private static final float HEADROOM = 1.4f;
    private static final float SCALE_WIDTH = 56;

    private final float[] millis = new float[FRAMES];
    private final float[] heights = new float[FRAMES];
    private final float[] sorted = new float[FRAMES];
    private int count;

    void add(double frameMs) {
        if (count == FRAMES) {
            System.arraycopy(millis, 1, millis, 0, --count);
        }
        millis[count++] = (float) frameMs;
    }

    void draw(Painter painter, float x, float y, float width, int argb) {
        int topMs = topMs();
        for (int i = 0; i < count; i++) {
            heights[i] = Math.min(millis[i] / topMs, 1) * HEIGHT;
        }
        painter.left(x, y + 5, Font.BODY, Painter.MUTED, topMs + " ms");
        painter.left(x, y + HEIGHT - 5, Font.BODY, Painter.MUTED, "0");
        float left = x + SCALE_WIDTH;
        float plotWidth = width - SCALE_WIDTH;
        painter.box(left, y, plotWidth, 1, 0, Painter.FAINT);
        painter.box(left, y + HEIGHT, plotWidth, 1, 0, Painter.FAINT);
        float step = plotWidth / (FRAMES - 1);
        painter.plot(left + (FRAMES - count) * step, y + HEIGHT, step, heights, count, argb);
    }

    /**
     * Returns the top of the scale. Powers of two keep it steady while times vary, and a few stalls go off the top
     * instead of flattening the graph.
     */
    private int topMs() {
        System.arraycopy(millis, 0, sorted, 0, count);
        Arrays.sort(sorted, 0, count);
        float fitMs = count == 0 ? 0 : Math.max(millis[count - 1], sorted[(count - 1) * 4 / 5]);
        int topMs = 2;
        while (topMs < HEADROOM * fitMs) {
            topMs *= 2;
        }
        return topMs;
    }
}
