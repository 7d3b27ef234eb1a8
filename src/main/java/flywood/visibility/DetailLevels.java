package flywood.visibility;

import flywood.world.Proportions;
import flywood.world.TreeModel;
import java.util.List;
import java.util.function.IntToDoubleFunction;

/** Which level of detail a tree gets for its size on screen. Levels count up from the full mesh to the impostor. */
public final class DetailLevels {
    /** The level of every model's impostor. Meshes beyond the one before it are not used. */
    public static final int IMPOSTOR = 7;

    /** The impostors of the models from this index on are in a second, coarser atlas, and take a draw call of their own. */
    public static final int SECOND_ATLAS = 34;

    public static final int THIRD_ATLAS = 76;

    /** A mesh level is used once its error is this small. */
    private static final float ERROR_PIXELS = 1;
    /** A level dissolves in while the tree shrinks from this much above the level's limit down to it. */
    private static final float DISSOLVE_SPAN = 0.05f;

    /** A mesh with no holes costs little more than its impostor while its square has this many pixels a triangle. */
    private static final float PIXELS_A_TRIANGLE = 8;
    /** A smaller mesh would sparkle, where an impostor has mipmaps. */
    private static final float SMALLEST_MESH_PIXELS = 32;

    /** For each model and level, the greatest size in pixels at which the level may be drawn; 0 if it has none. */
    private final float[] limits;

    private final float impostorPixels;

    /**
     * Works out the limits for a list of models.
     *
     * @param impostorPixels the greatest size at which each model's impostor is sharp, which is no less for the first model than for any
     */
    public DetailLevels(List<TreeModel> models, IntToDoubleFunction impostorPixels) {
        this.impostorPixels = (float) impostorPixels.applyAsDouble(0);
        limits = new float[models.size() * (IMPOSTOR + 1)];
        for (int model = 0; model < models.size(); model++) {
            List<TreeModel.Level> levels = models.get(model).levels();
            Proportions own = models.get(model).proportions();
            float size = sizeMeters(own.heightMeters(), own.spanMeters());
            float last = Math.min((float) impostorPixels.applyAsDouble(model), cheapDownToPixels(models.get(model)));
            int at = model * (IMPOSTOR + 1);
            limits[at] = Float.POSITIVE_INFINITY;
            for (int level = 1; level < Math.min(levels.size(), IMPOSTOR); level++) {
                float limit = ERROR_PIXELS * size / levels.get(level).errorMeters();
                limits[at + level] = limit > last * (1 + 2 * DISSOLVE_SPAN) ? limit : 0;
            }
            limits[at + IMPOSTOR] = last;
        }
    }

    /** Leaf cards overlap many deep, and are never cheap. A low-polygon tree is, and its hard edges suit no impostor. */
    private static float cheapDownToPixels(TreeModel model) {
        return model.parts().stream().allMatch(part -> part.material().alphaCutoff() == 0)
                ? Math.max(SMALLEST_MESH_PIXELS, (float) Math.sqrt(PIXELS_A_TRIANGLE * model.triangleCount()))
                : Float.POSITIVE_INFINITY;
    }

    /** Returns the greatest size on screen at which any tree is an impostor. */
    public float impostorPixels() {
        return impostorPixels;
    }

    /** Returns the first of the models whose impostors share an atlas with this one's. */
    public static int firstInAtlas(int model) {
        return model < SECOND_ATLAS ? 0 : model < THIRD_ATLAS ? SECOND_ATLAS : THIRD_ATLAS;
    }

    /** The one length that stands for a tree's size. */
    static float sizeMeters(float heightMeters, float spanMeters) {
        return Math.max(heightMeters, spanMeters);
    }

    /** The coarsest level that may be drawn, wholly or dissolving in, at a size. */
    int level(int model, float pixels) {
        int level = IMPOSTOR;
        while (level > 0 && pixels >= limits[model * (IMPOSTOR + 1) + level] * (1 + DISSOLVE_SPAN)) {
            level--;
        }
        return level;
    }

    /** The share of its pixels that {@code level} leaves to the {@linkplain #finer finer} one: above 0 in a dissolve. */
    float shareOfFiner(int model, int level, float pixels) {
        return level == 0 ? 0 : (pixels / limits[model * (IMPOSTOR + 1) + level] - 1) / DISSOLVE_SPAN;
    }

    int finer(int model, int level) {
        do {
            level--;
        } while (limits[model * (IMPOSTOR + 1) + level] == 0);
        return level;
    }
}
