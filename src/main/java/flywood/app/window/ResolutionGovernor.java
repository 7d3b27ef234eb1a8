package flywood.app.window;

import java.util.List;

/**
 * Holds a frame rate by drawing fewer pixels. Each change reallocates the renderer's buffers, so the steps are coarse,
 * and it steps up only with room to spare.
 */
final class ResolutionGovernor {
    static final List<Float> SCALES = List.of(1f, 0.8f, 0.65f, 0.5f, 0.4f);

    private static final int SLOW_MACHINE_STEP = 3;
    private static final double STEP_DOWN_ABOVE = 1.1;
    private static final double STEP_UP_BELOW = 0.8;
    private static final double STEP_DOWN_AFTER_SECONDS = 0.5;
    private static final double STEP_UP_AFTER_SECONDS = 2;

    private final double budgetMs;
    private final RecentTimes times = new RecentTimes();
    private int step;
    private int trend;
    private double trendSinceSeconds;

    /** @param slowMachine whether to start low, rather than spend the first seconds finding out */
    ResolutionGovernor(double targetFramesPerSecond, boolean slowMachine) {
        budgetMs = 1000 / targetFramesPerSecond;
        step = slowMachine ? SLOW_MACHINE_STEP : 0;
    }

    float scale() {
        return SCALES.get(step);
    }

    /** Drops what it has seen, because the frames to come will cost something else. */
    void forget() {
        times.clear();
        trend = 0;
    }

    void observe(double frameMs, double nowSeconds) {
        times.add(frameMs);
        int wanted = times.hasEnough() ? stepFor(times.medianMs()) : step;
        if (Integer.signum(wanted - step) != trend) {
            trend = Integer.signum(wanted - step);
            trendSinceSeconds = nowSeconds;
        }
        double patienceSeconds = trend > 0 ? STEP_DOWN_AFTER_SECONDS : STEP_UP_AFTER_SECONDS;
        if (trend != 0 && nowSeconds - trendSinceSeconds >= patienceSeconds) {
            step = wanted;
            forget();
        }
    }

    private int stepFor(double ms) {
        if (ms > STEP_DOWN_ABOVE * budgetMs) {
            return finestStepWithin(budgetMs, ms);
        }
        return Math.min(step, finestStepWithin(STEP_UP_BELOW * budgetMs, ms));
    }

    /** Takes all of the cost to follow the pixels. That overrates a step up, so one is never taken back. */
    private int finestStepWithin(double limitMs, double ms) {
        int finest = 0;
        while (finest < SCALES.size() - 1 && ms * Math.pow(SCALES.get(finest) / scale(), 2) > limitMs) {
            finest++;
        }
        return finest;
    }
}
