package flywood.internal.io;

import flywood.io.Crs;
import java.util.ArrayList;
import java.util.List;
import org.locationtech.proj4j.BasicCoordinateTransform;
import org.locationtech.proj4j.CoordinateReferenceSystem;
import org.locationtech.proj4j.CoordinateTransform;
import org.locationtech.proj4j.ProjCoordinate;
import org.locationtech.proj4j.datum.Datum;

/**
 * Converts points between a coordinate system and degrees on WGS 84, using the datum shift of each point's region. A
 * point that cannot be placed becomes NaN. It is not thread-safe.
 */
final class Wgs84Transform {
    private final List<DatumShifts.Region> regions;
    /** One transform for each region, or a single one if there are no regions. */
    private final List<CoordinateTransform> toWgs84 = new ArrayList<>();

    private final List<CoordinateTransform> fromWgs84 = new ArrayList<>();

    Wgs84Transform(String definition) {
        CoordinateReferenceSystem system = ProjDefinitions.parse(definition);
        CoordinateReferenceSystem degrees = ProjDefinitions.parse(Crs.LON_LAT.definition());
        String geographic = ProjDefinitions.parameters(definition).get("geogcs");
        regions = geographic == null ? List.of() : DatumShifts.of(geographic);
        for (int i = 0; i < Math.max(1, regions.size()); i++) {
            CoordinateReferenceSystem shifted = regions.isEmpty() ? system : shifted(system, regions.get(i));
            toWgs84.add(new BasicCoordinateTransform(shifted, degrees));
            fromWgs84.add(new BasicCoordinateTransform(degrees, shifted));
        }
    }

    private static CoordinateReferenceSystem shifted(CoordinateReferenceSystem system, DatumShifts.Region region) {
        double[] shift =
                region.toWgs84().stream().mapToDouble(Double::doubleValue).toArray();
        Datum datum = new Datum(
                "", shift.length == 0 ? null : shift, null, system.getDatum().getEllipsoid(), "");
        return new CoordinateReferenceSystem(null, system.getParameters(), datum, system.getProjection());
    }

    ProjCoordinate toDegrees(double x, double y) {
        ProjCoordinate rough = roughlyToDegrees(x, y);
        int region = regionAt(rough);
        return region == 0 ? rough : apply(toWgs84.get(region), x, y);
    }

    /** Converts with the same shift everywhere, so that nearby points never fall either side of a jump. */
    ProjCoordinate roughlyToDegrees(double x, double y) {
        return apply(toWgs84.get(0), x, y);
    }

    ProjCoordinate fromDegrees(ProjCoordinate degrees) {
        return apply(fromWgs84.get(regionAt(degrees)), degrees.x, degrees.y);
    }

    /** Returns the index of a point's region. Outside every region it returns 0, which is the best shift. */
    private int regionAt(ProjCoordinate degrees) {
        for (int i = 0; i < regions.size(); i++) {
            if (regions.get(i).contains(degrees.x, degrees.y)) {
                return i;
            }
        }
        return 0;
    }

    private static ProjCoordinate apply(CoordinateTransform transform, double x, double y) {
        try {
            if (Math.abs(x) + Math.abs(y) < 1e10) {
                return transform.transform(new ProjCoordinate(x, y), new ProjCoordinate());
            }
        } catch (RuntimeException e) {
            // proj4j throws several kinds of exception for a point outside a projection. They all mean that it cannot
            // be placed.
        }
        return new ProjCoordinate(Double.NaN, Double.NaN);
    }
}
