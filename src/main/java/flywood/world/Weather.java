package flywood.world;

import java.time.LocalDate;
import java.util.Optional;

/**
 * The light and air of the full look. The plain look ignores it.
 *
 * @param hourOfDay local solar time, 0 to 24: the sun is highest at 12
 * @param windMetersPerSecond 0 is still air and 20 a gale
 * @param date the sun's day, in the years 1 to 2999. With none, it is the middle of the season in the world's own
 *     hemisphere; a world with no place on Earth then has the sun of a summer's day at 47 degrees north.
 */
public record Weather(double hourOfDay, double windMetersPerSecond, Season season, Optional<LocalDate> date) {
    /** A summer afternoon, at half past four, with a breeze of 4 m/s. */
    public static final Weather DEFAULT = new Weather(16.5, 4, Season.SUMMER);

    /** The season decides the colour of foliage, and whether deciduous trees have any. */
    public enum Season {
        SPRING,
        SUMMER,
        AUTUMN,
        WINTER;

        private static final double TROPIC_DEGREES = 23.44;

        /**
         * Returns the season that foliage shows on a date, at a latitude that is negative in the south. In the north,
         * trees are bare from December to March and in full leaf from June to September. In the tropics it is always
         * summer.
         */
        public static Season of(LocalDate date, double latitudeDegrees) {
            if (Math.abs(latitudeDegrees) < TROPIC_DEGREES) {
                return SUMMER;
            }
            return switch (date.getMonth().plus(latitudeDegrees < 0 ? 6 : 0)) {
                case DECEMBER, JANUARY, FEBRUARY, MARCH -> WINTER;
                case APRIL, MAY -> SPRING;
                case JUNE, JULY, AUGUST, SEPTEMBER -> SUMMER;
                case OCTOBER, NOVEMBER -> AUTUMN;
            };
        }
    }

    public Weather {
        if (!(hourOfDay >= 0 && hourOfDay <= 24)) {
            throw new IllegalArgumentException("the hour must be 0 to 24, not " + hourOfDay);
        }
        if (!(windMetersPerSecond >= 0 && windMetersPerSecond <= 20)) {
            throw new IllegalArgumentException("the wind must be 0 to 20 m/s, not " + windMetersPerSecond);
        }
        if (date.isPresent() && (date.get().getYear() < 1 || date.get().getYear() > 2999)) {
            throw new IllegalArgumentException("the date must be in the years 1 to 2999, not " + date.get());
        }
    }

    /** Creates weather with no date. */
    public Weather(double hourOfDay, double windMetersPerSecond, Season season) {
        this(hourOfDay, windMetersPerSecond, season, Optional.empty());
    }

    /** Returns a copy at another local solar time, from 0 to 24. */
    public Weather withHour(double hour) {
        return new Weather(hour, windMetersPerSecond, season, date);
    }

    /** Returns a copy with another wind speed, from 0 to 20 metres a second. */
    public Weather withWind(double metersPerSecond) {
        return new Weather(hourOfDay, metersPerSecond, season, date);
    }

    /** Returns a copy in another season. This changes the foliage, and also the sun if there is no date. */
    public Weather withSeason(Season other) {
        return new Weather(hourOfDay, windMetersPerSecond, other, date);
    }

    /** Returns a copy on another date. This changes only the sun; {@link Season#of} gives the matching season. */
    public Weather withDate(LocalDate day) {
        return new Weather(hourOfDay, windMetersPerSecond, season, Optional.of(day));
    }
}
