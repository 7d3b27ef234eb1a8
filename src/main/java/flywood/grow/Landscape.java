package flywood.grow;

import flywood.world.*;
import java.util.List;

/** The built-in worlds. */
public final class Landscape {
    public static final int MAX_TREES = 50_000_000;

    private Landscape() {}

    /** Hills with exactly {@code trees} trees. */
    public static World generate(long seed, int trees, Species species) {
        int side = (int) Math.max(100, Math.sqrt(trees * 46.0) / 5);
        float[] heights = new float[side * side];
        for (int i = 0; i < heights.length; i++) {
            heights[i] = 200 + 150 * Noise.fbm(seed, i % side / 250.0, i / side / 250.0, 5);
        }
        World world = new World(new Heightmap(side, -2.5 * side, -2.5 * side, 5, 5, heights));
        Planting.plant(world, seed, trees, species);
        return world;
    }

    /** Grass with exactly {@code trees} trees of one model. */
    public static World lesson(long seed, int trees, TreeModel model) {
        return generate(seed, trees, name -> List.of(model));
    }
}
