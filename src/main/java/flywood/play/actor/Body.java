package flywood.play.actor;

import static org.joml.Math.clamp;

import flywood.play.event.Events;
import flywood.world.Camera;
import flywood.world.World;
import org.joml.Vector3d;

/**
 * What an actor's components share: where its eye is, and which way it faces. All that moves it uses {@link StrictMath},
 * so a recording takes the same path on every machine.
 */
final class Body {
    static final double START_METERS_PER_SECOND = 15;

    final World world;
    final Events events;
    final Intent intent = new Intent();
    final Vector3d position = new Vector3d();
    final Vector3d velocity = new Vector3d();
    /** Never wrapped, so that a blend does not swing the long way round at north. */
    double headingDegrees;

    double pitchDegrees;
    double flyingMetersPerSecond = START_METERS_PER_SECOND;

    Body(World world, Events events) {
        this.world = world;
        this.events = events;
    }

    void place(Camera view) {
        position.set(view.x(), view.y(), view.z());
        velocity.zero();
        headingDegrees = view.headingDegrees();
        pitchDegrees = view.pitchDegrees();
    }

    Camera view(double fovDegrees) {
        return new Camera(position.x, position.y, position.z, headingDegrees, pitchDegrees, fovDegrees);
    }

    void turn(double clockwiseDegrees, double upDegrees) {
        headingDegrees += clockwiseDegrees;
        pitchDegrees = clamp(-90, 90, pitchDegrees + upDegrees);
    }

    double groundMeters() {
        return world.heightmap().heightAt(position.x, position.y);
    }

    /** A level direction, from how much of it is ahead and how much to the right. */
    Vector3d level(double ahead, double right, Vector3d dest) {
        double east = sin(headingDegrees);
        double north = cos(headingDegrees);
        return dest.set(ahead * east + right * north, ahead * north - right * east, 0);
    }

    static double sin(double degrees) {
        return StrictMath.sin(Math.toRadians(degrees));
    }

    static double cos(double degrees) {
        return StrictMath.cos(Math.toRadians(degrees));
    }

    static double headingOf(double east, double north) {
        return Math.toDegrees(StrictMath.atan2(east, north));
    }

    /** The shorter turn from one heading to another: -180 to 180. */
    static double turnBetween(double fromDegrees, double toDegrees) {
        return Math.IEEEremainder(toDegrees - fromDegrees, 360);
    }
}
