package flywood.world;

import java.util.List;

/**
 * A model's own sizes, measured from its mesh. A tree's sizes are drawn by stretching the model from these.
 *
 * @param heightMeters the highest point above the origin
 * @param bottomMeters the lowest point: zero or less
 * @param dbhMeters the trunk's girth over pi at 6.5% of the height, which is breast height on a tree of 20 m
 * @param crownWidthMeters the diameter of a circle with the area of the crown's outline, seen from above. For a crown
 *     that is mostly gaps it is the mean width across the tips, and for something long and narrow it is the span.
 * @param crownBaseMeters the height of the lowest foliage
 * @param spanMeters twice the greatest distance from the upright axis
 */
public record Proportions(
        float heightMeters,
        float bottomMeters,
        float dbhMeters,
        float crownWidthMeters,
        float crownBaseMeters,
        float spanMeters) {
    /** The largest ratio of span to crown width. Only a crown far to one side of its trunk comes near it. */
    private static final float GREATEST_SPAN_RATIO = 8;

    /**
     * Measures a model's parts.
     *
     * @param crownWidthMeters the known crown width, or 0 to measure it; it is limited to the span
     */
    static Proportions measure(List<TreeModel.Part> parts, float crownWidthMeters) {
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
        float span = 2 * radius;
        float width = crownWidthMeters > 0 ? crownWidthMeters : CrownProjection.widthMeters(parts, span);
        width = Math.max(span / GREATEST_SPAN_RATIO, Math.min(width, span));
        float dbh = Math.min(new Taper(parts, top).nominalMeters(), span);
        return new Proportions(top, bottom, dbh > 0 ? dbh : Math.min(top / 50, radius), width, crownBase, span);
    }

    /** Returns the span divided by the crown width. This is how far the furthest twig reaches, in crown radii. */
    public float spanRatio() {
        return spanMeters / crownWidthMeters;
    }
}
