package flywood.app.chart;

/**
 * One point of a chart. Both numbers are above 0.
 *
 * @param view the panel that it is in
 * @param name the line that it is on
 */
public record Timing(String view, String name, double trees, double medianMs) {
    /** The name for timings that have none. */
    public static final String OWN_NAME = "Flywood";
}
