package flywood.io;

import java.util.ArrayList;
import java.util.List;
import org.locationtech.proj4j.BasicCoordinateTransform;
import org.locationtech.proj4j.CoordinateReferenceSystem;
import org.locationtech.proj4j.CoordinateTransform;
import org.locationtech.proj4j.ProjCoordinate;
import org.locationtech.proj4j.datum.Datum;

/**
 * Takes points between a coordinate system and degrees on WGS 84, each with the datum shift of its own region. A point
 * that has no place becomes NaN. It is for one thread.
 */
final class Wgs84Transform {
    private final List<DatumShifts.Region> regions;
    /** One for each region, or just one if there are no regions. */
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

    /** Uses one shift everywhere, so that there is no step between near points. */
    ProjCoordinate roughlyToDegrees(double x, double y) {
        return apply(toWgs84.get(0), x, y);
    }

    ProjCoordinate fromDegrees(ProjCoordinate degrees) {
        return apply(fromWgs84.get(regionAt(degrees)), degrees.x, degrees.y);
    }

    /** The best shift also serves outside every region. */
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
            // proj4j throws several kinds for a point outside a projection, and it has no place either way.
        }
        return new ProjCoordinate(Double.NaN, Double.NaN);
    }
}
