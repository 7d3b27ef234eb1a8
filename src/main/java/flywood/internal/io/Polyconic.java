package flywood.internal.io;

import org.locationtech.proj4j.ProjCoordinate;
import org.locationtech.proj4j.ProjectionException;
import org.locationtech.proj4j.proj.Projection;
import org.locationtech.proj4j.util.ProjectionMath;

/**
 * The American polyconic projection on an ellipsoid, where proj4j's is on a sphere. Each parallel is an arc of true
 * length, drawn with the radius of the cone that touches the ellipsoid there.
 */
final class Polyconic extends Projection {
    private static final long serialVersionUID = 1;
    /** This angle is about a millimetre on the ground. */
    private static final double TOLERANCE_RADIANS = 1e-10;

    private static final int MAX_STEPS = 200;

    private final double[] meridianSeries;

    /** Copies its parameters from proj4j's spherical projection. */
    Polyconic(Projection spherical) {
        setEllipsoid(spherical.getEllipsoid());
        setProjectionLatitude(spherical.getProjectionLatitude());
        setProjectionLongitude(spherical.getProjectionLongitude());
        setFalseEasting(spherical.getFalseEasting());
        setFalseNorthing(spherical.getFalseNorthing());
        setFromMetres(spherical.getFromMetres());
        initialize();
        meridianSeries = ProjectionMath.enfn(es);
    }

    private double meridianArc(double latitude) {
        return ProjectionMath.mlfn(latitude, Math.sin(latitude), Math.cos(latitude), meridianSeries);
    }

    @Override
    protected ProjCoordinate project(double longitude, double latitude, ProjCoordinate dest) {
        double sine = Math.abs(latitude) < TOLERANCE_RADIANS ? TOLERANCE_RADIANS : Math.sin(latitude);
        double radius = ProjectionMath.msfn(sine, Math.cos(latitude), es) / sine;
        dest.x = radius * Math.sin(longitude * sine);
        dest.y = meridianArc(latitude)
                - meridianArc(projectionLatitude)
                + 2 * radius * Math.pow(Math.sin(longitude * sine / 2), 2);
        return dest;
    }

    /**
     * Inverts the projection by iteration. Each step follows the graticule, which is rotated by the longitude times the
     * sine of the latitude.
     */
    @Override
    protected ProjCoordinate projectInverse(double x, double y, ProjCoordinate dest) {
        double longitude = x;
        double latitude = y + projectionLatitude;
        for (int step = 0; step < MAX_STEPS; step++) {
            project(longitude, latitude, dest);
            double dx = x - dest.x;
            double dy = y - dest.y;
            if (Math.hypot(dx, dy) < TOLERANCE_RADIANS) {
                dest.setValue(longitude, latitude);
                return dest;
            }
            double turn = longitude * Math.sin(latitude);
            longitude += (dx * Math.cos(turn) + dy * Math.sin(turn)) / Math.cos(latitude);
            latitude += dy * Math.cos(turn) - dx * Math.sin(turn);
        }
        throw new ProjectionException("the point is outside the polyconic projection");
    }

    @Override
    public boolean hasInverse() {
        return true;
    }
}
