package flywood.render;

import flywood.world.Camera;
import org.joml.Matrix4d;
import org.joml.Matrix4f;
import org.joml.Matrix4fc;
import org.joml.Vector3d;

/**
 * The camera of a program that embeds the forest, in that program's own terms. Its units are metres and its axes are
 * right-handed. Matrices are 16 floats, column by column, as OpenGL, JOML and libGDX keep them.
 */
public final class HostCamera {
    private final Camera camera;
    private final Matrix4f clipFromMap;
    private final Matrix4d projection;
    /** The distance from the eye to the near plane of an orthographic view. */
    private final double startMeters;

    private HostCamera(Vector3d eye, Matrix4d viewFromMap, float[] projectionMatrix) {
        projection = matrix(projectionMatrix);
        boolean orthographic = projection.m23() == 0;
        if (!(viewFromMap.determinant3x3() > 0) || projection.determinant() == 0 || projection.m23() > 0) {
            throw new IllegalArgumentException(
                    "the view must be a right-handed one that looks along -z, with an OpenGL projection");
        }
        viewFromMap.setTranslation(0, 0, 0).normalize3x3();
        Vector3d forward = viewFromMap.positiveZ(new Vector3d()).negate();
        // An orthographic view starts at the nearer of the planes where its depth is -1 and 1.
        startMeters = orthographic ? projection.m32() / projection.m22() - 1 / Math.abs(projection.m22()) : 0;
        eye.fma(startMeters, forward);
        double halfHeight = Math.abs(1 / projection.m11());
        camera = new Camera(
                eye.x,
                eye.y,
                eye.z,
                Math.toDegrees(Math.atan2(forward.x, forward.y)),
                Math.toDegrees(Math.atan2(forward.z, Math.hypot(forward.x, forward.y))),
                orthographic ? Camera.DEFAULT_FOV_DEGREES : 2 * Math.toDegrees(Math.atan(halfHeight)),
                orthographic ? 2 * halfHeight : 0);
        clipFromMap = new Matrix4f(projection.mul(viewFromMap, viewFromMap)).scaleLocal(1, isMirrored() ? -1 : 1, 1);
    }

    /**
     * Creates the camera of a program whose x is east, y north and z up, as the world's are.
     *
     * @param view the program's view matrix; only its rotation is used, because the eye is given in doubles
     * @param projection perspective or orthographic, centred or not
     */
    public static HostCamera zUp(double eyeX, double eyeY, double eyeZ, float[] view, float[] projection) {
        return new HostCamera(new Vector3d(eyeX, eyeY, eyeZ), matrix(view), projection);
    }

    /**
     * Creates the camera of a program whose x is east, y up and z south. Its x, y and z are the world's x, z and -y.
     */
    public static HostCamera yUp(double eyeX, double eyeY, double eyeZ, float[] view, float[] projection) {
        return new HostCamera(new Vector3d(eyeX, -eyeZ, eyeY), matrix(view).rotateX(-Math.PI / 2), projection);
    }

    private static Matrix4d matrix(float[] columns) {
        if (columns.length != 16 || !new Matrix4d().set(columns).isFinite()) {
            throw new IllegalArgumentException("a matrix is 16 finite floats");
        }
        return new Matrix4d().set(columns);
    }

    /** Returns the same viewpoint in the world's terms, without any roll or shift of the lens. */
    public Camera camera() {
        return camera;
    }

    /**
     * Returns the matrix from a position, measured from {@link #camera()}, to the host's clip x and y. It is never
     * mirrored.
     */
    Matrix4fc clipFromMap() {
        return clipFromMap;
    }

    boolean isMirrored() {
        return projection.m00() * projection.m11() < 0;
    }

    /** Returns the host's normalised depth at a distance along the view from {@link #camera()}. */
    double depthAt(double meters) {
        double z = -startMeters - meters;
        return (projection.m22() * z + projection.m32()) / (projection.m23() * z + projection.m33());
    }
}
