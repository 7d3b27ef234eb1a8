package flywood.app.bench;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.DoubleStream;

/** Computes medians and percentiles. Each needs at least one value. */
final class Percentiles {
    private Percentiles() {}

    static double median(DoubleStream values) {
        double[] sorted = values.sorted().toArray();
        return (sorted[(sorted.length - 1) / 2] + sorted[sorted.length / 2]) / 2;
    }

    /**
     * Returns the median for each key, in order of first appearance. A key that a sample lacks counts as 0 in that
     * sample.
     */
    static Map<String, Double> medians(List<Map<String, Double>> samples) {
        Map<String, Double> medians = new LinkedHashMap<>();
        samples.stream()
                .flatMap(sample -> sample.keySet().stream())
                .distinct()
                .forEach(key -> medians.put(
                        key, median(samples.stream().mapToDouble(sample -> sample.getOrDefault(key, 0.0)))));
        return medians;
    }

    /** Returns the 99th percentile by nearest rank, which is the maximum for fewer than 100 values. */
    static double p99(DoubleStream values) {
        double[] sorted = values.sorted().toArray();
        return sorted[(99 * sorted.length + 99) / 100 - 1];
    }
}
