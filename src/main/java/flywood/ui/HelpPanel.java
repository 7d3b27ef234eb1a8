package flywood.ui;

import static flywood.ui.Canvas.LINE_HEIGHT;
import static flywood.ui.Canvas.MARGIN;
import static flywood.ui.Canvas.PADDING;

import flywood.ui.Canvas.Font;
import java.util.List;

/** The keys, in two columns. */
public final class HelpPanel {
    private static final float COLUMN_WIDTH = 275;
    private static final float KEYS_WIDTH = 82;
    private static final float WIDTH = 2 * (COLUMN_WIDTH + PADDING);

    public record Line(String keys, String action) {}

    public record Section(String title, List<Line> lines) {}

    private final List<Section> left;
    private final List<Section> right;

    HelpPanel(List<Section> sections) {
        int half = sections.size() / 2;
        left = sections.subList(0, half);
        right = sections.subList(half, sections.size());
    }

    /** Draws it in the middle of the room that the statistics leave. */
    void draw(Canvas canvas, Screen screen) {
        float height = Math.max(height(left), height(right)) + PADDING;
        float x = Math.max((screen.width() - WIDTH) / 2, StatsPanel.WIDTH + 2 * MARGIN);
        float y = Math.max((screen.height() - height) / 2, WeatherPanel.HEIGHT + 2 * MARGIN);
        canvas.panel(x, y, WIDTH, height);
        // In a low window it lies over the notices.
        canvas.box(x, y, WIDTH, height, 0, Canvas.PANEL);
        drawColumn(canvas, x + PADDING, y, left);
        drawColumn(canvas, x + PADDING + COLUMN_WIDTH, y, right);
    }

    private static float height(List<Section> column) {
        float lines = 0;
        for (Section section : column) {
            lines += section.lines().size() + 1.5f;
        }
        return lines * LINE_HEIGHT;
    }

    private static void drawColumn(Canvas canvas, float x, float top, List<Section> column) {
        float y = top + 2 - LINE_HEIGHT / 2;
        for (Section section : column) {
            y += 1.5f * LINE_HEIGHT;
            canvas.left(x, y, Font.STRONG, Canvas.GREEN, section.title());
            for (Line line : section.lines()) {
                y += LINE_HEIGHT;
                canvas.left(x, y, Font.STRONG, Canvas.INK, line.keys());
                canvas.left(x + KEYS_WIDTH, y, Font.BODY, Canvas.MUTED, line.action());
            }
        }
    }
}
