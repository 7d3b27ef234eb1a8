package flywood.world;

import java.nio.IntBuffer;
import java.util.List;

/**
 * A model's own sizes, measured from its mesh. A tree's sizes are drawn by stretching the model from these.
 *
 * @param heightMeters the highest point above the origin
 * @param bottomMeters the lowest point: zero or less
 * @param dbhMeters the trunk's diameter at breast height
 * @param crownWidthMeters twice the greatest distance from the upright axis
 * @param crownBaseMeters the height of the lowest foliage
 */
public record Proportions(
        float heightMeters, float bottomMeters, float dbhMeters, float crownWidthMeters, float crownBaseMeters) {
    /** Breast height, 1.3 m, on a tree of 20 m. A share, because a model may be in any unit. */
    private static final float BREAST_HEIGHT_SHARE = 0.065f;

    static Proportions measure(List<TreeModel.Part> parts) {
        float top = 0;
        float bottom = 0;
        float radius = 0;
        float lowestLeaf = Float.POSITIVE_INFINITY;
        for (TreeModel.Part part : parts) {
            Mesh mesh = part.mesh();
            for (int v = 0; v < mesh.vertexCount(); v++) {
                float z = mesh.get(v, Mesh.POSITION + 2);
                top = Math.max(top, z);
                bottom = Math.min(bottom, z);
                radius = Math.max(radius, (float)
                        Math.hypot(mesh.get(v, Mesh.POSITION), mesh.get(v, Mesh.POSITION + 1)));
                lowestLeaf = part.material().isFoliage() ? Math.min(lowestLeaf, z) : lowestLeaf;
            }
        }
        if (!(top > 0 && radius > 0 && Float.isFinite(top + bottom + radius))) {
            throw new IllegalArgumentException("a tree model needs some width, and a point above its origin");
        }
        // Both the trunk and the crown keep some length, so that each can be stretched.
        float crownBase =
                Float.isFinite(lowestLeaf) ? Math.max(0.02f * top, Math.min(lowestLeaf, 0.9f * top)) : top / 3;
        float dbh = Math.min(barkWidthAt(parts, BREAST_HEIGHT_SHARE * top), 2 * radius);
        return new Proportions(top, bottom, dbh > 0 ? dbh : Math.min(top / 50, radius), 2 * radius, crownBase);
    }

    /** The narrower side of the box around the bark's cut at {@code z}; negative if the cut is empty. */
    private static float barkWidthAt(List<TreeModel.Part> parts, float z) {
        float[] low = {Float.POSITIVE_INFINITY, Float.POSITIVE_INFINITY};
        float[] high = {Float.NEGATIVE_INFINITY, Float.NEGATIVE_INFINITY};
        for (TreeModel.Part part : parts) {
            Mesh mesh = part.mesh();
            IntBuffer indices = mesh.indices();
            for (int i = 0; i < indices.limit() && !part.material().isFoliage(); i++) {
                int from = indices.get(i);
                int to = indices.get(i % 3 == 2 ? i - 2 : i + 1);
                float fromZ = mesh.get(from, Mesh.POSITION + 2);
                float along = (z - fromZ) / (mesh.get(to, Mesh.POSITION + 2) - fromZ);
                for (int axis = 0; axis < 2 && along >= 0 && along <= 1; axis++) {
                    float start = mesh.get(from, Mesh.POSITION + axis);
                    float crossing = start + along * (mesh.get(to, Mesh.POSITION + axis) - start);
                    low[axis] = Math.min(low[axis], crossing);
                    high[axis] = Math.max(high[axis], crossing);
                }
            }
        }
        return Math.min(high[0] - low[0], high[1] - low[1]);
    }
}
