package flywood.world;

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

    /** Returns the span divided by the crown width. This is how far the furthest twig reaches, in crown radii. */
    public float spanRatio() {
        return spanMeters / crownWidthMeters;
    }
}
