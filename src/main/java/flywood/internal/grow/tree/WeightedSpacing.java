package flywood.internal.grow.tree;

import java.util.Arrays;
import java.util.List;

/**
 * Spreads positions evenly over weighted items laid end to end, so that a long limb gets more of them than a short one.
 */
final class WeightedSpacing {
    private final float[] starts;

    /** Every weight must be above zero. */
    WeightedSpacing(float[] weights) {
        starts = new float[weights.length + 1];
        for (int i = 0; i < weights.length; i++) {
            starts[i + 1] = starts[i] + weights[i];
        }
    }

    static WeightedSpacing byLength(List<Branch> stems) {
        float[] lengths = new float[stems.size()];
        for (int i = 0; i < lengths.length; i++) {
            lengths[i] = stems.get(i).lengthMeters();
        }
        return new WeightedSpacing(lengths);
    }

    /**
     * Returns where a fraction of the total weight falls. The whole part is the item's index, and the rest is the
     * fraction along that item.
     */
    float place(float fraction) {
        float wanted = fraction * starts[starts.length - 1];
        int found = Arrays.binarySearch(starts, wanted);
        int item = Math.min(found >= 0 ? found : -found - 2, starts.length - 2);
        return item + Math.min(0.99f, (wanted - starts[item]) / (starts[item + 1] - starts[item]));
    }
}
