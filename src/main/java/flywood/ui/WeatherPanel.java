package flywood.ui;

import static flywood.ui.Canvas.MARGIN;
import static flywood.ui.Canvas.PADDING;

import flywood.play.Command;
import flywood.play.Input;
import flywood.ui.Canvas.Font;
import flywood.world.Weather;
import flywood.world.Weather.Season;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Sliders for the time of day, the wind and the season. Dragging one issues commands, as a key would. */
public final class WeatherPanel {
    private static final float WIDTH = 290;
    private static final float ROW_HEIGHT = 26;
    private static final float ROWS_TOP = MARGIN + 7;
    private static final float TRACK_INSET = 74;
    private static final float TRACK_WIDTH = 134;
    private static final float KNOB_RADIUS = 6;

    static final float HEIGHT = 3 * ROW_HEIGHT + 14;

    private record Slider(String label, Command command, double max, int steps, float y) {}

    private static final Slider HOUR = new Slider("Time", Command.HOUR, 24, 288, ROWS_TOP + 0.5f * ROW_HEIGHT);
    private static final Slider WIND = new Slider("Wind", Command.WIND, 20, 20, ROWS_TOP + 1.5f * ROW_HEIGHT);
    private static final Slider SEASON = new Slider("Season", Command.SEASON, 3, 3, ROWS_TOP + 2.5f * ROW_HEIGHT);

    private @Nullable Slider held;

    /** Takes hold of the slider under the pointer, given in pixels. False if the pointer is not on the panel. */
    public boolean press(Screen screen, double xPixels, double yPixels) {
        double x = xPixels / screen.pixelsPerPoint() - left(screen);
        double y = yPixels / screen.pixelsPerPoint();
        if (x < 0 || x > WIDTH || y < MARGIN || y > MARGIN + HEIGHT) {
            return false;
        }
        if (Math.abs(x - TRACK_INSET - TRACK_WIDTH / 2) < TRACK_WIDTH / 2 + 2 * KNOB_RADIUS) {
            held = y < ROWS_TOP + ROW_HEIGHT ? HOUR : y < ROWS_TOP + 2 * ROW_HEIGHT ? WIND : SEASON;
        }
        return true;
    }

    /** Moves the slider that is held, if there is one. */
    public void drag(Screen screen, double xPixels, Consumer<Input> inputs) {
        if (held != null) {
            double along = (xPixels / screen.pixelsPerPoint() - left(screen) - TRACK_INSET) / TRACK_WIDTH;
            double step = Math.rint(Math.max(0, Math.min(along, 1)) * held.steps());
            inputs.accept(
                    held.equals(SEASON)
                            ? Input.of(
                                    Command.SEASON,
                                    Command.SEASON.parameters().get(0).choices().get((int) step))
                            : Input.of(held.command(), step * held.max() / held.steps()));
        }
    }

    void release() {
        held = null;
    }

    void draw(Canvas canvas, Screen screen, Weather weather) {
        float x = left(screen);
        canvas.panel(x, MARGIN, WIDTH, HEIGHT);
        double wind = weather.windMetersPerSecond();
        Season season = weather.season();
        drawSlider(canvas, x, HOUR, weather.hourOfDay(), Figures.clock(weather.hourOfDay()));
        drawSlider(canvas, x, WIND, wind, Math.round(wind) + " m/s");
        drawSlider(canvas, x, SEASON, numberOf(season), Figures.word(season));
    }

    @SuppressWarnings("EnumOrdinal") // The seasons are declared in the order of the year.
    private static int numberOf(Season season) {
        return season.ordinal();
    }

    private static void drawSlider(Canvas canvas, float x, Slider slider, double value, String text) {
        float y = slider.y();
        float track = x + TRACK_INSET;
        float filled = (float) (value / slider.max()) * TRACK_WIDTH;
        float knob = 2 * KNOB_RADIUS;
        canvas.left(x + PADDING, y, Font.BODY, Canvas.MUTED, slider.label());
        canvas.box(track, y - 2, TRACK_WIDTH, 4, 2, Canvas.FAINT);
        canvas.box(track, y - 2, filled, 4, 2, Canvas.GREEN);
        canvas.box(track + filled - KNOB_RADIUS, y - KNOB_RADIUS, knob, knob, KNOB_RADIUS, Canvas.INK);
        canvas.right(x + WIDTH - PADDING, y, Font.BODY, Canvas.INK, text);
    }

    private static float left(Screen screen) {
        return screen.width() - MARGIN - WIDTH;
    }
}
