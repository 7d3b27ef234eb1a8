package flywood.visibility;

import flywood.world.Camera;
import org.joml.FrustumIntersection;
import org.joml.Matrix4f;
import org.joml.Matrix4fc;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.joml.Vector3f;
import org.joml.Vector3fc;
import org.joml.Vector4f;

/**
 * What a camera or the sun sees, reused from frame to frame. Every float here is relative to the {@link #origin()},
 * which is near the viewer, because a float cannot hold a map coordinate.
 */
public final class View {
    private static final float FAR_METERS = 4e6f;

    private final Vector3d origin = new Vector3d();
    private final Vector3f eye = new Vector3f();
    private final Vector3f forward = new Vector3f();
    private final Vector3d scratch = new Vector3d();
    private final Matrix4f clipFromWorld = new Matrix4f();
    private final Matrix4f rayFromScreen = new Matrix4f();
    private final FrustumIntersection frustum = new FrustumIntersection();
    private final Vector4f[] shadedSides = {new Vector4f(), new Vector4f(), new Vector4f(), new Vector4f()};
    private boolean parallel;
    private float depth;
    private float scale;

    /**
     * Looks through a camera.
     *
     * @param center becomes the origin
     * @param clearanceMeters nothing is nearer to the camera than this; the more, the finer the depth buffer
     */
    public View perspective(Camera camera, Camera center, int widthPixels, int heightPixels, float clearanceMeters) {
        origin.set(center.x(), center.y(), center.z());
        eye.set(camera.x() - origin.x, camera.y() - origin.y, camera.z() - origin.z);
        forward.set(camera.forward(scratch));
        double tangent = Math.tan(Math.toRadians(camera.fovDegrees()) / 2);
        float aspect = (float) widthPixels / heightPixels;
        double cornerCosine = 1 / Math.sqrt(1 + tangent * tangent * (1 + aspect * aspect));
        float near = (float) Math.max(0.2, Math.min(0.9 * clearanceMeters * cornerCosine, FAR_METERS / 100));
        clipFromWorld
                .setPerspective((float) Math.toRadians(camera.fovDegrees()), aspect, near, FAR_METERS)
                .rotateX((float) Math.toRadians(-90 - camera.pitchDegrees()))
                .rotateZ((float) Math.toRadians(camera.headingDegrees() % 360))
                .translate(-eye.x, -eye.y, -eye.z);
        frustum.set(clipFromWorld);
        Matrix4f m = clipFromWorld;
        rayFromScreen
                .set(
                        m.m00(), m.m01(), m.m03(), 0, m.m10(), m.m11(), m.m13(), 0, m.m20(), m.m21(), m.m23(), 0, 0, 0,
                        0, 1)
                .invertAffine();
        parallel = false;
        scale = (float) (heightPixels / (2 * tangent));
        return this;
    }

    /**
     * Looks along {@code direction} from {@code start}, with parallel rays, as the sun does. It sees only what would
     * shade something that {@code camera} sees.
     */
    void parallel(
            View camera,
            Matrix4fc projection,
            Vector3fc start,
            Vector3fc direction,
            float depthMeters,
            float pixelsPerMeter) {
        origin.set(camera.origin);
        eye.set(start);
        forward.set(direction);
        frustum.set(clipFromWorld.set(projection));
        for (int side = 0; side < shadedSides.length; side++) {
            camera.clipFromWorld.frustumPlane(side, shadedSides[side]);
        }
        parallel = true;
        depth = depthMeters;
        scale = pixelsPerMeter;
    }

    /** Whether a sphere, moved along the rays as far as they go, passes between the camera's four sides. */
    private boolean shades(float x, float y, float z, float radius) {
        float from = 0;
        float to = depth - distance(x, y, z) + radius;
        for (Vector4f side : shadedSides) {
            float inside = side.x * x + side.y * y + side.z * z + side.w + radius;
            float rate = side.x * forward.x + side.y * forward.y + side.z * forward.z;
            if (rate >= 0) {
                from = inside < 0 ? Math.max(from, -inside / rate) : from;
            } else {
                to = Math.min(to, -inside / rate);
            }
        }
        return from <= to;
    }

    /** How far a point is from the viewer. */
    float distance(float x, float y, float z) {
        return parallel
                ? Math.max(0, (x - eye.x) * forward.x + (y - eye.y) * forward.y + (z - eye.z) * forward.z)
                : eye.distance(x, y, z);
    }

    /** How far the nearest point of a box is from the eye. */
    float distance(Box box) {
        return box.distanceTo(eye.x, eye.y, eye.z);
    }

    /** How many pixels a metre covers at a distance. */
    public float pixelsPerMeter(float distanceMeters) {
        return parallel ? scale : scale / distanceMeters;
    }

    boolean sees(Box box) {
        return frustum.testAab(box.minX, box.minY, box.minZ, box.maxX, box.maxY, box.maxZ);
    }

    boolean seesAllOf(Box box) {
        return !parallel
                && frustum.intersectAab(box.minX, box.minY, box.minZ, box.maxX, box.maxY, box.maxZ)
                        == FrustumIntersection.INSIDE;
    }

    boolean seesSphere(float x, float y, float z, float radius) {
        return frustum.testSphere(x, y, z, radius) && (!parallel || shades(x, y, z, radius));
    }

    /** The map position that floats are measured from. */
    public Vector3dc origin() {
        return origin;
    }

    public Vector3fc eye() {
        return eye;
    }

    public Vector3fc forward() {
        return forward;
    }

    public Matrix4fc clipFromWorld() {
        return clipFromWorld;
    }

    /** Takes x and y on the screen, from -1 to 1, with a z of 1, to the direction of that pixel's ray. */
    public Matrix4fc rayFromScreen() {
        return rayFromScreen;
    }

    public boolean isParallel() {
        return parallel;
    }
}
