package flywood.app;

import flywood.edit.Editor;
import flywood.internal.world.Image;
import flywood.internal.world.Material;
import flywood.internal.world.Mesh;
import flywood.internal.world.MeshModel;
import flywood.internal.world.SmallModels;
import flywood.play.Game;
import flywood.world.Camera;
import flywood.world.Heightmap;
import flywood.world.Tree;
import flywood.world.TreeModel;
import flywood.world.Weather;
import flywood.world.World;
import java.util.List;

/** Worlds that take no time to make, for tests that never draw them. */
public final class Forests {
    private Forests() {}

    /** A game in which any species can be planted, and whose window ignores every command. */
    public static Game game(World world, Camera home) {
        return new Game(
                new Editor(world, name -> List.of(SmallModels.triangle(name))), home, Weather.DEFAULT, input -> {});
    }

    /** A square of 20 m trees, 5 m apart and north-east of the origin, that share one model. */
    public static World grid(int treesEachWay, int triangles) {
        float[] vertices = new float[3 * Mesh.VERTEX_FLOATS];
        vertices[Mesh.VERTEX_FLOATS] = 1;
        vertices[2 * Mesh.VERTEX_FLOATS + 2] = 10;
        int[] indices = new int[3 * triangles];
        for (int i = 0; i < indices.length; i++) {
            indices[i] = i % 3;
        }
        Material bark = new Material(Material.Kind.BARK, Image.solid(0x806040), null, 0, Material.Sides.BOTH);
        TreeModel model = new MeshModel("pole", "pole", List.of(new MeshModel.Part(new Mesh(vertices, indices), bark)));
        World world = new World(Heightmap.flat(0, 0, 5.0 * treesEachWay, 5.0 * treesEachWay));
        for (int row = 0; row < treesEachWay; row++) {
            for (int column = 0; column < treesEachWay; column++) {
                world.add(Tree.of(model, 5 * column, 5 * row, 20, 0));
            }
        }
        return world;
    }
}
