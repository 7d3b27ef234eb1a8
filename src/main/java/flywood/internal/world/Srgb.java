package flywood.internal.world;

/**
 * The sRGB transfer function (IEC 61966-2-1), as lookup tables. Colours must be averaged in linear light, not in sRGB.
 */
public final class Srgb {
    private static final int LINEAR_STEPS = 16_383;
    private static final float[] TO_LINEAR = new float[256];
    private static final byte[] FROM_LINEAR = new byte[LINEAR_STEPS + 1];

    static {
        for (int i = 0; i < TO_LINEAR.length; i++) {
            double c = i / 255.0;
            TO_LINEAR[i] = (float) (c <= 0.04045 ? c / 12.92 : Math.pow((c + 0.055) / 1.055, 2.4));
        }
        for (int i = 0; i <= LINEAR_STEPS; i++) {
            double c = i / (double) LINEAR_STEPS;
            FROM_LINEAR[i] =
                    (byte) Math.round(255 * (c <= 0.0031308 ? 12.92 * c : 1.055 * Math.pow(c, 1 / 2.4) - 0.055));
        }
    }

    private Srgb() {}

    /** Converts the low eight bits of an sRGB value to linear light, from 0 to 1. */
    public static float toLinear(int stored) {
        return TO_LINEAR[stored & 0xff];
    }

    /** Converts linear light to an sRGB value from 0 to 255. Input outside 0 to 1 is clamped. */
    public static int fromLinear(float linear) {
        return FROM_LINEAR[Math.max(0, Math.min(LINEAR_STEPS, (int) (linear * LINEAR_STEPS + 0.5f)))] & 0xff;
    }
}
