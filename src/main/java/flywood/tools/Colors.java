package flywood.tools;

import flywood.internal.world.Image;
import org.joml.Math;

/** Mixes 0xRRGGBB colours directly in sRGB, and not in linear light. */
final class Colors {
    /**
     * Channels are rounded to multiples of this. The difference is invisible on leaves and bark, and halves the size of
     * their files.
     */
    static final int COLOUR_STEP = 5;

    private Colors() {}

    static int shade(int rgb, float light) {
        return mix(0, rgb, light);
    }

    /**
     * Interpolates between two colours. A fraction above 1 extrapolates past {@code to}, and the channels are clamped.
     */
    static int mix(int from, int to, float fraction) {
        int rgb = 0;
        for (int shift = 0; shift < 24; shift += 8) {
            int start = from >> shift & 0xff;
            rgb |= Math.clamp(0, 255, Math.round(start + fraction * ((to >> shift & 0xff) - start))) << shift;
        }
        return rgb;
    }

    /** Returns a picture from 0xAARRGGBB pixels, with its colours rounded to multiples of {@code step}. */
    static Image toImage(int width, int[] argb, int step) {
        byte[] rgba = new byte[4 * argb.length];
        for (int i = 0; i < argb.length; i++) {
            for (int channel = 0; channel < 3; channel++) {
                int value = argb[i] >> (16 - 8 * channel) & 0xff;
                rgba[4 * i + channel] = (byte) Math.min(255, (value + step / 2) / step * step);
            }
            rgba[4 * i + 3] = (byte) (argb[i] >>> 24);
        }
        return new Image(width, argb.length / width, rgba);
    }
}
