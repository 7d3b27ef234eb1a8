package flywood.world;

import org.joml.Vector3d;
import org.joml.Vector3dc;

/** A line of sight, in map coordinates. It keeps copies of both vectors, and normalises the direction. */
public record Ray(Vector3dc origin, Vector3dc direction) {
    public Ray {
        origin = new Vector3d(origin);
        direction = new Vector3d(direction).normalize();
        if (!origin.isFinite() || !direction.isFinite()) {
            throw new IllegalArgumentException("a ray needs a finite origin and some direction");
        }
    }
}
