package flywood.render;

import flywood.ModelCache;
import flywood.internal.visibility.Lands;
import flywood.world.Camera;
import flywood.world.Heightmap;
import flywood.world.Tree;
import flywood.world.TreeModel;
import flywood.world.World;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;

/** The trees that the pictures are taken of. */
final class Stands {
    static final ModelCache MODELS = new ModelCache();
    static final TreeModel SPRUCE = MODELS.variants("spruce").get(0);
    static final TreeModel BEECH = MODELS.variants("beech").get(0);
    static final float HEIGHT_METERS = 20;
    /** A tint that leaves a tree no light of its own, so that a picture shows only what it hides. */
    static final int BLACK = 0;

    private Stands() {}

    static TreeModel model(String species) {
        return MODELS.variants(species).get(0);
    }

    static World world(Heightmap land, List<Tree> trees) {
        World world = new World(land);
        trees.forEach(world::add);
        return world;
    }

    /** A square about a point, with one tree somewhere in each plot, and models taking turns. */
    static List<Tree> square(double x, double y, int treesEachWay, double plotMeters, TreeModel... models) {
        Random random = new Random(1);
        List<Tree> trees = new ArrayList<>();
        for (int row = 0; row < treesEachWay; row++) {
            for (int column = 0; column < treesEachWay; column++) {
                trees.add(Tree.of(
                        models[(row + column) % models.length],
                        x + (column + random.nextDouble() - treesEachWay / 2.0) * plotMeters,
                        y + (row + random.nextDouble() - treesEachWay / 2.0) * plotMeters,
                        HEIGHT_METERS * random.nextFloat(0.8f, 1.2f),
                        random.nextFloat(360)));
            }
        }
        return trees;
    }

    /** Spruce and beech over the middle of 512 m of hills, whose south-west corner is the origin. */
    static World onHills(int treesEachWay, double plotMeters) {
        return world(Lands.hills(3, 129, 129, 4, 4), square(256, 256, treesEachWay, plotMeters, SPRUCE, BEECH));
    }

    static Camera above(World world, double x, double y, double meters, double heading, double pitch) {
        return new Camera(x, y, world.heightmap().heightAt(x, y) + meters, heading, pitch, Camera.DEFAULT_FOV_DEGREES);
    }
}
