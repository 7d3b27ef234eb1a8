package flywood.play.actor;

import static org.joml.Math.clamp;

import flywood.play.event.Events;
import flywood.world.Camera;
import flywood.world.World;
import org.joml.Vector3d;

/**
 * The state that an actor's components share: the position of its eye, and the way it faces. Everything that moves it
 * uses {@link StrictMath}, so a recording takes the same path on every machine.
 */
final class Body {
    static final double START_METERS_PER_SECOND = 15;

    final World world;
    final Events events;
    final HeldCommands held = new HeldCommands();
    final Vector3d position = new Vector3d();
    final Vector3d velocity = new Vector3d();
    /** The heading is never wrapped to 0 to 360, so that interpolation does not swing the long way round at north. */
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

    /** Converts amounts ahead and to the right into a horizontal map direction. */
    Vector3d horizontal(double ahead, double right, Vector3d dest) {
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

    /** Returns the shorter turn from one heading to another, from -180 to 180 degrees. */
    static double turnBetween(double fromDegrees, double toDegrees) {
        return Math.IEEEremainder(toDegrees - fromDegrees, 360);
    }
}
