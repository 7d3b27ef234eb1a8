package flywood.io.terrain;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import de.siegmar.fastcsv.reader.CsvReader;
import de.siegmar.fastcsv.reader.NamedCsvRecord;
import flywood.io.Crs;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.UncheckedIOException;
import java.util.Arrays;
import java.util.Optional;

/** The PROJ parameters of a datum. Without its shift, longitude and latitude can land some hundred metres off. */
final class Datums {
    private static final String TABLE = "/proj4/gdal_datum.csv";

    private Datums() {}

    /** Whether a definition is on an old ellipsoid, with nothing to say how that lies against WGS 84. */
    static boolean lacksShift(String definition) {
        return !definition.isEmpty() && !definition.matches(".*(datum=|towgs84=|nadgrids=|GRS80|WGS84|a=637813).*");
    }

    /** By the EPSG code of a geographic system. */
    static Optional<String> ofSystem(int code) {
        return Projection.byCode(code)
                .filter(Crs::isDegrees)
                .map(crs -> crs.definition().replace("+proj=longlat ", ""));
    }

    /** By its own EPSG code. Datums outside this range are recent, and as good as WGS 84. */
    static Optional<String> ofCode(int code) {
        return code > 6000 && code < 7000 ? ofSystem(code - 2000) : Optional.empty();
    }

    /** By EPSG's name for it or ESRI's, which the table in proj4j-epsg lists. */
    static Optional<String> named(String name) {
        String wanted = Projection.letters(name);
        try (CsvReader<NamedCsvRecord> table = CsvReader.builder()
                .ofNamedCsvRecord(
                        new InputStreamReader(requireNonNull(Datums.class.getResourceAsStream(TABLE)), UTF_8))) {
            return table.stream()
                    .filter(row -> !wanted.isEmpty()
                            && (Projection.letters(row.getField("DATUM_NAME")).equals(wanted)
                                    || Projection.letters(row.getField("ESRI_DATUM_NAME"))
                                            .equals(wanted)))
                    .findFirst()
                    .flatMap(row -> ofCode(Integer.parseInt(row.getField("DATUM_CODE"))));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /**
     * By its ellipsoid; WGS 84 where that is not given.
     *
     * @param inverseFlattening 0 for a sphere
     * @param toWgs84 three or seven numbers, or none
     */
    static String of(double semiMajorMeters, double inverseFlattening, double[] toWgs84) {
        if (!(semiMajorMeters > 0)) {
            return "+datum=WGS84";
        }
        double semiMinor = inverseFlattening > 1 ? semiMajorMeters * (1 - 1 / inverseFlattening) : semiMajorMeters;
        String shift = Arrays.stream(toWgs84).mapToObj(String::valueOf).collect(joining(",", " +towgs84=", ""));
        return "+a=" + semiMajorMeters + " +b=" + semiMinor + (toWgs84.length == 0 ? "" : shift);
    }
}
