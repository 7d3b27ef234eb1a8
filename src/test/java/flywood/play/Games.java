package flywood.play;

import flywood.edit.Editor;
import flywood.internal.world.SmallModels;
import flywood.play.command.Input;
import flywood.play.command.Loop;
import flywood.play.event.Event;
import flywood.world.Camera;
import flywood.world.Heightmap;
import flywood.world.Terrain;
import flywood.world.Tree;
import flywood.world.TreeModel;
import flywood.world.Weather;
import flywood.world.World;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.function.BiFunction;
import java.util.function.DoubleBinaryOperator;

/** Small worlds to play in. */
public final class Games {
    public static final Camera HOME = new Camera(0, 0, 50, 0, 0, 50);

    private static final TreeModel POST = SmallModels.triangle("spruce");

    private Games() {}

    public static Game on(World world, Camera home) {
        return new Game(
                new Editor(world, name -> List.of(SmallModels.triangle(name))), home, Weather.DEFAULT, input -> {});
    }

    public static Game on(World world, String... lines) {
        Game game = on(world, HOME);
        execute(game, lines);
        return game;
    }

    public static World meadow() {
        return land(101, 2, (x, y) -> 0, (x, y) -> Terrain.GRASS);
    }

    /** A square of samples around the origin. */
    public static World land(
            int side, double tileMeters, DoubleBinaryOperator height, BiFunction<Double, Double, Terrain> tile) {
        double first = -(side - 1) * tileMeters / 2;
        float[] heights = new float[side * side];
        byte[] tiles = new byte[side * side];
        for (int i = 0; i < heights.length; i++) {
            double x = first + i % side * tileMeters;
            double y = first + Math.floorDiv(i, side) * tileMeters;
            heights[i] = (float) height.applyAsDouble(x, y);
            tiles[i] = (byte) tile.apply(x, y).index();
        }
        return new World(new Heightmap(side, first, first, tileMeters, tileMeters, heights), tiles);
    }

    public static void plant(World world, double x, double y, float heightMeters, float dbhMeters) {
        world.add(Tree.of(POST, x, y, heightMeters, 0).resized(heightMeters, dbhMeters, heightMeters / 4, 0));
    }

    /** Strews trees of 10 to 40 m over a square around the origin. */
    public static World wooded(World world, int trees, double halfSideMeters) {
        Random random = new Random(trees);
        for (int i = 0; i < trees; i++) {
            float height = random.nextFloat(10, 40);
            plant(
                    world,
                    random.nextDouble(-halfSideMeters, halfSideMeters),
                    random.nextDouble(-halfSideMeters, halfSideMeters),
                    height,
                    height / 50);
        }
        return world;
    }

    public static void execute(Game game, String... lines) {
        for (String line : lines) {
            game.execute(Input.parse(line));
        }
    }

    /** Returns where the body then is. */
    public static Camera run(Game game, double seconds) {
        for (long tick = Loop.ticksIn(seconds); tick > 0; tick--) {
            game.tick();
        }
        return game.player().view();
    }

    /** A list that fills with the game's events. */
    public static List<Event> eventsOf(Game game) {
        List<Event> seen = new ArrayList<>();
        game.events().addObserver(seen::add);
        return seen;
    }
}
