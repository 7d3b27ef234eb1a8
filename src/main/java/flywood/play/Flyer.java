package flywood.play;

import static flywood.play.Loop.TICK_SECONDS;
import static org.joml.Math.clamp;
import static org.joml.Math.lerp;

import flywood.world.Camera;
import flywood.world.Heightmap;
import org.joml.Vector3d;

/** A camera in free flight, which stays above the ground. It keeps its previous tick's pose to draw between the two. */
public final class Flyer {
    static final double CLEARANCE_METERS = 1;
    static final double START_METERS_PER_SECOND = 15;

    private static final double MIN_METERS_PER_SECOND = 0.5;
    private static final double MAX_METERS_PER_SECOND = 2000;
    private static final double SPEED_PER_NOTCH = 1.25;
    private static final double SPRINT_FACTOR = 4;
    private static final double KEY_TURN_DEGREES_PER_SECOND = 60;
    /** The share of the wanted change in velocity that one tick makes: a start or stop takes about 0.15 s. */
    private static final double RESPONSE = 0.25;

    private static final double RESTING_METERS_PER_SECOND = 0.01;

    private final Heightmap ground;
    private final Camera home;
    private final Vector3d velocity = new Vector3d();
    private final Vector3d wanted = new Vector3d();
    private Camera previous;
    private Camera current;
    private double metersPerSecond = START_METERS_PER_SECOND;
    private double pendingTurnDegrees;
    private double pendingTiltDegrees;

    public Flyer(Camera home, Heightmap ground) {
        this.ground = ground;
        this.home = home;
        current = aboveGround(home.x(), home.y(), home.z(), home.headingDegrees(), home.pitchDegrees());
        previous = current;
    }

    public void turn(double degrees) {
        pendingTurnDegrees += degrees;
    }

    public void tilt(double degrees) {
        pendingTiltDegrees += degrees;
    }

    public void changeSpeed(double notches) {
        metersPerSecond = clamp(
                MIN_METERS_PER_SECOND, MAX_METERS_PER_SECOND, metersPerSecond * Math.pow(SPEED_PER_NOTCH, notches));
    }

    public void goHome() {
        current = home;
        velocity.zero();
    }

    public void tick(Intent intent) {
        double keyDegrees = KEY_TURN_DEGREES_PER_SECOND * TICK_SECONDS;
        turn(keyDegrees * intent.axis(Command.LOOK_RIGHT, Command.LOOK_LEFT));
        tilt(keyDegrees * intent.axis(Command.LOOK_UP, Command.LOOK_DOWN));
        accelerate(intent);
        previous = current;
        // The heading is never wrapped, so that a blend does not swing the long way round at north.
        current = aboveGround(
                previous.x() + velocity.x * TICK_SECONDS,
                previous.y() + velocity.y * TICK_SECONDS,
                previous.z() + velocity.z * TICK_SECONDS,
                previous.headingDegrees() + pendingTurnDegrees,
                previous.pitchDegrees() + pendingTiltDegrees);
        pendingTurnDegrees = 0;
        pendingTiltDegrees = 0;
    }

    private void accelerate(Intent intent) {
        double heading = Math.toRadians(current.headingDegrees());
        int right = intent.axis(Command.RIGHT, Command.LEFT);
        current.forward(wanted)
                .mul(intent.axis(Command.FORWARD, Command.BACK))
                .add(right * Math.cos(heading), -right * Math.sin(heading), intent.axis(Command.UP, Command.DOWN));
        double speed = metersPerSecond * (intent.holds(Command.SPRINT) ? SPRINT_FACTOR : 1);
        velocity.lerp(wanted.mul(speed / Math.max(1, wanted.length())), RESPONSE);
        if (velocity.length() < RESTING_METERS_PER_SECOND) {
            velocity.zero();
        }
    }

    /** The view between the last two ticks; see {@link Loop#blend()}. */
    public Camera camera(double blend) {
        return aboveGround(
                lerp(previous.x(), current.x(), blend),
                lerp(previous.y(), current.y(), blend),
                lerp(previous.z(), current.z(), blend),
                lerp(previous.headingDegrees(), current.headingDegrees(), blend),
                lerp(previous.pitchDegrees(), current.pitchDegrees(), blend));
    }

    public double metersPerSecond() {
        return metersPerSecond;
    }

    private Camera aboveGround(double x, double y, double z, double headingDegrees, double pitchDegrees) {
        double lowest = ground.heightAt(x, y) + CLEARANCE_METERS;
        return new Camera(x, y, Math.max(z, lowest), headingDegrees, clamp(-90, 90, pitchDegrees), home.fovDegrees());
    }
}
