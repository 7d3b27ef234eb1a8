package flywood.internal.io;

import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Optional;

/**
 * The shifts from other datums to WGS 84, region by region, as PROJ chooses them. A definition refers to them with
 * {@code +geogcs=CODE}, a parameter that PROJ ignores.
 */
public final class DatumShifts {
    /**
     * A region with one shift.
     *
     * @param toWgs84 three or seven numbers, or none if no shift is known
     */
    record Region(double west, double south, double east, double north, List<Double> toWgs84) {
        boolean contains(double longitude, double latitude) {
            double width = east - west + (east < west ? 360 : 0);
            return (longitude - west + 720) % 360 <= width && latitude >= south && latitude <= north;
        }
    }

    private static final List<List<String>> TABLE = Resources.text("crs/datum-shifts.tsv")
            .lines()
            .filter(line -> !line.startsWith("#"))
            .map(line -> List.of(line.split("\t", -1)))
            .toList();

    private DatumShifts() {}

    /**
     * Returns the code of the geographic system whose shifts an EPSG or ESRI code needs, if proj4j's own shift is not
     * good enough.
     */
    static Optional<String> forCode(String code) {
        return systemWith(2, code);
    }

    /** Returns the code of a geographic system on the datum with this EPSG or ESRI name, if it has shifts. */
    public static Optional<String> forDatum(String name) {
        return systemWith(1, name.toLowerCase(Locale.ROOT).replaceAll("^d_|[^a-z0-9]", ""));
    }

    /** Returns the given code if that geographic system has shifts. */
    public static Optional<String> forGeographicSystem(int code) {
        return systemWith(0, String.valueOf(code));
    }

    private static Optional<String> systemWith(int column, String word) {
        return TABLE.stream()
                .filter(row -> !word.isEmpty() && (" " + row.get(column) + " ").contains(" " + word + " "))
                .map(row -> row.get(0))
                .findFirst();
    }

    /** Returns the regions of a geographic system, with the best shift first. Empty if it is not in the table. */
    static List<Region> of(String geographicCode) {
        return TABLE.stream()
                .filter(row -> row.get(0).equals(geographicCode))
                .flatMap(row -> row.stream().skip(3))
                .map(cell ->
                        Arrays.stream(cell.split(",", -1)).map(Double::valueOf).toList())
                .map(n -> new Region(n.get(0), n.get(1), n.get(2), n.get(3), n.subList(4, n.size())))
                .toList();
    }
}
