package flywood.play.actor;

import static org.joml.Math.clamp;

import flywood.world.Camera;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/**
 * A curve through timed views, which starts and ends at rest. Each of a view's five numbers follows a monotone cubic,
 * which never overshoots. So the camera does not dip into the trees between two views that clear them, and it holds
 * still between two equal views.
 */
final class CameraPath {
    private static final int HEADING = 3;

    private final List<double[]> views = new ArrayList<>();
    private final List<Long> times = new ArrayList<>();

    CameraPath(Camera start) {
        views.add(numbers(start));
        times.add(0L);
    }

    /** Appends a view. The heading turns the shorter way round from the previous view's. */
    void add(Camera view, long ticksLater) {
        double[] next = numbers(view);
        double heading = views.get(views.size() - 1)[HEADING];
        next[HEADING] = heading + Body.turnBetween(heading, next[HEADING]);
        views.add(next);
        times.add(ticks() + ticksLater);
    }

    long ticks() {
        return times.get(times.size() - 1);
    }

    /** Returns the view at a tick from 0 to {@link #ticks()}. */
    Camera at(long tick) {
        int found = Collections.binarySearch(times, tick);
        double[] n = found >= 0 ? views.get(found) : between(-found - 2, tick);
        return new Camera(n[0], n[1], n[2], n[HEADING], clamp(-90, 90, n[4]), Camera.DEFAULT_FOV_DEGREES);
    }

    private double[] between(int leg, long tick) {
        double t = (tick - times.get(leg)) / span(leg);
        double[] numbers = views.get(leg).clone();
        for (int i = 0; i < numbers.length; i++) {
            double slopes = slopeAt(leg, i) * t * (1 - t) * (1 - t) - slopeAt(leg + 1, i) * t * t * (1 - t);
            numbers[i] += span(leg) * (meanSlope(leg, i) * t * t * (3 - 2 * t) + slopes);
        }
        return numbers;
    }

    /** Returns the slope of the parabola through a view and its neighbours, limited so that both legs stay monotone. */
    private double slopeAt(int view, int number) {
        if (view == 0 || view == views.size() - 1) {
            return 0;
        }
        double before = meanSlope(view - 1, number);
        double after = meanSlope(view, number);
        double slope = (before * span(view) + after * span(view - 1)) / (span(view - 1) + span(view));
        double limit = before * after > 0 ? 3 * Math.min(Math.abs(before), Math.abs(after)) : 0;
        return clamp(-limit, limit, slope);
    }

    private double meanSlope(int leg, int number) {
        return (views.get(leg + 1)[number] - views.get(leg)[number]) / span(leg);
    }

    private double span(int leg) {
        return (double) (times.get(leg + 1) - times.get(leg));
    }

    private static double[] numbers(Camera view) {
        return new double[] {view.x(), view.y(), view.z(), view.headingDegrees(), view.pitchDegrees()};
    }
}
