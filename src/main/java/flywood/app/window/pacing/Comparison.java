package flywood.app.window.pacing;

import flywood.render.DrawSettings.Draw;
import flywood.ui.Readout.ModeTimes;
import flywood.world.Camera;
import org.joml.Vector3d;
import org.jspecify.annotations.Nullable;

/**
 * Times the two draw modes on the same view. Toggling the mode opens it. Both times are dropped whenever anything else
 * changes. Once the camera is still, every other frame is drawn in the mode that is not selected, which gives the same
 * picture. Alternating means that both modes meet the same load on the machine. After enough frames the times are
 * final.
 */
final class Comparison {
    /** The comparison closes when the camera moves in instanced mode, but not until this long after a toggle. */
    static final double LINGER_SECONDS = 10;

    private static final double SAME_VIEW_METERS = 2;
    private static final double SAME_VIEW_DEGREES = 2;

    private final RecentTimes instanced = new RecentTimes();
    private final RecentTimes naive = new RecentTimes();
    private boolean open;
    private int borrowed;
    private boolean settled;
    private @Nullable Draw lastDrawn;
    private double toggledAtSeconds;
    private @Nullable Record conditions;
    private @Nullable Camera timedView;
    private @Nullable Camera lastView;

    void toggled(double nowSeconds) {
        open = true;
        borrowed = 0;
        toggledAtSeconds = nowSeconds;
    }

    boolean isOpen() {
        return open;
    }

    /** Returns whether it has times for both modes, which any change would discard. */
    boolean hasBegun() {
        return borrowed > 0;
    }

    /**
     * Returns the mode for the next frame. {@code newConditions} is everything except the camera that affects the
     * frame's time.
     */
    Draw choose(Draw wanted, Record newConditions, Camera view, double nowSeconds) {
        boolean moved = timedView == null || !isAlike(view, timedView);
        if (moved || !newConditions.equals(conditions)) {
            instanced.clear();
            naive.clear();
            borrowed = 0;
            conditions = newConditions;
            timedView = view;
        }
        if (moved && wanted == Draw.INSTANCED && nowSeconds - toggledAtSeconds > LINGER_SECONDS) {
            open = false;
        }
        boolean resting = view.equals(lastView);
        lastView = view;
        settled = borrowed == RecentTimes.CAPACITY;
        if (open
                && !settled
                && resting
                && lastDrawn == wanted
                && timesOf(wanted).hasEnough()) {
            borrowed++;
            return Pacing.opposite(wanted);
        }
        return wanted;
    }

    void observe(Draw drawn, double frameMs) {
        lastDrawn = drawn;
        if (!settled) {
            timesOf(drawn).add(frameMs);
        }
    }

    @Nullable
    ModeTimes times() {
        return open ? new ModeTimes(instanced.medianMs(), naive.medianMs()) : null;
    }

    private RecentTimes timesOf(Draw mode) {
        return mode == Draw.INSTANCED ? instanced : naive;
    }

    private static boolean isAlike(Camera a, Camera b) {
        return Vector3d.distance(a.x(), a.y(), a.z(), b.x(), b.y(), b.z()) < SAME_VIEW_METERS
                && Math.abs(a.headingDegrees() - b.headingDegrees()) < SAME_VIEW_DEGREES
                && Math.abs(a.pitchDegrees() - b.pitchDegrees()) < SAME_VIEW_DEGREES;
    }
}
