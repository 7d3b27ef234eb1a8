package flywood.play.actor;

import static flywood.play.command.Loop.TICK_SECONDS;
import static org.joml.Math.clamp;
import static org.joml.Math.lerp;

import flywood.play.command.Fade;
import flywood.play.event.Mode;
import flywood.world.Camera;

/**
 * The component for how an actor looks on screen. The view is first-person, so this means the field of view, the bob of
 * a stride and the rocking of a boat. It keeps the views of the last two ticks, to interpolate between them.
 */
final class Appearance {
    private static final double STRIDE_METERS = 2.2;
    private static final double BOB_METERS = 0.02;
    private static final double ROCK_METERS = 0.04;
    private static final double ROCK_SECONDS = 3;
    /** The fraction of a change in eye height that is made in one tick. */
    private static final double SETTLING = 0.1;

    final Fade fovDegrees;

    private final Body body;
    private Camera previous;
    private Camera current;
    private double phaseDegrees;
    private double swayMeters;
    /** How far the eye has still to sink after sitting down in a boat, or to rise after leaving it. */
    private double lagMeters;

    private boolean wasAfloat;

    Appearance(Body body, double fovDegrees) {
        this.body = body;
        this.fovDegrees = new Fade(fovDegrees);
        current = body.view(fovDegrees);
        previous = current;
    }

    /** Jumps to the body's current position, without interpolating from the previous one. */
    void cut() {
        current = body.view(fovDegrees.value());
        previous = current;
        phaseDegrees = 0;
        swayMeters = 0;
        lagMeters = 0;
        wasAfloat = false;
    }

    void update(Mode mode) {
        boolean afloat = mode == Mode.BOATING;
        if (afloat != wasAfloat) {
            lagMeters += (afloat ? 1 : -1) * (Actor.EYE_METERS - Boating.EYE_METERS);
            wasAfloat = afloat;
        }
        lagMeters -= SETTLING * lagMeters;
        double pace = mode == Mode.WALKING && body.velocity.z == 0 ? body.velocity.length() : 0;
        phaseDegrees += 360 * TICK_SECONDS * (afloat ? 1 / ROCK_SECONDS : pace / STRIDE_METERS);
        swayMeters += SETTLING * ((afloat ? ROCK_METERS : BOB_METERS * Math.min(1, pace)) - swayMeters);
        previous = current.withFov(fovDegrees.value());
        fovDegrees.update();
        current = new Camera(
                body.position.x,
                body.position.y,
                body.position.z + lagMeters + swayMeters * Body.sin(phaseDegrees),
                body.headingDegrees,
                body.pitchDegrees,
                fovDegrees.value());
    }

    /**
     * Returns the interpolated view. A straight line between two ticks may cut through a ridge, so the result is also
     * kept above the ground.
     */
    Camera camera(double blend) {
        double x = lerp(previous.x(), current.x(), blend);
        double y = lerp(previous.y(), current.y(), blend);
        double lowest = body.world.heightmap().heightAt(x, y) + Flying.CLEARANCE_METERS;
        return new Camera(
                x,
                y,
                Math.max(lerp(previous.z(), current.z(), blend), lowest),
                lerp(previous.headingDegrees(), current.headingDegrees(), blend),
                clamp(-90, 90, lerp(previous.pitchDegrees(), current.pitchDegrees(), blend)),
                lerp(previous.fovDegrees(), fovDegrees.value(), blend));
    }
}
