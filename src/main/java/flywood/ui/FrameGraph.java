package flywood.ui;

import flywood.ui.Canvas.Font;

/** The times of the latest frames, newest on the right. */
final class FrameGraph {
    static final float HEIGHT = 46;

    private static final int FRAMES = 120;

    private final float[] millis = new float[FRAMES];
    private final float[] heights = new float[FRAMES];
    private int count;

    void add(double frameMs) {
        if (count == FRAMES) {
            System.arraycopy(millis, 1, millis, 0, --count);
        }
        millis[count++] = (float) frameMs;
    }

    void draw(Canvas canvas, float x, float y, float width, int argb) {
        // Doubling keeps the scale still while times wander.
        int topMs = 2;
        for (int i = 0; i < count; i++) {
            while (topMs < millis[i]) {
                topMs *= 2;
            }
        }
        for (int i = 0; i < count; i++) {
            heights[i] = millis[i] / topMs * HEIGHT;
        }
        canvas.box(x, y, width, 1, 0, Canvas.FAINT);
        canvas.box(x, y + HEIGHT, width, 1, 0, Canvas.FAINT);
        canvas.left(x, y + 10, Font.BODY, Canvas.MUTED, topMs + " ms");
        float step = width / (FRAMES - 1);
        canvas.plot(x + (FRAMES - count) * step, y + HEIGHT, step, heights, count, argb);
    }
}
