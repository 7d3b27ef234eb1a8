package flywood.play.actor;

import static flywood.play.actor.Actor.EYE_METERS;
import static flywood.play.command.Loop.TICK_SECONDS;

import flywood.play.command.Command;
import flywood.play.event.Event;
import flywood.play.event.Mode;
import flywood.world.Heightmap;
import org.joml.Vector2d;

/** The state of being on foot, under gravity. */
final class Walking extends Grounded {
    private static final double GRAVITY = 9.81;
    private static final double JUMP_METERS_PER_SECOND = 4;
    /** A fall starts from at most this height, so that the user need not wait long to land. */
    private static final double LONGEST_FALL_METERS = 30;

    private static final double RESPONSE = 0.25;
    /** A summit is the highest ground within this radius, and stands well above the whole rim of that circle. */
    private static final double SUMMIT_RADIUS_METERS = 120;

    private static final double SUMMIT_RISE_METERS = 3;
    private static final double SUMMIT_SLACK_METERS = 0.75;

    private final Vector2d lastSummit = new Vector2d(Double.POSITIVE_INFINITY);
    private boolean airborne;

    Walking(Body body) {
        super(body);
        double standing = body.groundMeters() + EYE_METERS;
        airborne = body.position.z > standing;
        body.position.z = Math.min(body.position.z, standing + LONGEST_FALL_METERS);
        body.velocity.zero();
    }

    @Override
    Mode mode() {
        return Mode.WALKING;
    }

    @Override
    Movement move() {
        travel(RESPONSE);
        if (!airborne && body.held.effort(Command.UP) > 0) {
            airborne = true;
            body.velocity.z = JUMP_METERS_PER_SECOND;
            body.position.z = body.groundMeters() + EYE_METERS;
        }
        double standing = body.groundMeters() + EYE_METERS;
        if (airborne) {
            body.velocity.z -= GRAVITY * TICK_SECONDS;
            body.position.z += body.velocity.z * TICK_SECONDS;
            airborne = body.position.z > standing;
        }
        if (airborne) {
            return this;
        }
        body.velocity.z = 0;
        body.position.z = standing;
        if (lastSummit.distance(body.position.x, body.position.y) > SUMMIT_RADIUS_METERS && isOnSummit()) {
            lastSummit.set(body.position.x, body.position.y);
            body.events.post(new Event.SummitReached(body.groundMeters()));
        }
        return tile().isWater() ? new Boating(body) : this;
    }

    /** Tests rings from the inside out, so that on a slope the first ring gives the answer. */
    private boolean isOnSummit() {
        Heightmap land = body.world.heightmap();
        double here = body.groundMeters();
        for (int ring = 1; ring <= 8; ring++) {
            double radius = SUMMIT_RADIUS_METERS * ring / 8;
            double highest = here + (ring < 8 ? SUMMIT_SLACK_METERS : -SUMMIT_RISE_METERS);
            for (double heading = 0; heading < 360; heading += 22.5) {
                double x = body.position.x + radius * Body.sin(heading);
                if (land.heightAt(x, body.position.y + radius * Body.cos(heading)) > highest) {
                    return false;
                }
            }
        }
        return true;
    }
}
