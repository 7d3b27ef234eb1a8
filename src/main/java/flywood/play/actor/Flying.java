package flywood.play.actor;

import static flywood.play.command.Loop.TICK_SECONDS;

import flywood.play.command.Command;
import flywood.play.event.Mode;
import org.joml.Vector3d;

/** Free flight along the line of sight, which stays above the ground. */
sealed class Flying extends Movement permits Gliding {
    static final double CLEARANCE_METERS = 1;

    private static final double SPRINT_FACTOR = 4;
    /** The fraction of the wanted change in velocity that is made in one tick. A start or stop takes about 0.15 s. */
    private static final double RESPONSE = 0.25;

    private final Vector3d wanted = new Vector3d();

    Flying(Body body) {
        super(body);
    }

    @Override
    final Mode mode() {
        return Mode.FLYING;
    }

    @Override
    Movement move() {
        HeldCommands held = body.held;
        double ahead = held.axis(Command.FORWARD, Command.BACK);
        body.horizontal(ahead * Body.cos(body.pitchDegrees), held.axis(Command.RIGHT, Command.LEFT), wanted);
        wanted.z = ahead * Body.sin(body.pitchDegrees) + held.axis(Command.UP, Command.DOWN);
        double speed = fullMetersPerSecond(body);
        body.velocity.lerp(wanted.mul(speed / Math.max(1, wanted.length())), RESPONSE);
        body.position.fma(TICK_SECONDS, body.velocity);
        clearGround();
        return this;
    }

    /** Returns the speed at full effort. */
    static double fullMetersPerSecond(Body body) {
        return body.flyingMetersPerSecond * (1 + (SPRINT_FACTOR - 1) * body.held.effort(Command.SPRINT));
    }

    final void clearGround() {
        body.position.z = Math.max(body.position.z, body.groundMeters() + CLEARANCE_METERS);
    }
}
