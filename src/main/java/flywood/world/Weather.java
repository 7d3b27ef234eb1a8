package flywood.world;

/**
 * The light and air of the full look. The plain look ignores it.
 *
 * @param hourOfDay local solar time, 0 to 24, on a summer's day at 47 degrees north
 * @param windMetersPerSecond 0 is still air and 20 a gale
 */
public record Weather(double hourOfDay, double windMetersPerSecond, Season season) {
    /** A summer afternoon, at half past four, with a breeze of 4 m/s. */
    public static final Weather DEFAULT = new Weather(16.5, 4, Season.SUMMER);

    /** It decides the colour of foliage, and whether deciduous trees have any. */
    public enum Season {
        SPRING,
        SUMMER,
        AUTUMN,
        WINTER
    }

    public Weather {
        if (!(hourOfDay >= 0 && hourOfDay <= 24)) {
            throw new IllegalArgumentException("the hour must be 0 to 24, not " + hourOfDay);
        }
        if (!(windMetersPerSecond >= 0 && windMetersPerSecond <= 20)) {
            throw new IllegalArgumentException("the wind must be 0 to 20 m/s, not " + windMetersPerSecond);
        }
    }
}
