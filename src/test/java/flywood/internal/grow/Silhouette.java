package flywood.internal.grow;

import flywood.internal.world.Image;
import flywood.internal.world.Material;
import flywood.internal.world.Mesh;
import flywood.internal.world.MeshModel;
import flywood.world.TreeModel;
import java.nio.IntBuffer;
import java.util.BitSet;
import org.joml.Matrix3f;
import org.joml.Vector3f;

/** Counts the pixels that a level covers, holes and culled back faces left out, with no GL. */
final class Silhouette {
    private static final int SIDE = 400;

    private Silhouette() {}

    /** Summed over three headings, looking down by {@code pitchRadians}. */
    static int pixels(TreeModel model, int level, float pitchRadians) {
        float size =
                Math.max(model.proportions().heightMeters(), model.proportions().spanMeters());
        int pixels = 0;
        for (int heading = 0; heading < 3; heading++) {
            Matrix3f view = new Matrix3f()
                    .scale(0.4f * SIDE / size)
                    .rotateX(pitchRadians - (float) Math.PI / 2)
                    .rotateZ(heading);
            BitSet covered = new BitSet();
            for (MeshModel.Part part : MeshModel.of(model).levels().get(level).parts()) {
                for (int triangle = 0; triangle < part.mesh().triangleCount(); triangle++) {
                    fill(part, triangle, view, covered);
                }
            }
            pixels += covered.cardinality();
        }
        return pixels;
    }

    private static void fill(MeshModel.Part part, int triangle, Matrix3f view, BitSet covered) {
        Mesh mesh = part.mesh();
        IntBuffer indices = mesh.indices();
        Matrix3f corners = new Matrix3f();
        Matrix3f uvs = new Matrix3f();
        Vector3f low = new Vector3f(SIDE);
        Vector3f high = new Vector3f();
        for (int i = 0; i < 3; i++) {
            int v = indices.get(3 * triangle + i);
            Vector3f corner = new Vector3f(mesh.get(v, 0), mesh.get(v, 1), mesh.get(v, 2));
            corner.mul(view).add(SIDE / 2f, SIDE / 2f, 0).setComponent(2, 1);
            corners.setColumn(i, corner);
            uvs.setColumn(i, mesh.get(v, Mesh.UV), mesh.get(v, Mesh.UV + 1), 0);
            low.min(corner);
            high.max(corner);
        }
        if (corners.determinant() < 0 && part.material().sides() == Material.Sides.FRONT) {
            return;
        }
        corners.invert();
        Image texture = part.material().texture();
        for (int y = (int) low.y; y <= high.y; y++) {
            for (int x = (int) low.x; x <= high.x; x++) {
                Vector3f weights = new Vector3f(x, y, 1).mul(corners);
                if (weights.x >= 0 && weights.y >= 0 && weights.z >= 0) {
                    Vector3f uv = weights.mul(uvs);
                    int column = Math.floorMod((int) (uv.x * texture.width()), texture.width());
                    int row = Math.floorMod((int) (uv.y * texture.height()), texture.height());
                    if (texture.channel(column, row, 3) >= 255 * part.material().alphaCutoff()) {
                        covered.set(y * SIDE + x);
                    }
                }
            }
        }
    }
}
