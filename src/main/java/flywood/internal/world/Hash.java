package flywood.internal.world;

/** Hashes a grid point to random-looking bits, from which anything scattered or grown there can be derived. */
public final class Hash {
    /** This is 2 to the power 64 divided by the golden ratio, which spreads consecutive seeds far apart. */
    public static final long GOLDEN_GAMMA = 0x9e3779b97f4a7c15L;

    private Hash() {}

    /** Returns 64 bits, mixed as in SplitMix64 (Steele, Lea and Flood 2014). */
    public static long of(long seed, int x, int y) {
        long z = seed * GOLDEN_GAMMA + ((long) y << 32 ^ Integer.toUnsignedLong(x)) * 0xd1342543de82ef95L;
        z = (z ^ z >>> 30) * 0xbf58476d1ce4e5b9L;
        z = (z ^ z >>> 27) * 0x94d049bb133111ebL;
        return z ^ z >>> 32;
    }

    /** Returns one of a hash's eight bytes as a number between 0 and 1. */
    public static float fraction(long hash, int index) {
        return (((hash >>> (8 * index)) & 0xff) + 0.5f) / 256;
    }
}
