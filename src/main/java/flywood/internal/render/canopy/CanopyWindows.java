package flywood.internal.render.canopy;

import flywood.visibility.View;

/**
 * Which level of the {@link CanopyMap} is read at each distance, and where its window must lie for that. With an
 * ordinary lens every window is centred on the camera, so turning costs nothing. A long lens needs fine levels much
 * further out than such a window reaches, but sees only a thin cone, so the windows are strung out along that.
 *
 * <p>Level n is read from {@code levelTexels * 2^n - offsetTexels} texels of the finest level away, and level 0 from
 * the camera on.
 */
final class CanopyWindows {
    /** What is read stays this near the middle of a window, which leaves room for its snapping and for long steps. */
    static final float RADIUS_TEXELS = 880;

    /** The cosine of the widest angle, from the axis to a corner, that counts as a long lens: 28 degrees. */
    private static final float LONG_LENS_COSINE = 0.883f;

    private float levelTexels;
    private float offsetTexels;
    private float cosine;
    private boolean strungOut;

    void fit(View view) {
        float centred = RADIUS_TEXELS / 2;
        float sharp = view.isOrthographic() ? centred : 0.87f * view.pixelsPerMeter(1) / CanopyScale.PIXELS_A_TEXEL;
        cosine = view.cornerCosine();
        strungOut = cosine > LONG_LENS_COSINE && sharp > centred;
        // The sphere around the part of a cone from distance 1 to 2 has this radius; from 0 to 1, half the secant.
        float radius = strungOut ? (float) Math.sqrt(2.25 / (cosine * cosine) - 2) : 2;
        levelTexels = Math.min(sharp, RADIUS_TEXELS / radius);
        offsetTexels = strungOut ? Math.max(0, 2 * (levelTexels - RADIUS_TEXELS * cosine)) : 0;
    }

    /** How far along the view the middle of a level's window is, in its own texels. */
    float aheadTexels(int level) {
        float offset = offsetTexels / (1 << level);
        float from = level == 0 ? 0 : levelTexels - offset;
        return strungOut ? (from + 2 * levelTexels - offset) / (2 * cosine) : 0;
    }

    /** Whether a window may leave out places that are nearer than those it is read for. */
    boolean isStrungOut() {
        return strungOut;
    }

    float levelTexels() {
        return levelTexels;
    }

    float offsetTexels() {
        return offsetTexels;
    }
}
