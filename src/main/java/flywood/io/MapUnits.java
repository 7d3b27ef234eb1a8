package flywood.io;

/** How a file's coordinates become map metres: an origin, and the metres in one of its units along each axis. */
public record MapUnits(double originX, double originY, double metersPerX, double metersPerY) {
    public static final MapUnits METERS = new MapUnits(0, 0, 1, 1);

    private static final double WGS84_RADIUS_METERS = 6_378_137;
    private static final double WGS84_ECCENTRICITY_SQUARED = 6.69437999014e-3;

    /** Longitude and latitude as metres from a south-west corner, true to scale midway to {@code north}. */
    public static MapUnits degrees(double west, double south, double north) {
        double latitude = Math.toRadians((south + north) / 2);
        double flattening = 1 - WGS84_ECCENTRICITY_SQUARED * Math.sin(latitude) * Math.sin(latitude);
        double normalRadius = WGS84_RADIUS_METERS / Math.sqrt(flattening);
        double meridianRadius = normalRadius * (1 - WGS84_ECCENTRICITY_SQUARED) / flattening;
        return new MapUnits(
                west, south, Math.toRadians(normalRadius * Math.cos(latitude)), Math.toRadians(meridianRadius));
    }

    /** Whether a box could be one of longitudes and latitudes. */
    public static boolean fitsGlobe(double west, double south, double east, double north) {
        return west >= -181 && east <= 361 && south >= -90 && north <= 90;
    }

    public double mapX(double x) {
        return (x - originX) * metersPerX;
    }

    public double mapY(double y) {
        return (y - originY) * metersPerY;
    }

    public double fileX(double mapX) {
        return originX + mapX / metersPerX;
    }

    public double fileY(double mapY) {
        return originY + mapY / metersPerY;
    }
}
