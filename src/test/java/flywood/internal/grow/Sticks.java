package flywood.internal.grow;

import flywood.internal.world.Image;
import flywood.internal.world.Material;
import flywood.internal.world.Mesh;
import flywood.internal.world.MeshModel;
import flywood.world.Heightmap;
import flywood.world.Species;
import flywood.world.Tree;
import flywood.world.TreeModel;
import flywood.world.World;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;

/** Models of one triangle for every species, so that tests of the land do not wait for real trees. */
public final class Sticks implements Species {
    private final Map<String, List<TreeModel>> models = new ConcurrentHashMap<>();

    @Override
    public List<TreeModel> variants(String species) {
        boolean lies = species.equals("log") || species.equals("stump");
        return models.computeIfAbsent(species, name -> List.of(model(name, lies ? 0.6f : 25)));
    }

    /** A model 0.4 times as wide as it is tall. */
    public static TreeModel model(String species, float height) {
        float[] vertices = new float[3 * Mesh.VERTEX_FLOATS];
        vertices[Mesh.POSITION] = -0.2f * height;
        vertices[Mesh.VERTEX_FLOATS + Mesh.POSITION] = 0.2f * height;
        vertices[2 * Mesh.VERTEX_FLOATS + Mesh.POSITION + 2] = height;
        Material leaf = new Material(Material.Kind.EVERGREEN, Image.solid(0x408040), null, 0, Material.Sides.BOTH);
        return new MeshModel(
                species, species, List.of(new MeshModel.Part(new Mesh(vertices, new int[] {0, 1, 2}), leaf)));
    }

    public static List<Tree> trees(World world) {
        List<Tree> trees = new ArrayList<>();
        world.forEachTree(trees::add);
        return trees;
    }

    /** A slope that rises to the east, at UTM coordinates. */
    public static Heightmap ramp(int side, double cellMeters, float lowMeters, float slope) {
        float[] heights = new float[side * side];
        for (int i = 0; i < heights.length; i++) {
            heights[i] = lowMeters + (float) (i % side * cellMeters * slope);
        }
        return new Heightmap(side, 500_000, 5_000_000, cellMeters, cellMeters, heights);
    }
}
