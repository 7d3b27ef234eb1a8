package flywood.app.chart;

/**
 * One point of a chart. Both numbers are above 0.
 *
 * @param view the panel that it is in
 * @param name the line that it is on
 */
public record Timing(String view, String name, double trees, double medianMs) {
    /** For times that come with no name. */
    public static final String OWN_NAME = "Flywood";
}
