package flywood.play.actor;

import static flywood.play.command.Loop.TICK_SECONDS;
import static org.joml.Math.clamp;

import flywood.play.command.Command;
import flywood.play.command.Input;
import java.util.function.Consumer;

/** A driver that steers towards a goal by giving commands. It reads the body, but never changes it directly. */
abstract sealed class Autopilot implements Driver permits TourPilot, RoutePilot {
    final Body body;

    private double turnDegreesPerSecond;

    Autopilot(Body body) {
        this.body = body;
    }

    /** Eases the view towards a heading and pitch. Most of the turn is made within {@code seconds}. */
    final void face(double headingDegrees, double pitchDegrees, double seconds, Consumer<Input> commands) {
        double wanted = clamp(-60, 60, Body.turnBetween(body.headingDegrees, headingDegrees)) / seconds;
        turnDegreesPerSecond += (wanted - turnDegreesPerSecond) * 4 * TICK_SECONDS / seconds;
        commands.accept(Input.of(Command.TURN, turnDegreesPerSecond * TICK_SECONDS));
        commands.accept(Input.of(Command.TILT, (pitchDegrees - body.pitchDegrees) * TICK_SECONDS / seconds));
    }

    /** Holds a command or its opposite, for an effort from -1 to 1. */
    static void hold(Command positive, Command negative, double effort, Consumer<Input> commands) {
        commands.accept(Input.of(positive, clamp(0, 1, effort)));
        commands.accept(Input.of(negative, clamp(0, 1, -effort)));
    }
}
