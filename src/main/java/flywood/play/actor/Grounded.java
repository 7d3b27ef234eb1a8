package flywood.play.actor;

import static flywood.play.command.Loop.TICK_SECONDS;
import static org.joml.Math.clamp;

import flywood.play.command.Command;
import flywood.world.Heightmap;
import flywood.world.Terrain;
import org.joml.Vector3d;

/**
 * The behaviour that walking and boating share: horizontal movement at the speed that the tile allows, blocked by
 * trunks.
 */
abstract sealed class Grounded extends Movement permits Walking, Boating {
    /** The speed on a tile whose movement cost is 1. */
    static final double METERS_PER_SECOND = 5;
    /**
     * This is low enough that one tick's step is shorter than the body is wide, so a walker cannot pass through a
     * trunk.
     */
    private static final double SPRINT_FACTOR = 2.5;

    private final Vector3d wanted = new Vector3d();
    private final TrunkCollisions trunks;

    Grounded(Body body) {
        super(body);
        trunks = new TrunkCollisions(body.world);
    }

    /**
     * Moves the body horizontally by one tick.
     *
     * @param response the fraction of the wanted change in velocity that is made in one tick
     */
    final void travel(double response) {
        HeldCommands held = body.held;
        body.horizontal(held.axis(Command.FORWARD, Command.BACK), held.axis(Command.RIGHT, Command.LEFT), wanted);
        double speed = METERS_PER_SECOND * (1 + (SPRINT_FACTOR - 1) * held.effort(Command.SPRINT));
        wanted.mul(speed / tile().movementCost() / Math.max(1, wanted.length())).z = body.velocity.z;
        body.velocity.lerp(wanted, response);
        trunks.slide(body.position, body.velocity.x * TICK_SECONDS, body.velocity.y * TICK_SECONDS);
        Heightmap land = body.world.heightmap();
        body.position.x = onLand(land.west(), land.east(), land.cellWidthMeters(), body.position.x);
        body.position.y = onLand(land.south(), land.north(), land.cellDepthMeters(), body.position.y);
    }

    private static double onLand(double first, double last, double tileMeters, double coordinate) {
        return clamp(first - tileMeters / 2, last + tileMeters / 2, coordinate);
    }

    final Terrain tile() {
        return body.world.tileAt(body.position.x, body.position.y);
    }
}
