package flywood.play.actor;

import static flywood.play.Games.*;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import flywood.play.Game;
import flywood.play.command.Command;
import flywood.play.command.Input;
import flywood.play.command.Loop;
import flywood.play.command.Tool;
import flywood.play.event.Event;
import flywood.play.event.Mode;
import flywood.world.Camera;
import flywood.world.Terrain;
import flywood.world.Tree;
import flywood.world.World;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;

class MovementTest {
    private static World river() {
        return land(101, 2, (x, y) -> 0, (x, y) -> Math.abs(y) < 9 ? Terrain.RIVER : Terrain.GRASS);
    }

    @Test
    void aWalkerFallsToEyeHeightAndFollowsTheGroundDown() {
        Game game = on(land(101, 2, (x, y) -> -0.8 * y, (x, y) -> Terrain.GRASS), "camera 0 0 21.7 0 0", "walk");
        assertEquals(21.7 - 9.81 / 2, run(game, 1).z(), 0.1);
        assertEquals(1.7, run(game, 1.5).z(), 1e-6);
        execute(game, "forward", "sprint", "tilt 60");
        for (int i = 0; i < 100; i++) {
            Camera view = run(game, 0.05);
            assertEquals(1.7 - 0.8 * view.y(), view.z(), 1e-4);
        }
        assertTrue(game.player().view().y() > 50);
    }

    @Test
    void aJumpRisesOnceAndLands() {
        Game game = on(meadow(), "stand 0 0 0", "up", "up 0");
        assertEquals(1.7 + 0.8, run(game, 0.4).z(), 0.05);
        execute(game, "up", "up 0");
        assertEquals(1.7, run(game, 0.45).z(), 1e-6);
    }

    @Test
    void eachTileSlowsByItsCost() {
        for (Terrain tile : Terrain.ALL) {
            Game game = on(land(101, 2, (x, y) -> 0, (x, y) -> tile), "stand 0 -90 0", "forward");
            double from = run(game, 10).y();
            assertEquals(
                    Grounded.METERS_PER_SECOND / tile.movementCost(),
                    run(game, 1).y() - from,
                    1e-3,
                    tile.toString());
        }
    }

    @Test
    void noStepEndsInATrunkOrOffTheLand() {
        World world = wooded(land(11, 2, (x, y) -> 0, (x, y) -> Terrain.GRASS), 150, 10);
        List<Tree> trees = new ArrayList<>();
        world.forEachTree(trees::add);
        Game game = on(world, "stand -10.9 -10.9 45", "forward", "sprint");
        Random random = new Random(5);
        int touches = 0;
        for (int tick = 0; tick < 5000; tick++) {
            game.execute(Input.of(Command.TURN, 10 * random.nextGaussian()));
            Camera at = run(game, Loop.TICK_SECONDS);
            double gap = trees.stream()
                    .mapToDouble(tree -> Math.hypot(tree.x() - at.x(), tree.y() - at.y()) - tree.dbhMeters() / 2)
                    .min()
                    .orElseThrow();
            assertTrue(
                    gap > TrunkCollisions.BODY_RADIUS_METERS - 0.01 && world.contains(at.x(), at.y()), at.toString());
            touches += gap < TrunkCollisions.BODY_RADIUS_METERS + 0.01 ? 1 : 0;
        }
        assertTrue(touches > 100);
    }

    @Test
    void aTrunkStopsAWalkerButNotAFlyerAndAStumpStopsNeither() {
        World world = meadow();
        plant(world, 0, 5, 0.4f, 1);
        plant(world, 0, 10, 20, 1);
        assertEquals(10 - 0.5 - 0.3, run(on(world, "stand 0 0 0", "forward"), 5).y(), 0.01);
        assertTrue(run(on(world, "camera 0 0 2 0 0", "forward"), 5).y() > 50);
        assertTrue(run(on(world, "stand 0 10 0", "forward"), 5).y() > 20);
    }

    @Test
    void waterTakesABoatAndOnlyTheFarBankIsACrossing() {
        Game game = on(river(), "stand 0 -15 20", "forward");
        List<Event> events = eventsOf(game);
        assertEquals(Boating.EYE_METERS, run(game, 3).z(), 1e-6);
        execute(game, "turn 90");
        run(game, 12);
        assertEquals(changes(Mode.WALKING, Mode.BOATING, Mode.WALKING), events);
        events.clear();
        execute(game, "turn -110");
        run(game, 16);
        assertEquals(3, events.size(), events.toString());
        assertEquals(18, ((Event.RiverCrossed) events.get(1)).widthMeters(), 0.2);
    }

    private static List<Event.MovementChanged> changes(Mode... modes) {
        return List.of(modes).stream().map(Event.MovementChanged::new).toList();
    }

    @Test
    void theEyeNeverJumpsAtTheShore() {
        Game game = on(river(), "stand 0 -15 0", "forward");
        double z = game.camera(1).z();
        for (int tick = 0; tick < 900; tick++) {
            game.tick();
            assertEquals(z, game.camera(1).z(), 0.07);
            z = game.camera(1).z();
        }
        assertTrue(game.camera(1).y() > 12);
    }

    @Test
    void aSummitIsReachedOnceAndOnlyOnFoot() {
        World hill = land(201, 2, (x, y) -> 100 - 0.3 * Math.hypot(x, y), (x, y) -> Terrain.GRASS);
        assertEquals(1, summits(on(hill, "stand 0 -50 0", "forward")));
        assertEquals(0, summits(on(hill, "stand 30 -50 0", "forward")));
        assertEquals(0, summits(on(hill, "camera 0 -50 90 0 0", "forward")));
        assertEquals(0, summits(on(meadow(), "stand 0 -50 0", "forward")));
    }

    private static long summits(Game game) {
        List<Event> events = eventsOf(game);
        run(game, 20);
        return events.stream().filter(Event.SummitReached.class::isInstance).count();
    }

    @Test
    void theToolInHandAndTheWayOfMovingAreIndependent() {
        Game game = on(meadow(), "tool fell", "toggle-walk");
        assertEquals(Tool.FELL, game.tools().currentTool());
        execute(game, "tool raise");
        assertEquals(Mode.WALKING, game.player().mode());
        execute(game, "toggle-walk");
        assertEquals(
                List.of(Tool.RAISE, Mode.FLYING),
                List.of(game.tools().currentTool(), game.player().mode()));
    }
}
