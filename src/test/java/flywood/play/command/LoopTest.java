package flywood.play.command;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import flywood.play.Game;
import flywood.play.Games;
import flywood.world.Camera;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.function.LongSupplier;
import org.junit.jupiter.api.Test;

class LoopTest {
    private static final double START_METERS_PER_SECOND = 15;

    private static final long MILLI = 1_000_000;
    private static final long SECOND = 1000 * MILLI;
    private static final Camera START = new Camera(0, 0, 50, 0, 0, 50);

    private record Timed(long nanos, Input input) {}

    private static final class Sitting {
        final Game play = Games.on(Games.meadow(), START);
        final List<Camera> ticks = new ArrayList<>();
        final Loop loop = new Loop(play::execute, () -> {
            play.tick();
            ticks.add(play.camera(1));
        });
    }

    @Test
    void theSameInputGivesTheSameStatesAtAnyFrameRate() {
        Random random = new Random(7);
        Command[] commands = {
            Command.FORWARD, Command.LEFT, Command.DOWN, Command.LOOK_UP, Command.TURN, Command.CHANGE_SPEED
        };
        List<Timed> script = new ArrayList<>();
        for (long at = 0; at < 10 * SECOND; at += random.nextInt(60_000_000)) {
            script.add(new Timed(at, Input.of(commands[random.nextInt(commands.length)], random.nextInt(2))));
        }
        List<Camera> reference = play(script, () -> SECOND / 60);
        assertEquals(600, reference.size());
        assertNotEquals(START, reference.get(599));
        for (int framesPerSecond : new int[] {2, 5, 30, 59, 144, 1000}) {
            assertEquals(reference, play(script, () -> SECOND / framesPerSecond));
        }
        assertEquals(reference, play(script, () -> random.nextInt(400_000_000)));
    }

    /** Like a window, it learns of an input only in the frame after it happened. */
    private static List<Camera> play(List<Timed> script, LongSupplier frameNanos) {
        Sitting game = new Sitting();
        int next = 0;
        for (long now = 0; now < 10 * SECOND; ) {
            now = Math.min(now + frameNanos.getAsLong(), 10 * SECOND);
            for (; next < script.size() && script.get(next).nanos() <= now; next++) {
                game.loop.post(script.get(next).nanos(), script.get(next).input());
            }
            game.loop.advanceTo(now);
        }
        return game.ticks;
    }

    @Test
    void aStallSkipsTimeButNoInput() {
        Sitting game = new Sitting();
        game.loop.post(SECOND, Input.of(Command.TURN, 90));
        game.loop.advanceTo(3600 * SECOND);
        assertEquals(Loop.MAX_CATCH_UP_TICKS, game.ticks.size());
        assertEquals(90, game.play.camera(1).headingDegrees());
        game.loop.advanceTo(3600 * SECOND + 50 * MILLI);
        assertEquals(Loop.MAX_CATCH_UP_TICKS + 3, game.ticks.size());
    }

    @Test
    void framesBetweenTicksMoveEvenly() {
        Sitting game = new Sitting();
        game.loop.post(0, Input.of(Command.FORWARD));
        game.loop.advanceTo(SECOND);
        double lastY = game.play.camera(game.loop.blend()).y();
        for (long now = SECOND + 7 * MILLI; now < 2 * SECOND; now += 7 * MILLI) {
            game.loop.advanceTo(now);
            double y = game.play.camera(game.loop.blend()).y();
            assertEquals(0.007 * START_METERS_PER_SECOND, y - lastY, 1e-6);
            assertEquals(now * 1e-9, game.loop.seconds(), 1e-9);
            lastY = y;
        }
    }

    @Test
    void aTapWithinOneTickStillMoves() {
        Sitting game = new Sitting();
        game.loop.post(MILLI, Input.of(Command.FORWARD));
        game.loop.post(2 * MILLI, Input.release(Command.FORWARD));
        game.loop.advanceTo(SECOND);
        assertEquals(
                START_METERS_PER_SECOND * Loop.TICK_SECONDS, game.play.camera(1).y(), 0.01);
    }

    @Test
    void aTapDuringASlowFrameShowsInThatFrame() {
        Sitting game = new Sitting();
        game.loop.postSpread(List.of(Input.of(Command.FORWARD), Input.release(Command.FORWARD)), 200 * MILLI);
        game.loop.advanceTo(200 * MILLI);
        assertTrue(game.play.camera(game.loop.blend()).y() > 1);
        game.loop.advanceTo(SECOND);
        assertEquals(0.1 * START_METERS_PER_SECOND, game.play.camera(1).y(), 0.01);
    }
}
