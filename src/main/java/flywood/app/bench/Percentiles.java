package flywood.app.bench;

import java.util.stream.DoubleStream;

/** Order statistics of at least one value. */
final class Percentiles {
    private Percentiles() {}

    static double median(DoubleStream values) {
        double[] sorted = values.sorted().toArray();
        return (sorted[(sorted.length - 1) / 2] + sorted[sorted.length / 2]) / 2;
    }

    /** By nearest rank, so with fewer than 100 values it is the largest. */
    static double p99(DoubleStream values) {
        double[] sorted = values.sorted().toArray();
        return sorted[(99 * sorted.length + 99) / 100 - 1];
    }
}
