package flywood.play.actor;

import static flywood.play.Games.*;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertInstanceOf;
import static org.junit.jupiter.api.Assertions.assertTrue;

import flywood.play.Game;
import flywood.play.command.Command;
import flywood.play.command.Input;
import flywood.play.command.Loop;
import flywood.play.event.Event;
import flywood.world.Area;
import flywood.world.Camera;
import flywood.world.Heightmap;
import flywood.world.Terrain;
import flywood.world.World;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.function.Consumer;
import org.joml.Vector2d;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class AutopilotTest {
    @ParameterizedTest
    @ValueSource(ints = {15, 60, 2000})
    void theTourClearsCliffsAndCrownsTurnsGentlyAndRoams(int speed) {
        World world = land(
                201,
                10,
                (x, y) -> 120 * Math.sin(x / 130) * Math.cos(y / 170) + (x > 200 ? 150 : 0),
                (x, y) -> Terrain.GRASS);
        Game game = on(wooded(world, 20_000, 1000), "camera 0 0 90 0 0", "speed " + speed, "autopilot on");
        Set<List<Long>> squares = new HashSet<>();
        Camera last = game.player().view();
        for (int step = 0; step < 3600; step++) {
            game.execute(Input.of(Command.SPRINT, step % 400 < 300 ? 0 : 1));
            Camera at = run(game, 0.25);
            assertTrue(at.z() > world.heightmap().heightAt(at.x(), at.y()) + 5, at.toString());
            world.forEachTree(
                    Area.circle(at.x(), at.y(), 6),
                    tree -> assertTrue(
                            at.z() > world.heightmap().heightAt(tree.x(), tree.y()) + tree.heightMeters() + 2));
            assertEquals(last.headingDegrees(), at.headingDegrees(), 0.25 * 15);
            assertTrue(Math.max(Math.abs(at.x()), Math.abs(at.y())) < 1500, at.toString());
            squares.add(List.of(Math.round(at.x() / 200), Math.round(at.y() / 200)));
            last = at;
        }
        assertTrue(squares.size() > 25, squares.toString());
        assertTrue(game.player().isOnAutopilot());
    }

    @Test
    void aSmallPlotIsCircledWithTheEyesOnIt() {
        Game game = on(wooded(meadow(), 300, 25), "camera 0 -80 50 0 0", "autopilot on");
        double heading = run(game, 60).headingDegrees();
        for (int second = 0; second < 120; second++) {
            Camera at = run(game, 1);
            assertEquals(0, Body.turnBetween(at.headingDegrees(), Body.headingOf(-at.x(), -at.y())), 25);
        }
        assertTrue(game.player().view().headingDegrees() - heading > 360);
    }

    @Test
    void aKeyTakesOverAndTheMouseDoesNot() {
        Game game = on(meadow(), "autopilot on", "turn 5", "sprint 0");
        run(game, 5);
        assertTrue(game.player().isOnAutopilot());
        execute(game, "back", "back 0");
        assertEquals(run(game, 2), run(game, 1));
        assertFalse(game.player().isOnAutopilot());
    }

    @Test
    void aWalkGoesRoundRockButFordsARiver() {
        World world = land(
                101,
                2,
                (x, y) -> 0,
                (x, y) -> Math.hypot(x, y) < 20 ? Terrain.ROCK : Math.abs(y - 50) < 5 ? Terrain.RIVER : Terrain.GRASS);
        Game game = on(world, "stand 0 -70 180", "walk-to 0 70");
        Event end = walk(game, at -> assertTrue(Math.hypot(at.x(), at.y()) > 17));
        assertEquals(146, assertInstanceOf(Event.Arrived.class, end).walkedMeters(), 4);
        assertEquals(70, run(game, 1).y(), 0.3);
    }

    @Test
    void noRouteIsDearerThanTheBestPathFromTileToTile() {
        Random random = new Random(2);
        for (int round = 0; round < 20; round++) {
            World world = land(21, 1, (x, y) -> 0, (x, y) -> Terrain.ALL.get(random.nextInt(Terrain.ALL.size())));
            Vector2d from = new Vector2d(-random.nextInt(11), random.nextInt(-10, 11));
            Vector2d to = new Vector2d(random.nextInt(1, 11), random.nextInt(-10, 11));
            double best = cheapestByRelaxing(world, from, to);
            double cost = 0;
            for (Vector2d corner : Routes.overTiles(world, from, to)) {
                for (int i = 0; i < 500; i++) {
                    Vector2d on = from.lerp(corner, (i + 0.5) / 500, new Vector2d());
                    cost += world.tileAt(on.x, on.y).movementCost() * from.distance(corner) / 500;
                }
                from = corner;
            }
            assertEquals(to, from);
            assertTrue(cost <= 1.01 * best, cost + " against " + best);
        }
    }

    private static double cheapestByRelaxing(World world, Vector2d from, Vector2d to) {
        double[] best = new double[21 * 21];
        Arrays.fill(best, Double.MAX_VALUE);
        best[(int) (21 * (from.y + 10) + from.x + 10)] = 0;
        for (int i = 0; i < 60 * best.length * 9; i++) {
            int tile = i / 9 % best.length;
            int x = Math.max(0, Math.min(20, tile % 21 + i % 3 - 1));
            int y = Math.max(0, Math.min(20, tile / 21 + i / 3 % 3 - 1));
            double cost = (world.getTile(x, y).movementCost()
                            + world.getTile(tile % 21, tile / 21).movementCost())
                    / 2.0;
            best[21 * y + x] = Math.min(
                    best[21 * y + x], best[tile] + cost * Math.hypot(x - tile % 21, y - Math.floorDiv(tile, 21)));
        }
        return best[(int) (21 * (to.y + 10) + to.x + 10)];
    }

    @Test
    void aRouteIsFoundAcrossLandOfFarMoreTilesThanAreSearched() {
        World world = new World(new Heightmap(3000, 0, 0, 1, 1, new float[3000 * 3000]));
        assertEquals(
                List.of(new Vector2d(2999, 2000)), Routes.overTiles(world, new Vector2d(), new Vector2d(2999, 2000)));
    }

    @Test
    void aWalkThreadsADenseWoodAndRoundsAHedge() {
        World world = wooded(meadow(), 6000, 60);
        for (double x = -25; x <= 25; x += 0.5) {
            plant(world, x, 0, 5, 0.3f);
        }
        assertInstanceOf(Event.Arrived.class, walk(on(world, "stand 0 -70 0", "walk-to 0 70"), at -> {}));
        assertInstanceOf(Event.Arrived.class, walk(on(world, "stand -70 -60 0", "sprint", "walk-to 70 33"), at -> {}));
    }

    @Test
    void aWalkEndsAtATrunkAndGivesUpAtAFence() {
        World world = meadow();
        plant(world, 40, 40, 30, 1.5f);
        for (int degrees = 0; degrees < 360; degrees += 3) {
            plant(world, 8 * Body.sin(degrees), 8 * Body.cos(degrees), 5, 0.3f);
        }
        assertInstanceOf(Event.Arrived.class, walk(on(world, "stand 20 20 0", "walk-to 40 40"), at -> {}));
        assertInstanceOf(Event.Refused.class, walk(on(world, "stand 20 20 0", "walk-to 0 0"), at -> {}));
        assertInstanceOf(Event.Refused.class, walk(on(world, "stand 0 0 0", "walk-to 90 90"), at -> {}));
        assertInstanceOf(Event.Arrived.class, walk(on(world, "stand 20 20 0", "walk-to 20 20"), at -> {}));
    }

    /** Returns the last event. */
    private static Event walk(Game game, Consumer<Camera> eachTick) {
        List<Event> events = eventsOf(game);
        for (int tick = 0; game.player().isOnAutopilot(); tick++) {
            assertTrue(
                    tick < 200 * Loop.TICKS_PER_SECOND,
                    "it is stuck at " + game.player().view());
            eachTick.accept(run(game, Loop.TICK_SECONDS));
        }
        events.removeIf(Event.MovementChanged.class::isInstance);
        return events.get(events.size() - 1);
    }
}
