package flywood.play;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import flywood.world.Camera;
import flywood.world.Heightmap;
import java.util.Random;
import org.joml.Vector3d;
import org.junit.jupiter.api.Test;

class FlyerTest {
    private static final Heightmap FLAT = Heightmap.flat(-100, -100, 200, 200);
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
        Flyer flyer = new Flyer(new Camera(128, 128, -10, 0, -40, 50), ground);
        flyer.changeSpeed(10);
        Intent intent = holding(Command.FORWARD, Command.LOOK_RIGHT);
        for (int tick = 0; tick < 2000; tick++) {
            Camera view = flyer.camera(random.nextDouble());
            assertTrue(view.z() >= ground.heightAt(view.x(), view.y()) + Flyer.CLEARANCE_METERS);
            flyer.tick(intent);
        }
    }

    @Test
    void stopsLookingAtTheZenithAndFindsItsWayHome() {
        Flyer flyer = new Flyer(FACING_EAST, FLAT);
        flyer.tilt(500);
        flyer.tick(holding(Command.FORWARD));
        assertEquals(90, flyer.camera(1).pitchDegrees());
        flyer.goHome();
        flyer.tick(holding());
        assertEquals(FACING_EAST, flyer.camera(0.5));
    }

    private static Vector3d travel(Command... held) {
        Flyer flyer = new Flyer(FACING_EAST, FLAT);
        for (int tick = 0; tick < 60; tick++) {
            flyer.tick(holding(held));
        }
        Camera end = flyer.camera(1);
        return new Vector3d(end.x(), end.y(), end.z() - FACING_EAST.z());
    }

    private static Intent holding(Command... held) {
        Intent intent = new Intent();
        for (Command command : held) {
            intent.obey(Input.press(command));
        }
        return intent;
    }

    private static void assertDirection(double x, double y, double z, Vector3d travel) {
        assertEquals(0, travel.normalize().distance(x, y, z), 1e-9);
    }
}
