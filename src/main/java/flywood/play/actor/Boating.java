package flywood.play.actor;

import flywood.play.event.Event;
import flywood.play.event.Mode;
import org.joml.Vector2d;

/** The state of being in a boat. The eye is lower, there is no jumping, and the boat is slow to start and to stop. */
final class Boating extends Grounded {
    static final double EYE_METERS = 1.1;

    private static final double RESPONSE = 0.04;

    private final Vector2d embarked;

    Boating(Body body) {
        super(body);
        embarked = new Vector2d(body.position.x, body.position.y);
    }

    @Override
    Mode mode() {
        return Mode.BOATING;
    }

    @Override
    Movement move() {
        travel(RESPONSE);
        body.position.z = body.groundMeters() + EYE_METERS;
        if (tile().isWater()) {
            return this;
        }
        Vector2d landed = new Vector2d(body.position.x, body.position.y);
        if (Routes.waterDivides(body.world, embarked, landed)) {
            body.events.post(new Event.RiverCrossed(landed.distance(embarked)));
        }
        return new Walking(body);
    }
}
