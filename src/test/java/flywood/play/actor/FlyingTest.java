package flywood.play.actor;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import flywood.play.Game;
import flywood.play.Games;
import flywood.play.command.Command;
import flywood.play.command.Input;
import flywood.world.Camera;
import flywood.world.Heightmap;
import flywood.world.World;
import java.util.Random;
import org.joml.Vector3d;
import org.junit.jupiter.api.Test;

class FlyingTest {
    private static final Camera FACING_EAST = new Camera(0, 0, 500, 90, 0, 50);

    @Test
    void movesRelativeToItsHeading() {
        assertDirection(1, 0, 0, travel(Command.FORWARD));
        assertDirection(-1, 0, 0, travel(Command.BACK));
        assertDirection(0, -1, 0, travel(Command.RIGHT));
        assertDirection(0, 1, 0, travel(Command.LEFT));
        assertDirection(0, 0, 1, travel(Command.UP));
        assertDirection(0, 0, -1, travel(Command.DOWN));
    }

    @Test
    void aDiagonalIsNoFasterButASprintIs() {
        double straight = travel(Command.FORWARD).length();
        assertEquals(straight, travel(Command.FORWARD, Command.LEFT, Command.UP).length(), 1e-9);
        assertEquals(4 * straight, travel(Command.FORWARD, Command.SPRINT).length(), 1e-9);
    }

    @Test
    void neverDipsIntoRoughGroundEvenBetweenTicks() {
        Random random = new Random(3);
        float[] heights = new float[64 * 64];
        for (int i = 0; i < heights.length; i++) {
            heights[i] = 40 * random.nextFloat();
        }
        Heightmap ground = new Heightmap(64, 0, 0, 4, 4, heights);
        Game game = Games.on(new World(ground), new Camera(128, 128, -10, 0, -40, 50));
        Games.execute(game, "change-speed 10", "forward", "look-right");
        for (int tick = 0; tick < 2000; tick++) {
            Camera view = game.camera(random.nextDouble());
            assertTrue(view.z() >= ground.heightAt(view.x(), view.y()) + Flying.CLEARANCE_METERS);
            game.tick();
        }
    }

    @Test
    void stopsLookingAtTheZenithAndFindsItsWayHome() {
        Game game = Games.on(Games.meadow(), FACING_EAST);
        Games.execute(game, "tilt 500", "forward", "forward 0");
        game.tick();
        assertEquals(90, game.camera(1).pitchDegrees());
        Games.execute(game, "go-home");
        game.tick();
        assertEquals(FACING_EAST, game.camera(0.5));
    }

    private static Vector3d travel(Command... held) {
        Game game = Games.on(Games.meadow(), FACING_EAST);
        for (Command command : held) {
            game.execute(Input.of(command));
        }
        Camera end = Games.run(game, 1);
        return new Vector3d(end.x(), end.y(), end.z() - FACING_EAST.z());
    }

    private static void assertDirection(double x, double y, double z, Vector3d travel) {
        assertEquals(0, travel.normalize().distance(x, y, z), 1e-9);
    }
}
