package flywood.io;

import static flywood.internal.io.Messages.quote;

import flywood.internal.io.ProjDefinitions;
import flywood.world.CoordinateSystem;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.locationtech.proj4j.CoordinateReferenceSystem;

/**
 * A coordinate reference system, as a file or an option states it. X is always east or longitude.
 *
 * @param name a name to show, such as "EPSG:26910", or empty if nothing is known
 * @param definition PROJ parameters, or empty if the place on Earth is not known
 * @param metersPerUnit the length of one unit of x and y, or NaN for degrees
 */
public record Crs(String name, String definition, double metersPerUnit) {
    /** Coordinates in metres, with no known place on Earth. */
    public static final Crs UNKNOWN = local(1);

    /** Degrees on WGS 84, as in GeoJSON and from a GPS receiver. */
    public static final Crs LON_LAT = new Crs("EPSG:4326", "+proj=longlat +datum=WGS84 +no_defs", Double.NaN);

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
}
