package flywood.visibility;

import flywood.world.Cell;
import flywood.world.TreeRow;
import flywood.world.World;
import org.joml.Vector3dc;

/** How deep under trees a viewer is, which the eye adapts to. It depends on the place alone, and changes smoothly. */
public final class AutoExposure {
    private static final float RADIUS_METERS = 24;
    /** A crown darkens the ground somewhat beyond its outline. */
    private static final float SHADE_OVER_WIDTH = 1.27f;

    /** How much more light the eye lets in under a closed canopy. It was chosen by eye. */
    private static final float CLOSED_CANOPY_GAIN = 1.1f;

    private AutoExposure() {}

    /** Returns the factor on light for a {@linkplain #canopyCover cover}.  */
    public static float exposure(float canopyCover) {
        return 1 + CLOSED_CANOPY_GAIN * canopyCover;
    }

    /** Returns 0 in the open or above the trees, rising towards 1 under a closed canopy. */
    public static float canopyCover(World world, Vector3dc eye) {
        if (!world.contains(eye.x(), eye.y())) {
            return 0;
        }
        float above = (float) eye.z() - world.heightmap().heightAt(eye.x(), eye.y());
        float crowns = 0;
        for (int row = world.cells().rowAt(eye.y() - RADIUS_METERS);
                row <= world.cells().rowAt(eye.y() + RADIUS_METERS);
                row++) {
            for (int column = world.cells().columnAt(eye.x() - RADIUS_METERS);
                    column <= world.cells().columnAt(eye.x() + RADIUS_METERS);
                    column++) {
                Cell cell = world.cells().get(column, row);
                if (cell == null || above >= cell.tallestMeters()) {
                    continue;
                }
                for (int at = 0; at < cell.count() * TreeRow.WORDS; at += TreeRow.WORDS) {
                    float x =
                            (float) (world.cells().west(column) + TreeRow.x(cell.rows(), at) - eye.x()) / RADIUS_METERS;
                    float y = (float) (world.cells().south(row) + TreeRow.y(cell.rows(), at) - eye.y()) / RADIUS_METERS;
                    float radius = SHADE_OVER_WIDTH * TreeRow.crownWidthMeters(cell.rows(), at) / (2 * RADIUS_METERS);
                    float overhead =
                            Math.max(0, Math.min(1, 1.2f - 1.5f * above / TreeRow.heightMeters(cell.rows(), at)));
                    crowns += 2 * Math.max(0, 1 - x * x - y * y) * radius * radius * overhead;
                }
            }
        }
        return crowns * crowns / (1.2f + crowns * crowns);
    }
}
