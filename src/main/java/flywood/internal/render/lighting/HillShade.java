package flywood.internal.render.lighting;

import flywood.world.Block;
import flywood.world.Heightmap;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import org.joml.Vector3fc;

/** Computes the shadows that the terrain casts on itself, in one sweep away from the sun. */
final class HillShade {
    static final int TEXELS = 640;

    private static final float NO_SHADOW = -1e6f;
    /** Clearance above a shadow is capped at this, so that filtering does not move the shadow's edge. */
    private static final float CLEAR_METERS = 30;

    private final Heightmap land;
    private final float[] ground = new float[TEXELS * TEXELS];
    private final float texelWidthMeters;
    private final float texelDepthMeters;

    HillShade(Heightmap land) {
        texelWidthMeters = (float) (land.east() - land.west()) / TEXELS;
        texelDepthMeters = (float) (land.north() - land.south()) / TEXELS;
        this.land = land;
        refresh(new Block(0, 0, land.columns() - 1, land.rows() - 1));
    }

    /** Reads the ground around some samples again, and returns whether any of it has moved. */
    boolean refresh(Block samples) {
        boolean moved = false;
        int lastRow = Math.min(TEXELS - 1, (samples.lastRow() + 1) * TEXELS / (land.rows() - 1));
        int lastColumn = Math.min(TEXELS - 1, (samples.lastColumn() + 1) * TEXELS / (land.columns() - 1));
        for (int row = Math.max(0, samples.firstRow() - 1) * TEXELS / (land.rows() - 1); row <= lastRow; row++) {
            for (int column = Math.max(0, samples.firstColumn() - 1) * TEXELS / (land.columns() - 1);
                    column <= lastColumn;
                    column++) {
                float height = land.heightAt(
                        land.west() + (column + 0.5) * texelWidthMeters, land.south() + (row + 0.5) * texelDepthMeters);
                moved |= ground[row * TEXELS + column] != height;
                ground[row * TEXELS + column] = height;
            }
        }
        return moved;
    }

    /**
     * Returns two floats for each texel: how far above the ground the shadow reaches, and the ground's slope towards
     * the sun.
     */
    byte[] texels(Vector3fc toSun) {
        float east = toSun.x() / texelWidthMeters;
        float north = toSun.y() / texelDepthMeters;
        boolean byColumns = Math.abs(east) > Math.abs(north);
        float forward = byColumns ? east : north;
        float drift = (byColumns ? north : east) / Math.abs(forward);
        float drop = toSun.z() / Math.abs(forward);
        float stepMeters = (float) Math.hypot(toSun.x(), toSun.y()) / Math.abs(forward);
        int lineStride = byColumns ? 1 : TEXELS;
        int stride = byColumns ? TEXELS : 1;
        int back = forward > 0 ? lineStride : -lineStride;

        float[] shadowTops = new float[ground.length];
        ByteBuffer texels = ByteBuffer.allocate(8 * ground.length).order(ByteOrder.nativeOrder());
        for (int line = 0; line < TEXELS; line++) {
            int start = (forward > 0 ? TEXELS - 1 - line : line) * lineStride;
            for (int i = 0; i < TEXELS; i++) {
                int at = start + i * stride;
                int aside = Math.max(0, Math.min(i + (drift > 0 ? 1 : -1), TEXELS - 1));
                int straight = at + back;
                int diagonal = start + aside * stride + back;
                float shadow = line == 0 ? NO_SHADOW : between(shadowTops, straight, diagonal, drift) - drop;
                float slope = line == 0 ? 0 : (between(ground, straight, diagonal, drift) - ground[at]) / stepMeters;
                shadowTops[at] = Math.max(shadow, ground[at]);
                // A lit spot's clearance is scaled up, because short steps would otherwise leave it half shaded.
                float reach = shadow - ground[at];
                texels.putFloat(8 * at, reach > 0 ? reach : Math.max(-CLEAR_METERS, reach * 60 / stepMeters));
                texels.putFloat(8 * at + 4, slope);
            }
        }
        return texels.array();
    }

    private static float between(float[] values, int straight, int diagonal, float drift) {
        return values[straight] + Math.abs(drift) * (values[diagonal] - values[straight]);
    }
}
