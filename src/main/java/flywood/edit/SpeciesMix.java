package flywood.edit;

import flywood.internal.world.Hash;
import java.util.Map;
import java.util.TreeMap;

/** A weighted mix of species. The order in which they were given makes no difference. */
final class SpeciesMix {
    /** Each species, keyed by the total weight of the species before it. */
    private final TreeMap<Double, String> byStart = new TreeMap<>();

    private final double whole;

    SpeciesMix(Map<String, Double> parts) {
        double sum = 0;
        for (Map.Entry<String, Double> part : new TreeMap<>(parts).entrySet()) {
            if (Brushes.require("the part of " + part.getKey(), part.getValue(), 0, 1e9) > 0) {
                byStart.put(sum, part.getKey());
                sum += part.getValue();
            }
        }
        if (sum == 0) {
            throw new IllegalArgumentException("a mix needs a species with a part above 0");
        }
        whole = sum;
    }

    String choose(long randomBits) {
        return byStart.floorEntry(whole * (Hash.of(randomBits, 0, 0) >>> 11) * 0x1p-53)
                .getValue();
    }
}
