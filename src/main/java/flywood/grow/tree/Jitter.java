package flywood.grow.tree;

import java.util.Random;
import org.joml.Vector3f;

/**
 * The seeded irregularity of one shape. It rests on {@link Random#nextFloat()}, whose sequence is the same on every Java;
 * a landscape, which needs a run of its own for each of millions of stems, hashes instead.
 */
final class Jitter {
    static final float TURN = (float) (2 * Math.PI);
    /** Successive shoots this far apart never line up. */
    static final float GOLDEN_ANGLE = (float) (Math.PI * (3 - Math.sqrt(5)));

    private final Random random;

    Jitter(long seed) {
        // Close seeds give Random close first values, so they are scattered first.
        random = new Random(seed * 0x9e3779b97f4a7c15L);
    }

    float between(float low, float high) {
        return low + (high - low) * random.nextFloat();
    }

    /** From {@code -most} to {@code most}. */
    float within(float most) {
        return between(-most, most);
    }

    /** A point in the cube that reaches {@code most} from the origin. */
    Vector3f offset(float most) {
        return new Vector3f(within(most), within(most), within(most));
    }
}
