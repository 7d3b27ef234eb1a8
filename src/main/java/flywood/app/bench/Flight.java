package flywood.app.bench;

import flywood.internal.world.Cells;
import flywood.world.Camera;
import flywood.world.World;
import java.util.Arrays;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;

/** A fast, turning flight low over the trees, which exposes hitches in anything that is streamed or cached. */
final class Flight {
    static final double METERS_PER_SECOND = 100;
    static final double TURN_DEGREES_PER_SECOND = 45;
    static final double METERS_ABOVE_CANOPY = 30;
    static final int FRAMES_PER_LAP = (int) (360 / TURN_DEGREES_PER_SECOND * FrameTimer.FRAMES_PER_SIMULATED_SECOND);

    private static final double RADIUS_METERS = METERS_PER_SECOND / Math.toRadians(TURN_DEGREES_PER_SECOND);
    private static final double PITCH_DEGREES = -15;
    private static final int NEIGHBOURS_EACH_SIDE = 5;

    private final World world;
    private final Camera start;
    private final double canopyMeters;

    /**
     * Creates a circular flight that turns right from {@code start}. The canopy height is that of the tallest tree
     * along it.
     */
    Flight(World world, Camera start) {
        this.world = world;
        this.start = start;
        canopyMeters = IntStream.range(0, FRAMES_PER_LAP)
                .mapToObj(frame -> at(frame, 0))
                .mapToDouble(camera -> Cells.of(world).tallestMetersAt(camera.x(), camera.y()))
                .max()
                .orElseThrow();
    }

    Camera camera(int frame) {
        return at(frame, canopyMeters + METERS_ABOVE_CANOPY);
    }

    private Camera at(int frame, double metersAboveGround) {
        double degrees =
                start.headingDegrees() + frame * TURN_DEGREES_PER_SECOND / FrameTimer.FRAMES_PER_SIMULATED_SECOND;
        double from = Math.toRadians(start.headingDegrees());
        double to = Math.toRadians(degrees);
        double x = start.x() + RADIUS_METERS * (Math.cos(from) - Math.cos(to));
        double y = start.y() + RADIUS_METERS * (Math.sin(to) - Math.sin(from));
        double z = world.heightmap().heightAt(x, y) + metersAboveGround;
        return new Camera(x, y, z, degrees, PITCH_DEGREES, start.fovDegrees());
    }

    /**
     * Returns the 99th percentile of each frame's time divided by the median of its neighbours'. A view that slowly
     * gets heavier scores 1, and a hitch scores more.
     */
    static double hitchP99(double[] millis) {
        return Percentiles.p99(IntStream.range(0, millis.length).mapToDouble(frame -> {
            DoubleStream before = Arrays.stream(millis, Math.max(0, frame - NEIGHBOURS_EACH_SIDE), frame);
            DoubleStream after =
                    Arrays.stream(millis, frame + 1, Math.min(millis.length, frame + 1 + NEIGHBOURS_EACH_SIDE));
            return millis[frame] / Percentiles.median(DoubleStream.concat(before, after));
        }));
    }
}
