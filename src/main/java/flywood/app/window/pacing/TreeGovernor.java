package flywood.app.window.pacing;

import flywood.render.DrawSettings.Detail;
import flywood.render.FrameStats;
import flywood.world.TreeModel;
import flywood.world.World;

/**
 * Picks how many trees a costly setting may draw. It starts with a number that any machine draws at once and raises it
 * only on the evidence of a fast frame, so no frame takes seconds.
 */
final class TreeGovernor {
    /** Calls that even a software driver issues in a fraction of a second. */
    static final int SAFE_CALLS = 50_000;

    private static final int SAFE_TRIANGLES = 100_000;
    private static final double FULL_DETAIL_AIM_MS = 150;
    /** Levels of detail already bound the work, so this only guards against the extreme. */
    private static final double AUTO_DETAIL_AIM_MS = 400;
    /** Within this factor of the aim the limit is left alone, so that the picture and the timings settle. */
    private static final double TOLERANCE = 1.5;

    private static final double MAX_GROWTH = 4;

    private final int startingLimit;
    private final double aimMs;
    private int limit;
    private boolean warmedUp;
    private boolean lastWasSlow;
    private double fastestMs = Double.POSITIVE_INFINITY;

    TreeGovernor(World world, Detail detail) {
        int triangles =
                world.models().stream().mapToInt(TreeModel::triangleCount).max().orElse(1);
        boolean full = detail == Detail.FULL;
        startingLimit = full ? Math.max(1, Math.min(SAFE_TRIANGLES / triangles, SAFE_CALLS)) : SAFE_CALLS;
        aimMs = full ? FULL_DETAIL_AIM_MS : AUTO_DETAIL_AIM_MS;
        limit = startingLimit;
    }

    int limit() {
        return limit;
    }

    /** Instanced frames say nothing of what a call for each tree will cost. */
    void prepareForNaive() {
        limit = Math.min(limit, SAFE_CALLS);
    }

    /** @param mayGrow false if a slower draw mode has to live with the same limit, or is being timed at it */
    void observe(double frameMs, FrameStats stats, boolean mayGrow) {
        if (!warmedUp) {
            warmedUp = true;
            return;
        }
        // Where the ground and sky alone take longer than the aim, trees may still double the frame.
        fastestMs = Math.min(fastestMs, frameMs);
        double room = Math.max(aimMs, 2 * fastestMs) / frameMs;
        boolean slow = room < 1 / TOLERANCE;
        if (slow && lastWasSlow) {
            limit = Math.max(startingLimit, (int) (Math.min(limit, stats.treesDrawn()) * room));
        } else if (room > TOLERANCE && stats.limited() && mayGrow) {
            limit = (int) Math.ceil(limit * Math.min(room, MAX_GROWTH));
        }
        lastWasSlow = slow && !lastWasSlow;
    }
}
