package flywood.world;

import org.joml.Vector3d;

/**
 * A viewpoint, in map coordinates.
 *
 * @param headingDegrees clockwise from north
 * @param pitchDegrees up from level, -90 to 90
 * @param fovDegrees the vertical field of view
 * @param orthographicMeters the height of an {@linkplain #orthographic orthographic} picture; 0 for a perspective
 */
public record Camera(
        double x,
        double y,
        double z,
        double headingDegrees,
        double pitchDegrees,
        double fovDegrees,
        double orthographicMeters) {
    /** The vertical field of view of a scene's first camera. */
    public static final double DEFAULT_FOV_DEGREES = 50;

    public Camera {
        if (!Double.isFinite(x + y + z + headingDegrees)) {
            throw new IllegalArgumentException("a camera's position and heading must be finite");
        }
        if (!(Math.abs(pitchDegrees) <= 90)) {
            throw new IllegalArgumentException("the pitch must be -90 to 90 degrees, not " + pitchDegrees);
        }
        if (!(fovDegrees > 0 && fovDegrees < 180)) {
            throw new IllegalArgumentException(
                    "the field of view must be between 0 and 180 degrees, not " + fovDegrees);
        }
        if (!(orthographicMeters >= 0 && orthographicMeters < Float.MAX_VALUE)) {
            throw new IllegalArgumentException("an orthographic picture cannot be " + orthographicMeters + " m high");
        }
    }

    /** Creates a perspective camera. */
    public Camera(double x, double y, double z, double headingDegrees, double pitchDegrees, double fovDegrees) {
        this(x, y, z, headingDegrees, pitchDegrees, fovDegrees, 0);
    }

    /**
     * Returns an orthographic camera, as for a plan or a profile. Its parallel rays start on a plane centred on x, y,
     * z. Whatever is behind that plane is left out, and where the plane cuts the land the picture shows earth.
     */
    public static Camera orthographic(
            double x, double y, double z, double headingDegrees, double pitchDegrees, double heightMeters) {
        return new Camera(x, y, z, headingDegrees, pitchDegrees, DEFAULT_FOV_DEGREES, heightMeters);
    }

    /** Returns the view direction as a unit vector, in {@code dest}. */
    public Vector3d forward(Vector3d dest) {
        double heading = Math.toRadians(headingDegrees);
        double pitch = Math.toRadians(pitchDegrees);
        return dest.set(Math.sin(heading) * Math.cos(pitch), Math.cos(heading) * Math.cos(pitch), Math.sin(pitch));
    }

    /** Returns the same view from {@code meters} further along its direction. */
    public Camera advanced(double meters) {
        Vector3d step = forward(new Vector3d()).mul(meters);
        return new Camera(
                x + step.x, y + step.y, z + step.z, headingDegrees, pitchDegrees, fovDegrees, orthographicMeters);
    }

    /** Returns a perspective camera with the same position and direction, even if this camera is orthographic. */
    public Camera withFov(double degrees) {
        return new Camera(x, y, z, headingDegrees, pitchDegrees, degrees);
    }
}
