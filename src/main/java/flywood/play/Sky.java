package flywood.play;

import flywood.play.command.Command;
import flywood.play.command.Fade;
import flywood.play.command.Input;
import flywood.world.Weather;
import flywood.world.Weather.Season;
import java.util.List;

/** The weather, as commands have left it. */
final class Sky {
    private static final List<Season> SEASONS = List.of(Season.values());

    private final Fade hour;
    private final Fade wind;
    private Season season;

    Sky(Weather start) {
        hour = new Fade(start.hourOfDay());
        wind = new Fade(start.windMetersPerSecond());
        season = start.season();
    }

    void obey(Input input) {
        switch (input.command()) {
            case HOUR -> hour.to(input.number(0), input.number(1));
            case CHANGE_HOUR -> hour.to((hour.value() + input.number(0) + 24) % 24, 0);
            case WIND -> wind.to(input.number(0), input.number(1));
            case CHANGE_WIND -> wind.to(Command.WIND.nearestAllowed(wind.value() + input.number(0)), 0);
            case SEASON -> season = input.choice(0, Season.class);
            case NEXT_SEASON -> season = SEASONS.get((SEASONS.indexOf(season) + 1) % SEASONS.size());
            default -> throw new IllegalArgumentException(input + " is not about the weather");
        }
    }

    void update() {
        hour.update();
        wind.update();
    }

    Weather weather() {
        return new Weather(hour.value(), wind.value(), season);
    }

    /** The inputs that bring about the present weather. */
    List<Input> restatement() {
        return List.of(
                Input.of(Command.HOUR, hour.value()),
                Input.of(Command.WIND, wind.value()),
                Input.of(Command.SEASON, season));
    }
}
