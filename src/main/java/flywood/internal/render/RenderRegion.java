package flywood.internal.render;

import flywood.internal.visibility.View;
import flywood.world.Block;
import flywood.world.Camera;
import org.joml.Matrix4fc;
import org.jspecify.annotations.Nullable;

/**
 * The part of a picture that one frame draws: all of it, or one tile.
 *
 * @param pixels the columns and rows to draw, with rows counted from the bottom
 * @param framing a host's own roll and lens shift, as {@link View#frameAs} takes them
 */
public record RenderRegion(
        Camera camera,
        int wholeWidth,
        int wholeHeight,
        Block pixels,
        @Nullable Matrix4fc framing) {
    public static RenderRegion whole(Camera camera, int width, int height, @Nullable Matrix4fc framing) {
        return new RenderRegion(camera, width, height, new Block(0, 0, width - 1, height - 1), framing);
    }

    public boolean isEmpty() {
        return pixels.columns() < 1 || pixels.rows() < 1;
    }

    boolean isTile() {
        return pixels.columns() != wholeWidth || pixels.rows() != wholeHeight;
    }

    /** Narrows a view of the whole picture to this region. */
    void frame(View view) {
        if (framing == null) {
            view.crop(pixels, wholeWidth, wholeHeight);
        } else {
            view.frameAs(framing);
        }
    }
}
