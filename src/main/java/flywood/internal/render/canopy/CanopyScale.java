package flywood.internal.render.canopy;

import flywood.source.TreeSource;

/**
 * The units of the {@link CanopyMap}. They depend only on the trees as they are, not on the edits that led there, and
 * go in steps, so that few edits change them.
 *
 * @param texelMeters on the finest level
 * @param ceilingMeters no tree is taller
 * @param reachMeters no tree extends further sideways
 * @param takeOverMeters the canopy stands in for single trees where a pixel is wider than this
 */
public record CanopyScale(float texelMeters, float ceilingMeters, float reachMeters, float takeOverMeters) {
    /** The canopy is never drawn so near that a texel of the finest level is more pixels than this. */
    static final float PIXELS_A_TEXEL = 1.5f;

    private static final float TEXELS_ACROSS_A_CROWN = 5.5f;

    /**
     * While neighbours stand more pixels apart than this, impostors cost less than rays through the gaps between them.
     * They are then kept for up to twice the distance, beyond which they would be too small to keep their coverage.
     */
    private static final float PIXELS_APART = 6.5f;

    public static CanopyScale of(TreeSource.Summary forest) {
        float texel = stepUp(Math.max(0.25f, 0.98f * forest.typicalCrownMeters() / TEXELS_ACROSS_A_CROWN), 16);
        float sharp = texel / PIXELS_A_TEXEL;
        return new CanopyScale(
                texel,
                stepUp(Math.max(1, forest.tallestMeters()), 12),
                stepUp(Math.max(1, forest.reachMeters()), 3),
                Math.max(sharp, Math.min(stepUp(forest.spacingMeters() / PIXELS_APART, 4), 2 * sharp)));
    }

    private static float stepUp(float value, int stepsADoubling) {
        return (float) Math.pow(2, Math.ceil(Math.log(value) / Math.log(2) * stepsADoubling) / stepsADoubling);
    }

    float typicalCrownMeters() {
        return texelMeters * TEXELS_ACROSS_A_CROWN;
    }
}
