package flywood.internal.render.canopy;

import flywood.internal.visibility.View;

/**
 * Decides which level of the {@link CanopyMap} is read at each distance, and where each level's window lies. With an
 * ordinary lens, every window is centred on the camera, so turning costs nothing. A long lens needs fine levels much
 * further away, but sees only a thin cone, so the windows are lined up along the view.
 *
 * <p>Level n is read from a distance of {@code levelTexels * 2^n - offsetTexels} texels of the finest level. Level 0 is
 * read from the camera onwards.
 */
final class CanopyWindows {
    /** Reads stay this near to a window's centre. The rest is room for snapping to tiles, and for long ray steps. */
    static final float RADIUS_TEXELS = 880;

    /** A lens is long if its corners are within 28 degrees of its axis. This is the cosine of that angle. */
    private static final float LONG_LENS_COSINE = 0.883f;

    private float levelTexels;
    private float offsetTexels;
    private float cosine;
    private boolean alongView;

    void fit(View view) {
        float centred = RADIUS_TEXELS / 2;
        float sharp = view.isOrthographic() ? centred : 0.87f * view.pixelsPerMeter(1) / CanopyScale.PIXELS_PER_TEXEL;
        cosine = view.cornerCosine();
        alongView = cosine > LONG_LENS_COSINE && sharp > centred;
        // This is the radius of the sphere around the part of the view cone from distance 1 to 2.
        float radius = alongView ? (float) Math.sqrt(2.25 / (cosine * cosine) - 2) : 2;
        levelTexels = Math.min(sharp, RADIUS_TEXELS / radius);
        offsetTexels = alongView ? Math.max(0, 2 * (levelTexels - RADIUS_TEXELS * cosine)) : 0;
    }

    /** Returns how far along the view the middle of a level's window is, in its own texels. */
    float aheadTexels(int level) {
        float offset = offsetTexels / (1 << level);
        float from = level == 0 ? 0 : levelTexels - offset;
        return alongView ? (from + 2 * levelTexels - offset) / (2 * cosine) : 0;
    }

    /** Returns whether the windows are lined up along the view, so that a coarse one may not cover nearby places. */
    boolean isAlongView() {
        return alongView;
    }

    float levelTexels() {
        return levelTexels;
    }

    float offsetTexels() {
        return offsetTexels;
    }
}
