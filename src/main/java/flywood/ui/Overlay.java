package flywood.ui;

import static flywood.ui.Canvas.MARGIN;

import flywood.ui.Canvas.Font;
import flywood.world.Weather;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Everything that is drawn over the forest, into the bound framebuffer and its viewport. It needs a current context. */
public final class Overlay implements AutoCloseable {
    private static final float MIN_NOTICE_WIDTH = 570;

    /** All that decides what the panels show. */
    private record Content(
            Screen screen,
            @Nullable StatsPanel stats,
            @Nullable Weather weather,
            List<Notice> notices,
            boolean help) {}

    private final Canvas canvas = new Canvas();
    private final PanelSheet sheet = new PanelSheet(canvas);
    private final FrameGraph graph = new FrameGraph();
    private final WeatherPanel weatherPanel = new WeatherPanel();
    private final HelpPanel helpPanel;
    private @Nullable StatsPanel statsPanel;
    private @Nullable Content onSheet;
    private boolean showsPanels = true;
    private boolean showsHelp;
    private boolean showsWeather;

    public Overlay(List<HelpPanel.Section> keys) {
        helpPanel = new HelpPanel(keys);
    }

    public void togglePanels() {
        showsPanels = !showsPanels;
    }

    public void toggleHelp() {
        showsHelp = !showsHelp;
    }

    public void closeHelp() {
        showsHelp = false;
    }

    /** The weather panel, while it is on screen. */
    public @Nullable WeatherPanel weatherPanel() {
        return showsWeather ? weatherPanel : null;
    }

    public void endDrag() {
        weatherPanel.release();
    }

    public void graph(double frameMs) {
        graph.add(frameMs);
    }

    /** Replaces the figures. They are easier to read when that happens only a few times a second. */
    public void show(Readout readout) {
        statsPanel = new StatsPanel(readout);
    }

    /**
     * Draws the panels and messages.
     *
     * @param weather null where it has no effect on the picture
     * @param notices from the bottom up
     */
    public void draw(Screen screen, @Nullable Weather weather, List<Notice> notices) {
        showsWeather = showsPanels && weather != null;
        Content content = showsPanels
                ? new Content(screen, statsPanel, weather, notices, showsHelp)
                : new Content(screen, null, null, withoutHints(notices), showsHelp);
        if (!content.equals(onSheet)) {
            onSheet = content;
            sheet.redraw(screen, () -> drawPanels(content));
        }
        sheet.show();
        if (content.stats() != null) {
            canvas.begin(screen);
            content.stats().drawGraph(canvas, graph);
            canvas.end();
        }
    }

    private static List<Notice> withoutHints(List<Notice> notices) {
        return notices.stream()
                .filter(notice -> notice.tone() != Notice.Tone.HINT)
                .toList();
    }

    private void drawPanels(Content content) {
        if (content.stats() != null) {
            content.stats().draw(canvas);
        }
        if (content.weather() != null) {
            weatherPanel.draw(canvas, content.screen(), content.weather());
        }
        drawNotices(content.screen(), content.notices());
        if (content.help()) {
            helpPanel.draw(canvas, content.screen());
        }
    }

    private void drawNotices(Screen screen, List<Notice> notices) {
        float left = StatsPanel.WIDTH + 2 * MARGIN;
        float width = Math.max(MIN_NOTICE_WIDTH, screen.width() - 2 * left);
        float center = Math.max(screen.width() / 2, left + width / 2);
        float bottom = screen.height() - MARGIN;
        for (Notice notice : notices) {
            bottom = canvas.callout(center, bottom, width, notice.tone().argb, notice.text()) - 6;
        }
    }

    /** Fills the window with what is being waited for, and a bar that moves to show that the work goes on. */
    public void drawWaiting(Screen screen, String activity, double seconds) {
        float x = screen.width() / 2;
        float y = screen.height() / 2;
        canvas.begin(screen);
        canvas.clear();
        canvas.centered(x, y - 30, Font.TITLE, Canvas.INK, "Flywood");
        canvas.box(x - 120, y, 240, 4, 2, Canvas.FAINT);
        canvas.box(x - 30 - 90 * (float) Math.cos(2 * seconds), y, 60, 4, 2, Canvas.GREEN);
        canvas.centered(x, y + 28, Font.BODY, Canvas.MUTED, activity);
        canvas.end();
    }

    @Override
    public void close() {
        sheet.close();
        canvas.close();
    }
}
