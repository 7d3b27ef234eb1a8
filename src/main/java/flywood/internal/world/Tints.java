package flywood.internal.world;

/** Arithmetic on tints. A tint is 0xRRGGBB, where each channel scales an sRGB colour and 0x80 leaves it unchanged. */
public final class Tints {
    private Tints() {}

    /** Returns the factor that a tint applies to red (0), green (1) or blue (2). */
    public static float factor(int tint, int channel) {
        return ((tint >> (16 - 8 * channel)) & 0xff) / 128f;
    }

    /** Returns the tint that has the effect of applying both. */
    public static int product(int first, int second) {
        int product = 0;
        for (int channel = 0; channel < 3; channel++) {
            product = product << 8 | Math.min(255, (int) (128 * factor(first, channel) * factor(second, channel)));
        }
        return product;
    }
}
