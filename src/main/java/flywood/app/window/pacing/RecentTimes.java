package flywood.app.window.pacing;

import java.util.Arrays;

/** The last few frame times. Their median ignores the one slow frame in which a driver compiles a shader. */
final class RecentTimes {
    static final int CAPACITY = 15;

    private static final int ENOUGH = 3;

    private final double[] ring = new double[CAPACITY];
    private final double[] sorted = new double[CAPACITY];
    private long added;

    void add(double ms) {
        ring[(int) (added++ % CAPACITY)] = ms;
    }

    void clear() {
        added = 0;
    }

    boolean hasEnough() {
        return added >= ENOUGH;
    }

    /** Returns the median, or NaN until there are enough times. */
    double medianMs() {
        if (!hasEnough()) {
            return Double.NaN;
        }
        int count = (int) Math.min(added, CAPACITY);
        System.arraycopy(ring, 0, sorted, 0, count);
        Arrays.sort(sorted, 0, count);
        return sorted[(count - 1) / 2];
    }
}
