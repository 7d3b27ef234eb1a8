package flywood.ui;

import static flywood.ui.Painter.LINE_HEIGHT;
import static flywood.ui.Painter.MARGIN;
import static flywood.ui.Painter.PADDING;

import flywood.ui.Painter.Font;
import java.util.ArrayList;
import java.util.List;

/** The help panel, which lists the keys in three columns. */
public final class HelpPanel {
    private static final int COLUMNS = 3;
    private static final float COLUMN_WIDTH = 266;
    private static final float GUTTER = 24;
    private static final float WIDTH = COLUMNS * (COLUMN_WIDTH + GUTTER) - GUTTER + 2 * PADDING;
    private static final float HEADING_LINES = 1.5f;

    public record Line(String keys, String action) {}

    public record Section(String title, List<Line> lines) {}

    private final List<List<Section>> columns = new ArrayList<>();
    private int tallestLines;

    /** Arranges the sections in columns that are as short as possible without splitting a section. */
    HelpPanel(List<Section> sections) {
        while (!tryFit(sections)) {
            tallestLines++;
        }
    }

    private boolean tryFit(List<Section> sections) {
        columns.clear();
        float room = 0;
        for (Section section : sections) {
            float lines = section.lines().size() + HEADING_LINES;
            if (lines > room) {
                columns.add(new ArrayList<>());
                room = tallestLines;
            }
            columns.get(columns.size() - 1).add(section);
            room -= lines;
            if (room < 0) {
                return false;
            }
        }
        return columns.size() <= COLUMNS;
    }

    Painter.Panel bounds(Screen screen) {
        float height = Math.min(tallestLines * LINE_HEIGHT + PADDING, screen.height() - 2 * MARGIN);
        float left = (screen.width() - WIDTH) / 2;
        float top = (screen.height() - height) / 2;
        return new Painter.Panel(left, top, left + WIDTH, top + height);
    }

    void draw(Painter painter, Screen screen) {
        Painter.Panel bounds = bounds(screen);
        float top = bounds.top();
        float lineHeight = (bounds.bottom() - top - PADDING) / tallestLines;
        float x = bounds.left() + PADDING;
        for (List<Section> column : columns) {
            float y = top + 2 - lineHeight / 2;
            for (Section section : column) {
                y += HEADING_LINES * lineHeight;
                painter.left(x, y, Font.STRONG, Painter.GREEN, section.title());
                for (Line line : section.lines()) {
                    y += lineHeight;
                    drawLine(painter, x, y, line);
                }
            }
            x += COLUMN_WIDTH + GUTTER;
        }
    }

    private static void drawLine(Painter painter, float x, float y, Line line) {
        String keys = painter.shorten(Font.STRONG, line.keys(), COLUMN_WIDTH * 0.75f);
        float room = COLUMN_WIDTH - painter.width(Font.STRONG, keys) - 6;
        painter.left(x, y, Font.BODY, Painter.MUTED, painter.shorten(Font.BODY, line.action(), room));
        painter.right(x + COLUMN_WIDTH, y, Font.STRONG, Painter.INK, keys);
    }
}
