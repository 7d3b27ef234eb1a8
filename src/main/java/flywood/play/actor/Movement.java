package flywood.play.actor;

import static flywood.play.command.Loop.TICK_SECONDS;

import flywood.play.command.Command;
import flywood.play.event.Mode;

/**
 * The component that moves an actor, as a hierarchical State machine. A state does what is particular to it, and
 * leaves the rest to the state that it extends.
 *
 * <pre>
 * Movement        looks about
 *   Flying        moves freely above the ground
 *     Gliding     follows a camera path, until it ends
 *   Grounded      moves level, within the land, and is blocked by trunks
 *     Walking     falls and jumps; becomes Boating on water
 *     Boating     floats; becomes Walking on land
 * </pre>
 */
abstract sealed class Movement permits Flying, Grounded {
    private static final double KEY_TURN_DEGREES_PER_SECOND = 60;
    private static final double RESTING_METERS_PER_SECOND = 0.01;

    final Body body;

    Movement(Body body) {
        this.body = body;
    }

    abstract Mode mode();

    /** Moves the body by one tick, and returns the state for the next: this one, or another. */
    Movement update() {
        double degrees = KEY_TURN_DEGREES_PER_SECOND * TICK_SECONDS;
        body.turn(
                degrees * body.held.axis(Command.LOOK_RIGHT, Command.LOOK_LEFT),
                degrees * body.held.axis(Command.LOOK_UP, Command.LOOK_DOWN));
        if (body.velocity.length() < RESTING_METERS_PER_SECOND) {
            body.velocity.zero();
        }
        return move();
    }

    abstract Movement move();
}
