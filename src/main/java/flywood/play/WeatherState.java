package flywood.play;

import flywood.play.command.Command;
import flywood.play.command.Fade;
import flywood.play.command.Input;
import flywood.world.Weather;
import flywood.world.Weather.Season;
import java.time.LocalDate;
import java.util.List;
import java.util.Optional;

/** The current weather, and the commands that change it. */
final class WeatherState {
    private static final List<Season> SEASONS = List.of(Season.values());

    private final Fade hour;
    private final Fade wind;
    private Season season;
    private Optional<LocalDate> date;

    WeatherState(Weather start) {
        hour = new Fade(start.hourOfDay());
        wind = new Fade(start.windMetersPerSecond());
        season = start.season();
        date = start.date();
    }

    void execute(Input input) {
        switch (input.command()) {
            case HOUR -> hour.to(input.number(0), input.number(1));
            case CHANGE_HOUR -> hour.to((hour.value() + input.number(0) + 24) % 24, 0);
            case WIND -> wind.to(input.number(0), input.number(1));
            case CHANGE_WIND -> wind.to(Command.WIND.nearestAllowed(wind.value() + input.number(0)), 0);
            case SEASON -> changeSeason(input.choice(0, Season.class));
            case NEXT_SEASON -> changeSeason(SEASONS.get((SEASONS.indexOf(season) + 1) % SEASONS.size()));
            default -> throw new IllegalArgumentException(input + " is not about the weather");
        }
    }

    /**
     * Changes the season and clears the date, which belonged to the old season, so that the sun follows the new one.
     */
    private void changeSeason(Season next) {
        if (next != season) {
            season = next;
            date = Optional.empty();
        }
    }

    void update() {
        hour.update();
        wind.update();
    }

    Weather weather() {
        return new Weather(hour.value(), wind.value(), season, date);
    }

    /** Returns the inputs that would set the current weather. */
    List<Input> toInputs() {
        return List.of(
                Input.of(Command.HOUR, hour.value()),
                Input.of(Command.WIND, wind.value()),
                Input.of(Command.SEASON, season));
    }
}
