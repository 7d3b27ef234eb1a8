package flywood.internal.world;

import flywood.world.TreeModel;
import java.util.List;

/** The smallest tree models, for tests that need one but do not look at it. */
public final class SmallModels {
    private SmallModels() {}

    /** One upright triangle, 10 m tall and 4 m wide. */
    public static TreeModel triangle(String name) {
        float[] vertices = {
            -2, 0, 0, 0, -1, 0, 0, 1, 1, 1, 1, 1,
            2, 0, 0, 0, -1, 0, 1, 1, 1, 1, 1, 1,
            0, 0, 10, 0, -1, 0, 0.5f, 0, 1, 1, 1, 1
        };
        Material bark = new Material(Material.Kind.BARK, Image.solid(0x604020), null, 0, Material.Sides.BOTH);
        return new MeshModel(name, name, List.of(new MeshModel.Part(new Mesh(vertices, new int[] {0, 1, 2}), bark)));
    }
}
