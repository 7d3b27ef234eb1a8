package flywood.internal.grow;

import java.util.List;

/** A short sequence of random numbers made by hashing, cheap enough to create for each of millions of trees. */
final class HashRandom {
    private final long seed;
    private int counter;

    HashRandom(long seed) {
        this.seed = seed;
    }

    /** Returns a uniform random number from 0 up to 1. */
    float next() {
        return Noise.unit(Noise.hash(seed, counter++, 0));
    }

    float between(float low, float high) {
        return Noise.lerp(low, high, next());
    }

    /** Returns a random number from -1 to 1 with a triangular distribution, so values near 0 are the most likely. */
    float triangular() {
        return next() + between(-1, 0);
    }

    boolean chance(float probability) {
        return next() < probability;
    }

    <T> T oneOf(List<T> choices) {
        return choices.get((int) (next() * choices.size()));
    }
}
