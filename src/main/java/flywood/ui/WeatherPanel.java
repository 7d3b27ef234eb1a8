package flywood.ui;

import flywood.play.command.Command;
import flywood.play.command.Input;
import flywood.world.Weather;
import flywood.world.Weather.Season;
import java.util.List;
import java.util.function.Consumer;

/** Sliders for the time of day, the wind and the season. Dragging one issues commands, as a key would. */
final class WeatherPanel {
    private static final List<Season> SEASONS = List.of(Season.values());
    private static final int STOPS_AN_HOUR = 12;
    private static final int MAX_WIND = 20;

    private WeatherPanel() {}

    static void layOut(Widgets ui, Weather weather, Consumer<Input> commands) {
        double hour = weather.hourOfDay();
        int wind = (int) Math.round(weather.windMetersPerSecond());
        ui.slider(
                "Time",
                Formats.clock(hour),
                (int) Math.round(hour * STOPS_AN_HOUR),
                24 * STOPS_AN_HOUR - 1,
                stop -> commands.accept(Input.of(Command.HOUR, (double) stop / STOPS_AN_HOUR)));
        ui.slider("Wind", wind + " m/s", wind, MAX_WIND, stop -> commands.accept(Input.of(Command.WIND, stop)));
        ui.slider(
                "Season",
                Formats.word(weather.season()),
                SEASONS.indexOf(weather.season()),
                SEASONS.size() - 1,
                stop -> commands.accept(Input.of(Command.SEASON, SEASONS.get(stop))));
    }
}
