package flywood.grow;

import java.util.List;

/** A short run of random numbers, cheap enough to start for each of millions of trees. */
final class Dice {
    private final long seed;
    private int rolls;

    Dice(long seed) {
        this.seed = seed;
    }

    /** From 0 up to 1. */
    float roll() {
        return Noise.unit(Noise.hash(seed, rolls++, 0));
    }

    float between(float low, float high) {
        return Noise.lerp(low, high, roll());
    }

    /** -1 to 1, and most often near 0. */
    float bell() {
        return roll() + between(-1, 0);
    }

    boolean chance(float probability) {
        return roll() < probability;
    }

    <T> T oneOf(List<T> choices) {
        return choices.get((int) (roll() * choices.size()));
    }
}
