package flywood.app.chart;

import java.math.BigDecimal;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;

/**
 * A logarithmic scale between two round values. Round values are numbered in steps: step 0 is 1, step 1 is 2, step 2 is
 * 5, step 3 is 10, and so on.
 */
record LogAxis(int lowStep, int highStep) {
    private static final int[] DIGITS = {1, 2, 5};
    private static final int DECADE = DIGITS.length;

    /**
     * Returns the shortest axis that holds some positive values. It spans at least a factor of ten, so that noise looks
     * small.
     */
    static LogAxis around(DoubleStream values) {
        DoubleSummaryStatistics range = values.summaryStatistics();
        int low = DECADE * (int) Math.ceil(Math.log10(range.getMin()));
        while (valueAt(low).doubleValue() > range.getMin()) {
            low--;
        }
        int high = low + DECADE;
        while (valueAt(high).doubleValue() < range.getMax()) {
            high++;
        }
        return new LogAxis(low, high);
    }

    /** Returns how far along the axis a value lies, from 0 to 1. */
    double fraction(double value) {
        double low = valueAt(lowStep).doubleValue();
        return Math.log(value / low) / Math.log(valueAt(highStep).doubleValue() / low);
    }

    /** Returns at most {@code limit} tick values. They are all the round values if those fit, or else powers of ten. */
    List<BigDecimal> ticks(int limit) {
        int steps = highStep - lowStep;
        int stride = steps < limit ? 1 : DECADE * (steps / DECADE / limit + 1);
        return IntStream.rangeClosed(lowStep, highStep)
                .filter(step -> step % stride == 0)
                .mapToObj(LogAxis::valueAt)
                .toList();
    }

    private static BigDecimal valueAt(int step) {
        return BigDecimal.valueOf(DIGITS[Math.floorMod(step, DECADE)], -Math.floorDiv(step, DECADE));
    }
}
