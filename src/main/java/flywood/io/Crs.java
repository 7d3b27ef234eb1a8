package flywood.io;

import static flywood.io.BadFileException.quote;

import flywood.world.CoordinateSystem;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.locationtech.proj4j.CoordinateReferenceSystem;
import org.locationtech.proj4j.ProjCoordinate;
import org.locationtech.proj4j.geodesic.Geodesic;

/**
 * A coordinate reference system, as a file or an option states it. X is always east or longitude.
 *
 * @param name a name to show, such as "EPSG:26910", or empty if nothing is known
 * @param definition PROJ parameters, or empty if the place on Earth is not known
 * @param metersPerUnit the length of one unit of x and y, or NaN for degrees
 */
@SuppressWarnings("InvalidBlockTag") // Error Prone does not know the standard tag @hidden.
public record Crs(String name, String definition, double metersPerUnit) {
    /** Coordinates in metres, with no known place on Earth. */
    public static final Crs UNKNOWN = local(1);

    /** Degrees on WGS 84, as in GeoJSON and from a GPS receiver. */
    public static final Crs LON_LAT = new Crs("EPSG:4326", "+proj=longlat +datum=WGS84 +no_defs", Double.NaN);

    /**
     * A scale error up to this fraction is left uncorrected. National grids stay within it, and their users expect to
     * keep their own metres.
     */
    private static final double MAX_IGNORED_DISTORTION = 0.02;

    private static final int POINTS_IN_A_TASK = 1 << 14;
    /** Matches an EPSG or ESRI code, including the URN and URL forms of GeoJSON, and a vertical code after a plus. */
    private static final Pattern CODE =
            Pattern.compile("(?i)(?:.*?(EPSG|ESRI)(?:[:/][\\d.]*+[:/]|[: ]*))?(\\d{4,6})(?:\\+\\d+)?");

    /** Returns a plot's own grid in some unit, with no known place on Earth. */
    public static Crs local(double metersPerUnit) {
        return new Crs("", "", metersPerUnit);
    }

    /**
     * Parses "EPSG:26910", "urn:ogc:def:crs:EPSG::26910", "ESRI:102003", "CRS84" or PROJ parameters.
     *
     * @throws IllegalArgumentException with a sentence for the user, if the system is not known
     */
    public static Crs named(String text) {
        String name = text.strip();
        if (name.startsWith("+")) {
            return defined(name, name);
        }
        if (name.matches("(?i)(.*[:/])?(CRS:?84|WGS ?84)")) {
            return LON_LAT;
        }
        Matcher code = CODE.matcher(name);
        if (name.length() > 100 || !code.matches()) {
            throw new IllegalArgumentException(quote(name) + " is not a coordinate system such as EPSG:26910");
        }
        name = (code.group(1) == null ? "EPSG" : code.group(1).toUpperCase(Locale.ROOT)) + ":" + code.group(2);
        try {
            return of(name, ProjDefinitions.lookUp(name));
        } catch (RuntimeException e) {
            throw new IllegalArgumentException(
                    name + " is not a known coordinate system, or not one that can be placed", e);
        }
    }

    /** Returns the system that a world's own coordinates are in. */
    public static Crs of(CoordinateSystem system) {
        return system.definition().isEmpty()
                ? new Crs(system.name(), "", system.metersPerX())
                : defined(system.name(), system.definition());
    }

    /** Returns the system that PROJ parameters define. It throws IllegalArgumentException if they cannot be used. */
    public static Crs defined(String name, String definition) {
        try {
            return of(name, definition);
        } catch (RuntimeException e) {
            throw new IllegalArgumentException(quote(definition) + " is not a usable coordinate system", e);
        }
    }

    private static Crs of(String name, String definition) {
        CoordinateReferenceSystem system = ProjDefinitions.parse(definition);
        double meters =
                system.isGeographic() ? Double.NaN : 1 / system.getProjection().getFromMetres();
        if (meters <= 0 || Double.isInfinite(meters)) {
            throw new IllegalArgumentException("the unit has no length");
        }
        return new Crs(name, definition.strip(), meters);
    }

    /** Returns whether this system has a place on Earth, so that points can be converted to and from another system. */
    public boolean isKnown() {
        return !definition.isEmpty();
    }

    /** Returns whether x and y are longitude and latitude, and so have no fixed length. */
    public boolean isDegrees() {
        return Double.isNaN(metersPerUnit);
    }

    /**
     * Returns map coordinates for an area in this system, in metres that are true at its middle. Metres are unchanged
     * and feet are scaled. For degrees, and for projections such as Web Mercator whose metres are not true, the origin
     * is the area's south-west corner.
     *
     * @hidden
     */
    public CoordinateSystem mapAround(Extent area) {
        if (isKnown() && (!isDegrees() || area.fitsGlobe())) {
            Wgs84Transform toDegrees = new Wgs84Transform(definition);
            double middle = area.west() + area.width() / 2;
            // A degree has the same length at any longitude, and proj4j cannot go past 180, so longitude 0 is used.
            double x = isDegrees() ? 0 : middle;
            double y = area.south() + area.depth() / 2;
            double step = isDegrees() ? 1e-4 : 10;
            double alongX = metersBetween(toDegrees, x - step, y, x + step, y) / (2 * step);
            double alongY = metersBetween(toDegrees, x, y - step, x, y + step) / (2 * step);
            double distortion = Math.max(Math.abs(alongX / metersPerUnit - 1), Math.abs(alongY / metersPerUnit - 1));
            if (Math.min(alongX, alongY) > 0 && (isDegrees() || distortion > MAX_IGNORED_DISTORTION)) {
                return new CoordinateSystem(name, definition, area.west(), area.south(), alongX, alongY, 1);
            }
        }
        if (isDegrees()) {
            throw new IllegalArgumentException(
                    isKnown()
                            ? area + " are not longitudes and latitudes"
                            : quote(name) + " does not count in degrees");
        }
        return new CoordinateSystem(name, definition, 0, 0, metersPerUnit, metersPerUnit, 1);
    }

    private static double metersBetween(Wgs84Transform toDegrees, double x0, double y0, double x1, double y1) {
        ProjCoordinate from = toDegrees.roughlyToDegrees(x0, y0);
        ProjCoordinate to = toDegrees.roughlyToDegrees(x1, y1);
        return Geodesic.WGS84.Inverse(from.y, from.x, to.y, to.x).s12;
    }

    /**
     * Converts points in this system to a world's map metres, in place. A point that cannot be placed becomes NaN. If
     * either system is unknown, the points are assumed to be in the map's own coordinates.
     *
     * @throws IllegalArgumentException for degrees on a map whose place on Earth is not known
     * @hidden
     */
    public void toMap(double[] x, double[] y, int count, CoordinateSystem map) {
        if (isDegrees() && map.definition().isEmpty()) {
            throw new IllegalArgumentException("longitude and latitude cannot be placed on a terrain with no known"
                    + " coordinate system; give the terrain's with --crs, such as --crs EPSG:26910");
        }
        boolean projects = isKnown() && !map.definition().isEmpty() && !definition.equals(map.definition());
        boolean ontoDegrees = of(map).isDegrees();
        IntStream.range(0, (count + POINTS_IN_A_TASK - 1) / POINTS_IN_A_TASK)
                .parallel()
                .forEach(task -> {
                    int first = task * POINTS_IN_A_TASK;
                    int end = Math.min(count, first + POINTS_IN_A_TASK);
                    if (projects) {
                        project(x, y, first, end, map.definition());
                    }
                    for (int i = first; i < end; i++) {
                        // A terrain may count longitude from 0 to 360, or cross 180.
                        boolean wraps = ontoDegrees && isKnown() && Math.abs(x[i] - map.originX()) > 180;
                        x[i] = map.mapX(wraps ? x[i] - Math.copySign(360, x[i] - map.originX()) : x[i]);
                        y[i] = map.mapY(y[i]);
                    }
                });
    }

    private void project(double[] x, double[] y, int first, int end, String target) {
        Wgs84Transform from = new Wgs84Transform(definition);
        Wgs84Transform to = new Wgs84Transform(target);
        for (int i = first; i < end; i++) {
            boolean possible = !isDegrees() || (Math.abs(x[i]) <= 360 && Math.abs(y[i]) <= 90);
            ProjCoordinate point = to.fromDegrees(from.toDegrees(possible ? wrapped(x[i]) : Double.NaN, y[i]));
            x[i] = point.x;
            y[i] = point.y;
        }
    }

    /** Wraps a longitude to -180 to 180. proj4j needs that range, and some files count up to 360. */
    private double wrapped(double x) {
        return isDegrees() ? Math.IEEEremainder(x, 360) : x;
    }
}
