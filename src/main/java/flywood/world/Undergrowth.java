package flywood.world;

/**
 * Small things strewn over one kind of ground, such as tufts over grass. They are a rule and not rows: there would be
 * far too many to store, and only those near the camera are ever drawn.
 *
 * @param spacingMeters the distance between them where they are thickest
 * @param patchiness 0 for an even spread, to 1 for clumps with bare ground between
 * @param heightMeters of a typical one
 */
public record Undergrowth(TreeModel model, Terrain on, float spacingMeters, float patchiness, float heightMeters) {
    public Undergrowth {
        if (!(spacingMeters >= 0.25f && heightMeters > 0 && heightMeters <= 5)) {
            throw new IllegalArgumentException("undergrowth is at least 0.25 m apart, and at most 5 m tall");
        }
    }
}
