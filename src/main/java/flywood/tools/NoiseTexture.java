package flywood.tools;

import flywood.internal.grow.Noise;
import flywood.internal.world.Image;

/**
 * Paints the repeating noise texture that shaders read. Two channels hold cloud-like noise, and two hold the slopes of
 * a rippled surface.
 */
final class NoiseTexture {
    /** The file's name in textures/. */
    static final String NAME = "noise.png";

    private static final int SIDE = 256;

    private NoiseTexture() {}

    static Image paint() {
        byte[] rgba = new byte[4 * SIDE * SIDE];
        for (int i = 0; i < SIDE * SIDE; i++) {
            double u = (double) (i % SIDE) / SIDE;
            double v = Math.floorDiv(i, SIDE) / (double) SIDE;
            rgba[4 * i] = toByte(TiledNoise.tiledFbm(1, u, v, 7, 7, 5));
            rgba[4 * i + 1] = toByte(TiledNoise.tiledFbm(2, u, v, 9, 9, 5));
            rgba[4 * i + 2] = toByte(2.5f * (ripple(u + 1.0 / SIDE, v) - ripple(u, v)));
            rgba[4 * i + 3] = toByte(2.5f * (ripple(u, v + 1.0 / SIDE) - ripple(u, v)));
        }
        return new Image(SIDE, SIDE, rgba);
    }

    private static float ripple(double u, double v) {
        return TiledNoise.tiledFbm(3, u, v, 18, 18, 3);
    }

    private static byte toByte(float value) {
        return (byte) Math.round(255 * Noise.clamp(0.5f + 0.6f * value, 0, 1));
    }
}
